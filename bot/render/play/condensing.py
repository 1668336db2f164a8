"""Shortens the log of play before its events are put into words."""

from collections.abc import Iterable
from dataclasses import replace

from bot.layout import Entry
from bot.rules.game.events import Event
from bot.rules.play.state.events import SheetChanged, SpellMoved, TakenBack


def condensed(entries: Iterable[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in entries:
        if isinstance(entry.event, TakenBack):
            kept = [earlier for earlier in kept if not _is_erased(earlier, entry.event)]
        kept.append(entry)
    merged: list[Entry] = []
    for entry in kept:
        if merged and (both := _as_one(merged[-1].event, entry.event)):
            merged[-1] = replace(entry, event=both)
        else:
            merged.append(entry)
    return merged


def _is_erased(entry: Entry, undo: TakenBack) -> bool:
    """Returns whether the undo removes this log entry. An entry about a Spell stays if someone has seen the Spell."""
    first, count = undo.events
    stays = isinstance(entry.event, SpellMoved) and (undo.spell_stays or entry.event.spell is not None)
    return first <= entry.number < first + count and not stays


def _as_one(first: Event, then: Event) -> Event | None:
    if isinstance(first, TakenBack) and isinstance(then, TakenBack) and (first.by, first.what) == (then.by, then.what):
        dice, ended_turn = first.dice or then.dice, first.ended_turn or then.ended_turn
        spell_stays = first.spell_stays or then.spell_stays
        return replace(first, dice=dice, ended_turn=ended_turn, spell_stays=spell_stays, faces=then.faces + first.faces)
    if not (isinstance(first, SheetChanged) and isinstance(then, SheetChanged)):
        return None
    if (first.seat, first.by) != (then.seat, then.by):
        return None
    counters = dict(first.counters)
    for counter, (before, after) in then.counters.items():
        counters[counter] = counters.get(counter, (before, after))[0], after
    cards = first.gained + then.gained, first.lost + then.lost
    trophies = first.trophies_gained + then.trophies_gained, first.trophies_lost + then.trophies_lost
    return SheetChanged(first.seat, first.by, counters, *cards, *trophies, first.changes + then.changes)
