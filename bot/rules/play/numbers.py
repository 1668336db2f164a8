"""Reads a list of numbers that someone has typed."""

import re
from unicodedata import normalize

from bot.rules.names import one_line
from bot.rules.refusal import Refusal

HIGHEST_TOTAL = 99


def numbers_in(text: str, what: str, *, most: int, low: int = 1, high: int = HIGHEST_TOTAL) -> list[int]:
    parts = [part for part in re.split(r"[\s,;+&、]+|\band\b", normalize("NFKC", one_line(text))) if part]
    if not 1 <= len(parts) <= most:
        raise Refusal(f"Give 1 to {most} numbers for {what}, such as “3 4”. You gave {len(parts)}.")
    for part in parts:
        if not (part.isdecimal() and len(part) < 6 and low <= int(part) <= high):
            raise Refusal(f"I cannot use “{part[:20]}”. For {what}, give numbers from {low} to {high}, such as “3 4”.")
    return [int(part) for part in parts]
