"""Reads a list of Objects and Followers as people type it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import get_args

from bot.catalogue.equipment import Gear, Slot
from bot.catalogue.load import catalogue
from bot.rules.names import fold, one_line
from bot.rules.refusal import Refusal

MOST_THINGS, LONGEST_THING = 60, 40

_UNKNOWN = Gear(id="unknown", name="Object")
_BULLET = re.compile(r"^(?:[-•*]|\d+[.)] )\s*")
_TIMES = r"(?P<times>\d{1,3})"
_COUNTED = [re.compile(form) for form in (rf"{_TIMES} ?[xX×] ?(?P<name>.+)", rf"(?P<name>.+) [xX×] ?{_TIMES}")]
_NUMBERED = re.compile(rf"{_TIMES} (?P<name>.+)")
_NOTE = re.compile(r"\([^)]*\)?|[+-] ?\d+")
# What a note in brackets says of a card.
_MARKS: dict[str, dict[str, object]] = {
    **{slot: {"slot": slot} for slot in get_args(Slot)},
    "follower": {"follower": True, "slot": None},
    "worn": {"strength": 0},
}


def things_in(text: str) -> tuple[str, ...]:
    """Names split by lines, commas or semicolons. "2x Porter" is two."""
    things: list[str] = []
    for part in re.split(r"[\n,;]", text):
        name, times = _counted(_BULLET.sub("", one_line(part)))
        if len(name) > LONGEST_THING:
            raise Refusal(f"A name has at most {LONGEST_THING} characters, so put commas in “{name[:LONGEST_THING]}…”.")
        things += [name] * times if name else []
    return _few_enough(things)


def merged(mine: Sequence[str], theirs: Sequence[str], opened: Sequence[str]) -> tuple[str, ...]:
    """Two edits of the list that was opened, as one."""
    my, their, old = Counter(mine), Counter(theirs), Counter(opened)
    left = Counter[str]()
    for name in my | their:
        # Where both changed how many there are of a name, nothing is lost.
        left[name] = max((count for count in (my[name], their[name]) if count != old[name]), default=old[name])
    things = []
    for name in (*mine, *theirs):
        if left[name]:
            left[name] -= 1
            things.append(name)
    return _few_enough(things)


def identify(name: str) -> Gear:
    """What the bot knows of a card. Any that it does not know is a plain Object, unless a note says otherwise."""
    bare = _NOTE.sub(" ", name)
    gear = _by_name(bare) or _by_family(bare) or _UNKNOWN
    for word in fold(" ".join(_NOTE.findall(name))).split():
        gear = gear.model_copy(update=_MARKS.get(word))
    return gear


def _counted(text: str) -> tuple[str, int]:
    found = next((found for form in _COUNTED if (found := form.fullmatch(text))), None)
    # "2 Porters" counts, but a 2 Handed Sword does not.
    if not found and (numbered := _NUMBERED.fullmatch(text)) and _by_name(numbered["name"]):
        found = numbered
    return (found["name"], int(found["times"])) if found else (text, 1)


def _few_enough(things: Sequence[str]) -> tuple[str, ...]:
    if len(things) > MOST_THINGS:
        raise Refusal(f"A sheet lists at most {MOST_THINGS} Objects and Followers, and that was {len(things)}.")
    return tuple(things)


@cache
def _known() -> list[tuple[str, Gear]]:
    gears = catalogue().gear.values()
    return [(fold(name).replace(" ", ""), gear) for gear in gears for name in (gear.name, *gear.aliases)]


def _by_name(name: str) -> Gear | None:
    whole = fold(name).replace(" ", "")
    return next((gear for known, gear in _known() if whole in (known, f"{known}s")), None)


def _by_family(name: str) -> Gear | None:
    words = fold(name).split()
    kin = [
        (known, gear)
        for known, gear in _known()
        if (gear.family and known in words) or (gear.family == "ending" and "".join(words).endswith(known))
    ]
    return max(kin, key=lambda match: len(match[0]))[1] if kin else None
