"""Shortens the log of play before it is worded."""

from collections.abc import Iterable
from dataclasses import replace

from bot.layout import Entry
from bot.rules.play.state.events import SheetChanged, SpellMoved, TakenBack


def condensed(entries: Iterable[Entry]) -> list[Entry]:
    """Without what was taken back, and with a run of changes to one sheet as one."""
    kept: list[Entry] = []
    for entry in entries:
        if isinstance(event := entry.event, TakenBack):
            first, count = event.events
            kept = [one for one in kept if not first <= one.number < first + count or _outlasts_undo(one, event)]
        kept.append(entry)
    merged: list[Entry] = []
    for entry in kept:
        last, event = merged[-1].event if merged else None, entry.event
        if isinstance(last, SheetChanged) and isinstance(event, SheetChanged) and _same_hand(last, event):
            merged[-1] = replace(entry, event=_both(last, event))
        elif isinstance(last, TakenBack) and isinstance(event, TakenBack) and _alike(last, event):
            dice, ended_turn = last.dice or event.dice, last.ended_turn or event.ended_turn
            both = replace(last, dice=dice, ended_turn=ended_turn, spell_stays=last.spell_stays or event.spell_stays)
            merged[-1] = replace(entry, event=replace(both, faces=event.faces + last.faces))
        else:
            merged.append(entry)
    return merged


def _outlasts_undo(entry: Entry, undo: TakenBack) -> bool:
    """A Spell that the table has seen keeps its line, and so does one that stays in a hand."""
    return isinstance(entry.event, SpellMoved) and (undo.spell_stays or entry.event.spell is not None)


def _alike(one: TakenBack, other: TakenBack) -> bool:
    return (one.by, one.what) == (other.by, other.what)


def _same_hand(one: SheetChanged, other: SheetChanged) -> bool:
    return (one.seat, one.by) == (other.seat, other.by)


def _both(first: SheetChanged, then: SheetChanged) -> SheetChanged:
    counters = dict(first.counters)
    for counter, (before, after) in then.counters.items():
        counters[counter] = counters.get(counter, (before, after))[0], after
    cards = first.gained + then.gained, first.lost + then.lost
    trophies = first.trophies_gained + then.trophies_gained, first.trophies_lost + then.trophies_lost
    return SheetChanged(first.seat, first.by, counters, *cards, *trophies, first.changes + then.changes)
