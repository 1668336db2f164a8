"""Lists and carries out the changes that can be made to a character's sheet at any time."""

from collections.abc import Iterator

from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.equipment import slot_of
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, SheetChoice
from bot.rules.play.choices.preview import as_seen_by
from bot.rules.play.choices.turn import shut
from bot.rules.play.dice import outcomes
from bot.rules.play.fights import results
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves import moving
from bot.rules.play.sheets import counters, trading
from bot.rules.play.sheets.counters import Edit, Editor
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because
from bot.rules.play.state.scoreboard import TABLE
from bot.rules.play.turns import duties
from bot.rules.play.visits import drawing, effects, offers, visiting

_STRONGEST_TROPHY = 12


def listed(
    state: PlayState, seat: int, ahead: PlayState | None, given: SheetChoice | None = None
) -> Iterator[Listed[SheetChoice]]:
    character, seats = state.character(seat).id, (seat,)
    named = given.card if isinstance(given, kinds.AddCard) else None
    second = belongings.second_pack_animal(state, seat, [Card.of(named)] if named else [])
    yield Listed(kinds.AddCard(character), seats, drawing.warnings(state, seat, named) + second)
    yield from pressing(state, seat, ahead)
    yield from () if given else changes(state, seat, *Edit)  # `given` is never a Change, so Changes can be skipped.
    yield from _partings(state, seat)
    yield from _wearing(state, seat)
    yield Listed(kinds.SetValues(character), seats)
    if state.turn:
        arrives = given.to if isinstance(given, kinds.Put) and not state.space(seat) else ""
        yield Listed(kinds.Put(character), seats, shut(state, arrives) if arrives else ())
    for stat in STATS:
        yield from (Listed(kinds.GainTrophy(character, stat, n), seats) for n in range(1, _STRONGEST_TROPHY + 1))


def pressing(state: PlayState, seat: int, ahead: PlayState | None) -> Iterator[Listed[SheetChoice]]:
    character, seats = state.character(seat).id, (seat,)
    if state.is_lifeless(seat):
        yield Listed(kinds.RecordDeath(character))
    else:
        yield Listed(kinds.RecordDeath(character), seats, Because.STILL_ALIVE())
    # Taking any choice below makes the player's last roll final. `later` is the game with that roll applied.
    later = as_seen_by(state, seat, ahead)
    yield from _takings(later, seat)
    editor = Editor(later, seat)
    for reward, points in trading.trades_open(later, seat):
        _, edit = trading.REWARDS[reward]
        yield Listed(kinds.CashIn(character, reward, points), seats, *editor.objections(edit, points))
    if state.sheet(seat).bonus_waiting:
        yield from changes(state, seat, Edit.STRENGTH_BONUS, Edit.CRAFT_BONUS)
    if Rule.EQUIPMENT_SLOTS in state.rules:
        turn, load = state.turn_of(seat), state.load(seat)
        at_the_start = state.turn is None or (turn is not None and turn.phase == "starting")
        warning = Because.EQUIP_AT_START(when=not at_the_start)
        for card in load.objects:
            if slot_of(card) and card not in (*load.equipped.values(), *load.too_weak_for):
                yield Listed(kinds.Equip(character, card.number), seats, warning)


def changes(state: PlayState, seat: int, *edits: Edit) -> Iterator[Listed[SheetChoice]]:
    character, editor = state.character(seat).id, Editor(state, seat)
    for edit in edits:
        warning, refusal = editor.objections(edit)
        pending = results.prize_pending(state, seat) if edit in (Edit.LOSE_LIFE, Edit.GOLD_DOWN) else ()
        yield Listed(kinds.Change(character, edit), (seat,), warning or pending, refusal, expected=bool(pending))


