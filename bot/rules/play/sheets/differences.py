"""Compares a character sheet before and after a change, so that the log can report every difference."""

from collections.abc import Iterator
from typing import get_args

from bot.catalogue.cards import Character
from bot.rules.play.cards.card import without
from bot.rules.play.sheets.sheet import STATS, Counter, Sheet, total
from bot.rules.play.state.events import Change, SheetChanged


def difference(seat: int, by: int | None, character: Character, old: Sheet, new: Sheet) -> SheetChanged | None:
    before, after = _counters(old, character), _counters(new, character)
    gained, lost = without(new.cards, old.cards), without(old.cards, new.cards)
    changed = SheetChanged(
        seat,
        by,
        {counter: (count, after[counter]) for counter, count in before.items() if count != after[counter]},
        gained=tuple(card.text for card in gained if not card.trophy),
        lost=tuple(card.text for card in lost if not card.trophy),
        trophies_gained=tuple(trophy for card in gained if (trophy := card.trophy)),
        trophies_lost=tuple(trophy for card in lost if (trophy := card.trophy)),
        changes=tuple(_changes(old, new)),
    )
    return None if changed == SheetChanged(seat, by) else changed


def _counters(sheet: Sheet, character: Character) -> dict[Counter, int]:
    counts: dict[Counter, int] = {counter: sheet.count(counter) for counter in get_args(Counter)}
    return counts | {stat: known for stat in STATS if (known := total(sheet, character, stat)) is not None}


def _changes(old: Sheet, new: Sheet) -> Iterator[Change]:
    if new.alignment and new.alignment != old.alignment:
        yield new.alignment
    if new.toad_turns != old.toad_turns:
        yield "toad" if new.toad_turns > old.toad_turns else "toad-turn" if new.toad_turns else "toad-over"
    if new.values != old.values:
        yield "values"
    if new.figure.misses != old.figure.misses:
        yield "misses" if new.figure.misses > old.figure.misses else "misses-less"
