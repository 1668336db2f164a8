"""What has changed on a sheet. Every change is logged from this, so none can go unseen."""

from collections import Counter as Multiset
from collections.abc import Iterator, Sequence
from typing import TypeVar

from bot.catalogue.cards import Character
from bot.rules.play.events import Change, Counter, SheetChanged
from bot.rules.play.sheets.sheet import Sheet, total

T = TypeVar("T")


def difference(seat: int, by: int | None, character: Character, old: Sheet, new: Sheet) -> SheetChanged | None:
    before, after = _counters(old, character), _counters(new, character)
    changed = SheetChanged(
        seat,
        by,
        {counter: (count, after[counter]) for counter, count in before.items() if count != after[counter]},
        gained=beyond(new.things, old.things),
        lost=beyond(old.things, new.things),
        trophies_gained=beyond(new.trophies, old.trophies),
        trophies_lost=beyond(old.trophies, new.trophies),
        changes=tuple(_changes(old, new)),
    )
    return None if changed == SheetChanged(seat, by) else changed


def beyond(these: Sequence[T], those: Sequence[T]) -> tuple[T, ...]:
    """These, less one for each of those."""
    spare = Multiset(those)
    left = []
    for item in these:
        spare[item] -= 1
        if spare[item] < 0:
            left.append(item)
    return tuple(left)


def _counters(sheet: Sheet, character: Character) -> dict[Counter, int]:
    strength, craft = total(sheet, character, "strength"), total(sheet, character, "craft")
    return {
        "strength": sheet.strength if strength is None else strength,
        "craft": sheet.craft if craft is None else craft,
        "lives": sheet.lives,
        "light": sheet.light,
        "dark": sheet.dark,
        "gold": sheet.gold,
        "spells": sheet.spells,
    }


def _changes(old: Sheet, new: Sheet) -> Iterator[Change]:
    if new.alignment and new.alignment != old.alignment:
        yield new.alignment
    if new.toad_turns != old.toad_turns:
        yield "toad" if new.toad_turns > old.toad_turns else "toad-turn" if new.toad_turns else "toad-over"
    if new.values != old.values:
        yield "values"
    if new.figure.misses != old.figure.misses:
        yield "misses" if new.figure.misses > old.figure.misses else "misses-less"
    if new.figure.quest != old.figure.quest:
        yield "quest" if new.figure.quest else "quest-over"