def _partings(state: PlayState, seat: int) -> Iterator[Listed[SheetChoice]]:
    character, seats = state.character(seat).id, (seat,)
    pending, objects = results.prize_pending(state, seat), state.load(seat).objects
    for card in state.sheet(seat).cards:
        as_prize = pending if card in objects else ()
        yield Listed(kinds.PartWith(character, card.number, "discard"), seats, as_prize, expected=True)
        if card.facts.is_carried:
            yield Listed(kinds.PartWith(character, card.number, "ditch"), seats, pending, expected=True)
            for to in state.others(seat):
                full = belongings.no_room(state, to, [card])
                warning = pending or belongings.second_pack_animal(state, to, [card])
                yield Listed(kinds.PartWith(character, card.number, "give", to), seats, warning, full, expected=True)


def carry_out(keeper: Scorekeeper, choice: SheetChoice) -> None:
    seat = keeper.seat_of(choice.character)
    match choice:
        case kinds.Change(_, edit):
            if throw := outcomes.throw_with_same_effect(keeper, seat, edit):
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
            for cost in filter(None, (card.facts.cost for card in cards)):
                effects.apply(keeper, seat, cost)
        case kinds.PartWith(_, number, how, to):
            card = keeper.card(number)
            if to is not None:
                belongings.hand_over(keeper, seat, card, to)
            elif how == "ditch":
                belongings.leave(keeper, seat, "ditched", [card])
            else:
                duties.discard(keeper, seat, card)
        case kinds.Equip(_, number):
            belongings.equip(keeper, seat, keeper.card(number))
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


def _wearing(state: PlayState, seat: int) -> Iterator[Listed[SheetChoice]]:
    load, slots = state.load(seat), Rule.EQUIPMENT_SLOTS in state.rules
    for card in load.objects:
        heavy = card in load.too_weak_for
        if heavy or (card.packed and not (slots and slot_of(card))):
            warning = Because.TOO_WEAK(card.facts.hammock.needs_strength, when=heavy)
            yield Listed(kinds.Equip(state.character(seat).id, card.number), (seat,), warning, expected=True)


def _takings(state: PlayState, seat: int) -> Iterator[Listed[SheetChoice]]:
    character, sheet = state.character(seat).id, state.sheet(seat)
    here, turn = state.pile_for(character), state.turn_of(seat)
    for key, pile in state.scoreboard.piles.items():
        if key != here and not key.startswith(f"{TABLE}."):
            continue
        too_soon = Because.TAKE_ON_A_VISIT() if state.turn and key != here else visiting.cannot_take(state, seat)
        gold = [0] if pile.gold else []
        free = [card.number for card in _to_take(state, seat, key, None)] + gold
        things = [card.number for card in pile.loot] + gold
        for taken in [None, *things] if len(free) > 1 else things:
            cards = _to_take(state, seat, key, taken)
            is_prize = _prizes(state, seat, key).issuperset(free if taken is None else [taken])
            forbidden = taken and sheet.forbids(cards[0]) and not sheet.toad_turns
            warning = () if is_prize else Because.DITCHED(when=turn and taken in turn.ditched) or too_soon
            costs = filter(None, (card.facts.cost for card in cards))
            warning += Because.CANNOT_PAY(when=not all(effects.can_pay(state, seat, cost) for cost in costs))
            warning = Because.NOT_FOR_ALIGNMENT(when=forbidden) or warning
            warning += belongings.second_pack_animal(state, seat, cards)
            yield Listed(kinds.Take(character, key, taken), (seat,), warning, belongings.no_room(state, seat, cards))


def _to_take(state: PlayState, seat: int, key: str, taken: int | None) -> list[Card]:
    turn, loot = state.turn_of(seat), state.pile(key).loot
    if taken is None:
        return [card for card in loot if not (card.has_terms or (turn and card.number in turn.ditched))]
    return [card for card in loot if card.number == taken]


def _prizes(state: PlayState, seat: int, key: str) -> set[int]:
    """Returns the numbers of the cards that this seat may pick up after a kill or a bribe. 0 stands for the gold."""
    victim, turn = state.sheet(seat).figure.victim, state.turn_of(seat)
    if turn and turn.visit.dropped and not victim:
        return set(turn.visit.dropped)
    remains = state.sheet_of(victim).remains if victim else None
    return {*remains.cards, *([0] if remains.gold else [])} if remains and remains.pile == key else set()
