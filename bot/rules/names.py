"""Finds a card, space or rule by a typed name, ignoring case, accents and apostrophes."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from rapidfuzz import fuzz

from bot.catalogue.files import Record
from bot.rules.refusal import Refusal
from bot.rules.short_cache import cached_if_short

R = TypeVar("R", bound=Record)

_LONGEST = 100  # Typed text is cut to this many characters, because no name is longer.
_NEAR = 70  # A similarity score of 70 out of 100 allows a typo or two in a name of ordinary length.
_JOINER = "\u200d"  # The zero-width joiner is invisible, but it is kept because some emoji and scripts need it.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # These characters look like blank space.
_LABEL = re.compile(r" \([^()]*\)$")


def one_line(text: str) -> str:
    """Joins text into one line, and removes invisible characters that could hide or reverse nearby text."""
    line = " ".join(_BLANKS.sub(" ", text).split())
    shown = "".join(c for c in line if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return shown.strip(f" {_JOINER}")


@cached_if_short
def fold(text: str) -> str:
    """Removes case, accents, punctuation and a leading "the", so that two spellings of one name are equal."""
    bare = unicodedata.normalize("NFKD", re.sub(r"['’‘`´ʼ]", "", text).casefold())
    # The length is capped to keep matching fast, because normalising can expand one character into 18 letters.
    bare = bare[: max(100, 3 * len(text))]
    if not bare.isascii():
        bare = "".join(c for c in bare if not unicodedata.combining(c))
    bare = bare.replace("armour", "armor")
    return " ".join(re.findall(r"[^\W_]+", bare)).removeprefix("the ") or bare.strip()


def suggest(typed: str, records: Iterable[R]) -> list[R]:
    wanted = fold(typed[:_LONGEST])
    scored = sorted(((_likeness(wanted, record), record) for record in records), key=lambda s: (-s[0], s[1].name))
    return [record for score, record in scored if score >= _NEAR]


def named(typed: str, records: Iterable[R]) -> list[R]:
    return by_name(records)(typed)


def by_name(records: Iterable[R]) -> Callable[[str], list[R]]:
    exact: defaultdict[str, list[R]] = defaultdict(list)
    loose: defaultdict[str, list[R]] = defaultdict(list)
    for record in records:
        for spelling in {record.id, record.name.casefold()}:
            exact[spelling].append(record)
        for spelling in {_unspaced(fold(name)) for name in (record.name, *record.aliases)}:
            loose[spelling].append(record)
    # The exact spelling is tried first, because two names may differ only by an emoji.
    return lambda typed: exact[one_line(typed[:_LONGEST]).casefold()] or loose[_unspaced(fold(typed[:_LONGEST]))]


def find(typed: str, records: Iterable[R], what: str) -> R:
    records, shown = list(records), one_line(typed)[:60]
    # Discord's mobile app can send an autocomplete label, such as "Troll (character)", instead of the value.
    found = named(typed, records) or named(_LABEL.sub("", one_line(typed)), records)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"“{shown}” could mean {' or '.join(r.name for r in found[:6])}. Choose one from the list.")
    near = " or ".join(record.name for record in suggest(typed, records)[:2])
    raise Refusal(f"There is no {what} called “{shown}”." + (f" Did you mean {near}?" if near else ""))


def likeness(typed: str, record: Record) -> float:
    """Scores 200 for the exact name, over 100 for a part of the name, and up to 100 for a similar name."""
    return _likeness(fold(typed[:_LONGEST]), record)


def _likeness(wanted: str, record: Record) -> float:
    def score(name: str) -> float:
        if _unspaced(wanted) == _unspaced(name):
            return 200
        if wanted in name:
            return 150 if f" {wanted}" in f" {name}" else 110
        # A match with just one word of the name loses a point, so that a match with the whole name ranks higher.
        return max(fuzz.ratio(wanted, part) - (part != name) for part in (name, *name.split()))

    return max(score(fold(name)) for name in (record.name, *record.aliases))


def _unspaced(name: str) -> str:
    return name.replace(" ", "")
