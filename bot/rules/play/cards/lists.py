"""Splits a typed list of cards into one name for each card."""

import re
from collections.abc import Iterator

from bot.rules.names import one_line
from bot.rules.play.cards.card import LONGEST_NAME
from bot.rules.play.cards.names import KnownCards
from bot.rules.refusal import Refusal

LONGEST_LIST, MOST_AT_ONCE = 600, 20

_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_COMMA = re.compile(r"[,;，；、](?![^(]*\))")
_AND = re.compile(r"(?:^| )and |[&+/]", re.I)
_MULTIPLIED = (
    re.compile(r"(?P<times>[1-9]\d?)(?: ?x | ?× ?)(?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?)(?: x| ?×) ?(?P<times>[1-9]\d?)", re.I),
)
_NUMBERED = re.compile(rf"(?P<times>[1-9]\d?|{'|'.join(_NUMBERS)}) (?P<name>.+)", re.I)


def names_in(text: str, known: KnownCards) -> list[str]:
    if len(text) > LONGEST_LIST:
        raise Refusal(f"The form takes up to {LONGEST_LIST} characters, and you typed {len(text)}.")
    counted = [entry for line in text.splitlines() for entry in _entries(one_line(line), known)]
    if not 1 <= (count := sum(times for _, times in counted)) <= MOST_AT_ONCE:
        raise Refusal(f"Give the names of 1 to {MOST_AT_ONCE} cards. You gave {count}.")
    if any(len(name) > LONGEST_NAME for name, _ in counted):
        raise Refusal(f"A card's name can have at most {LONGEST_NAME} characters. Put each card on a line of its own.")
    return [name for name, times in counted for _ in range(times)]


def _entries(line: str, known: KnownCards) -> Iterator[tuple[str, int]]:
    whole = known.named(line)
    for part in filter(None, map(one_line, [line] if whole and _COMMA.search(whole.name) else _COMMA.split(line))):
        entry = _counted(part, known)
        pieces = [_counted(piece, known) for piece in map(one_line, _AND.split(part)) if piece]
        several = pieces and not known.named(entry[0]) and all(known.named(name) for name, _ in pieces)
        yield from pieces if several else [entry]


def _counted(text: str, known: KnownCards) -> tuple[str, int]:
    """Reads a leading number as a count only if a known card's name follows. "3 Wishes" could be a single card."""
    if known.named(text):
        return text, 1
    found = next(filter(None, (form.fullmatch(text) for form in _MULTIPLIED)), None)
    if not found and (numbered := _NUMBERED.fullmatch(text)) and known.named(numbered["name"]):
        found = numbered
    if not found:
        return text, 1
    return one_line(found["name"]), _NUMBERS.get(found["times"].casefold()) or int(found["times"])
