"""What can be done to a character's sheet, at any time."""

from collections.abc import Iterator
from typing import assert_never

from bot.rules.play.cards.card import Card
from bot.rules.play.cards.equipment import slot_of
from bot.rules.play.choices import kinds
from bot.rules.play.choices.ahead import as_seen_by
from bot.rules.play.choices.kinds import Listed, SheetChoice
from bot.rules.play.choices.turn import shut
from bot.rules.play.house_rules import Rule
from bot.rules.play.procedures import (
    belongings,
    counters,
    drawing,
    duties,
    moving,
    offers,
    outcomes,
    trading,
    visits,
)
from bot.rules.play.procedures.counters import Edit, Editor
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.party import Party
from bot.rules.play.state.reasons import Because
from bot.rules.play.state.scoreboard import TABLE

_STRONGEST_TROPHY = 12


def listed(
    party: Party, seat: int, ahead: Party | None, given: SheetChoice | None = None
) -> Iterator[Listed[SheetChoice]]:
    character, seats = party.character(seat).id, (seat,)
    named = given.card if isinstance(given, kinds.AddCard) else None
    second = belongings.second_pack_animal(party, seat, [Card.of(named)] if named else [])
    yield Listed(kinds.AddCard(character), seats, drawing.doubts(party, seat, named) + second)
    yield from pressing(party, seat, ahead)
    yield from changes(party, seat, *Edit)
    yield from _partings(party, seat)
    yield from _wearing(party, seat)
    yield Listed(kinds.SetValues(character), seats)
    if party.turn:
        arrives = given.to if isinstance(given, kinds.Put) and not party.space(seat) else ""
        yield Listed(kinds.Put(character), seats, shut(party, arrives) if arrives else ())
    for stat in STATS:
        yield from (Listed(kinds.GainTrophy(character, stat, n), seats) for n in range(1, _STRONGEST_TROPHY + 1))


def pressing(party: Party, seat: int, ahead: Party | None) -> Iterator[Listed[SheetChoice]]:
    """What the sheet has waiting, the most urgent first. Anyone at the table can record a death that is due."""
    character, seats = party.character(seat).id, (seat,)
    if party.is_lifeless(seat):
        yield Listed(kinds.RecordDeath(character))
    else:
        yield Listed(kinds.RecordDeath(character), seats, Because.STILL_ALIVE())
    later = as_seen_by(party, seat, ahead)  # What is taken or cashed in comes after the open result.
    yield from _takings(later, seat)
    editor = Editor(later, seat)
    for reward, points in trading.trades_open(later, seat):
        _, edit = trading.REWARDS[reward]
        yield Listed(kinds.CashIn(character, reward, points), seats, *editor.objections(edit, points))
    if party.sheet(seat).bonus_waiting:
        yield from changes(party, seat, Edit.STRENGTH_BONUS, Edit.CRAFT_BONUS)
    if Rule.EQUIPMENT_SLOTS in party.rules:
        turn, load = party.turn_of(seat), party.load(seat)
        at_the_start = party.turn is None or (turn is not None and turn.phase == "starting")
        doubt = Because.EQUIP_AT_START(when=not at_the_start)
        for card in load.objects:
            if slot_of(card) and card not in (*load.equipped.values(), *load.too_weak_for):
                yield Listed(kinds.Equip(character, card.number), seats, doubt)


def changes(party: Party, seat: int, *edits: Edit) -> Iterator[Listed[SheetChoice]]:
    character, editor = party.character(seat).id, Editor(party, seat)
    for edit in edits:
        doubt, bar = editor.objections(edit)
        pending = outcomes.prize_pending(party, seat) if edit in (Edit.LOSE_LIFE, Edit.GOLD_DOWN) else ()
        yield Listed(kinds.Change(character, edit), (seat,), doubt or pending, bar, expected=bool(pending))


def _partings(party: Party, seat: int) -> Iterator[Listed[SheetChoice]]:
    character, seats = party.character(seat).id, (seat,)
    pending, objects = outcomes.prize_pending(party, seat), party.load(seat).objects
    for card in party.sheet(seat).cards:
        as_prize = pending if card in objects else ()
        yield Listed(kinds.PartWith(character, card.number, "discard"), seats, as_prize, expected=True)
        if card.facts.is_carried:
            yield Listed(kinds.PartWith(character, card.number, "ditch"), seats, pending, expected=True)
            for to in party.others(seat):
                full = belongings.no_room(party, to, [card])
                doubt = pending or belongings.second_pack_animal(party, to, [card])
                yield Listed(kinds.PartWith(character, card.number, "give", to), seats, doubt, full, expected=True)


def carry_out(keeper: Scorekeeper, choice: SheetChoice) -> None:
    seat = keeper.seat_of(choice.character)
    match choice:
        case kinds.Change(_, edit):
            if throw := outcomes.costing(keeper, seat, edit):
                outcomes.apply(keeper, throw)
            else:
                counters.edit_sheet(keeper, seat, edit)
        case kinds.CashIn(_, reward, points):
            trading.cash_in(keeper, seat, reward, points)
        case kinds.Take(_, key, taken):
            if key == keeper.pile_for(choice.character):
                offers.meet_space(keeper, seat)
            cards = _to_take(keeper, seat, key, taken)
            belongings.take(keeper, seat, key, cards, gold=0 if taken else keeper.pile(key).gold)
        case kinds.PartWith(_, number, how, to):
            card = _held(keeper, seat, number)
            if to is not None:
                belongings.hand_over(keeper, seat, card, to)
            elif how == "ditch":
                belongings.leave(keeper, seat, "ditched", [card])
            else:
                duties.discard(keeper, seat, card)
        case kinds.Equip(_, number):
            belongings.equip(keeper, seat, _held(keeper, seat, number))
        case kinds.GainTrophy(_, stat, value):
            belongings.gain(keeper, seat, [Card.enemy(stat, value)])
        case kinds.AddCard(_, facts):
            assert facts is not None
            drawing.add(keeper, seat, Card.of(facts))
        case kinds.SetValues(_, numbers):
            counters.set_values(keeper, seat, numbers)
        case kinds.Put(_, place):
            moving.put(keeper, seat, keeper.place_named(place))
        case kinds.RecordDeath():
            keeper.died = seat
        case _:
            assert_never(choice)


def _wearing(party: Party, seat: int) -> Iterator[Listed[SheetChoice]]:
    """Offers the unused Objects that `pressing` does not: those that are too heavy, or are packed and need no slot."""
    load, slots = party.load(seat), Rule.EQUIPMENT_SLOTS in party.rules
    for card in load.objects:
        heavy = card in load.too_weak_for
        if heavy or (card.packed and not (slots and slot_of(card))):
            doubt = Because.TOO_WEAK(card.facts.hammock.needs_strength, when=heavy)
            yield Listed(kinds.Equip(party.character(seat).id, card.number), (seat,), doubt, expected=True)


def _takings(party: Party, seat: int) -> Iterator[Listed[SheetChoice]]:
    """A character takes from the space where it stands, and from the piles that had no space to lie on."""
    character, sheet = party.character(seat).id, party.sheet(seat)
    here = party.pile_for(character)
    for key, pile in party.scoreboard.piles.items():
        if key != here and not key.startswith(f"{TABLE}."):
            continue
        doubt = Because.TAKE_ON_A_VISIT() if party.turn and key != here else visits.cannot_take(party, seat)
        free = [*(card.number for card in _to_take(party, seat, key, None)), *([0] if pile.gold else [])]
        things = [*(card.number for card in pile.loot), *([0] if pile.gold else [])]
        for taken in [None, *things] if len(free) > 1 else things:
            bar = belongings.no_room(party, seat, _to_take(party, seat, key, taken))
            is_prize = _prizes(party, seat, key).issuperset(free if taken is None else [taken])
            barred = any(card.number == taken and sheet.forbids(card) for card in pile.loot) and not sheet.toad_turns
            warning = () if is_prize else Because.DITCHED(when=taken and taken not in free) or doubt
            warning = Because.NOT_FOR_ALIGNMENT(when=barred) or warning
            warning += belongings.second_pack_animal(party, seat, _to_take(party, seat, key, taken))
            yield Listed(kinds.Take(character, key, taken), (seat,), warning, bar)


def _to_take(party: Party, seat: int, key: str, taken: int | None) -> list[Card]:
    """Taking it all leaves behind what the character has ditched in this turn."""
    turn, loot = party.turn_of(seat), party.pile(key).loot
    if taken is None:
        return [card for card in loot if not (turn and card.number in turn.ditched)]
    return [card for card in loot if card.number == taken]


def _prizes(party: Party, seat: int, key: str) -> set[int]:
    """The cards' numbers, and 0 for gold. A killer or a briber takes these without meeting the space."""
    victim, turn = party.sheet(seat).figure.victim, party.turn_of(seat)
    if turn and turn.visit.dropped and not victim:
        return set(turn.visit.dropped)
    remains = party.sheet_of(victim).remains if victim else None
    return {*remains.cards, *([0] if remains.gold else [])} if remains and remains.pile == key else set()


def _held(party: Party, seat: int, number: int) -> Card:
    card = belongings.held(party, seat, number)
    assert card is not None
    return card
