"""Lists the steps that a character still has to take on the space where it landed, in order.

The list is never stored. It is worked out each time from the space, its cards and the steps already taken.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from bot.catalogue.offers import Offer
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card, with_trait
from bot.rules.play.dice.throw import Throw
from bot.rules.play.fights import fighting
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves.places import CROWN
from bot.rules.play.state.events import LeftUndone, Stage
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.turn import Turn, Visit
from bot.rules.play.visits import availability, conditions
from bot.rules.play.visits.sources import Source

# The steps on a space are sorted by these numbers. The numbers from 1 to 6 are the encounter numbers on the cards.
MEETING, COST, DRAW, EVENTS, ENEMIES, LOOT, SPACE = -2, -1, 0, 1, 2, 5, 7
_COMES_FIRST = {"draw": Because.DRAW_FIRST, "fight": Because.ENEMIES_FIRST}


@dataclass(frozen=True)
class Step:
    order: int
    kind: Literal[Stage, "fight", "take", "offer", "unknown"]
    compulsory: bool = True
    cards: tuple[Card, ...] = ()  # These are the Enemies to fight, or the cards to take.
    source: Source | None = None
    offers: tuple[Offer, ...] = ()  # The player chooses one of these actions.

    @property
    def needs_no_decision(self) -> bool:
        return self.compulsory and [offer.kind for offer in self.offers] == ["apply"]


def steps(state: PlayState) -> list[Step]:
    turn = state.turn
    if turn is None or turn.phase == "ending" or state.is_lifeless(turn.seat):
        return []
    found = [*_on_the_board(state, turn), *_offers(state, turn), *_unknown_cards(state, turn)]
    if turn.visit.met == "over":
        found = [step for step in found if step.order <= DRAW and step.compulsory]
    return sorted(found, key=lambda step: step.order)


def out_of_order(turn: Turn, left: list[Step], order: int) -> Reasons:
    if turn.visit.met == "enough":
        return Because.NOT_ENCOUNTERED(when=order != COST)
    if turn.visit.met == "over":
        return Because.TURN_OVER(when=order > DRAW)
    if any(step.kind == "character" for step in left):
        return Because.MUST_MEET()
    first = next((step for step in left if step.compulsory and DRAW <= step.order < order), None)
    return _COMES_FIRST.get(first.kind, Because.OUT_OF_ORDER)() if first else ()


def cannot_take(state: PlayState, seat: int) -> Reasons:
    turn, waiting = state.turn_of(seat), state.waiting
    if state.sheet(seat).toad_turns:
        return Because.TOAD_CARRIES_NOTHING()
    if turn is None or turn.phase != "arrived" or turn.visit.met == "enough":
        return Because.TAKE_ON_A_VISIT(when=state.turn)
    if isinstance(waiting, Throw) and waiting.fight:
        return Because.ENEMIES_FIRST()
    return out_of_order(turn, steps(state), LOOT)


def unknown_before_loot(state: PlayState) -> list[int]:
    return [step.order for step in steps(state) if step.kind == "unknown" and step.order < LOOT]


def unfought(state: PlayState, seat: int) -> list[Card]:
    turn, place = state.turn_of(seat), state.place(seat)
    if not (turn and place and turn.phase == "arrived"):
        return []
    return [card for card in state.pile(place.key).enemies if card.number not in turn.visit.fought]


def cards_to_draw(state: PlayState, seat: int) -> int | None:
    place, space = state.place(seat), state.space(seat)
    if place is None or space is None:
        return 0
    return None if space.draw is None else max(0, space.draw - state.pile(place.key).counted) + space.draw_new


def begin(keeper: Scorekeeper, *, ignored: bool = False) -> None:
    seat = keeper.current.seat
    ignored = ignored or keeper.sheet(seat).figure.retreating
    visit = Visit(met="enough") if ignored else Visit(to_draw=cards_to_draw(keeper, seat))
    keeper.put_turn(replace(keeper.current, phase="arrived", visit=visit))


def count_drawn(keeper: Scorekeeper) -> None:
    visit = keeper.current.visit
    keeper.put_visit(replace(visit, to_draw=visit.to_draw and visit.to_draw - 1))


def end_turn(keeper: Scorekeeper, seat: int) -> None:
    if (turn := keeper.turn_of(seat)) and turn.meets_space:
        keeper.put_visit(replace(turn.visit, met="over"))


def has_cards_to_meet(state: PlayState, seat: int) -> bool:
    turn = state.turn_of(seat)
    if not (turn and turn.meets_space and (turn.visit.taken or turn.visit.by_hand)):
        return False
    reached = _reached(state, turn.visit)
    lying = (card for card in state.pile(state.pile_for(turn.character)).cards if card.number not in turn.ditched)
    later = any(card.facts.encounter_number > reached for card in lying if card.is_adventure_card)
    cards_left = (step for step in steps(state) if step.kind == "unknown" or (step.source and step.source.card))
    return later or bool(turn.visit.to_draw) or any(step.order == reached for step in cards_left)


def log_skipped(keeper: Scorekeeper, state: PlayState | None = None) -> None:
    """Logs the compulsory steps that were not taken. Players may skip a step, as they may have done it by hand.

    If the character has just died or left the game, `state` is the game as it was before that.
    """
    if left := [step for step in steps(state or keeper) if step.compulsory]:
        keeper.events.append(
            LeftUndone(
                keeper.current.seat,
                enemies=tuple(card.name for step in left if step.kind == "fight" for card in step.cards),
                offers=tuple(offer.label for step in left for offer in step.offers if offer.compulsory),
                cards=tuple(card.name for step in left for card in with_trait(step.cards, "compulsory")),
                stages=tuple(step.kind for step in left if step.kind not in ("fight", "take", "offer", "unknown")),
            )
        )


def leave(keeper: Scorekeeper) -> None:
    log_skipped(keeper)
    key, skipped = keeper.pile_for(keeper.current.character), {step.source for step in steps(keeper)}
    if events := [card for card in keeper.pile(key).events if Source.of(card) in skipped]:
        belongings.lift(keeper, key, events)


def _on_the_board(state: PlayState, turn: Turn) -> Iterator[Step]:
    seat, visit = turn.seat, turn.visit
    if visit.crossing:
        yield Step(MEETING, "sentinel" if visit.crossing.via == "sentinel" else "portal")
    if turn.phase != "arrived" or visit.met == "enough":
        return
    is_evil = Rule.ROLEPLAYED_ALIGNMENT in state.rules and state.sheet(seat).alignment == "evil"
    must_meet = not state.table.ending if state.place(seat) == CROWN else is_evil
    if visit.met == "nothing" and must_meet and state.company(seat):
        yield Step(MEETING, "character")
    if visit.to_draw != 0:
        yield Step(DRAW, "draw", compulsory=visit.to_draw is not None)
    enemies = unfought(state, seat)
    for number in {card.facts.encounter_number for card in enemies}:
        yield Step(number, "fight", cards=tuple(card for card in enemies if card.facts.encounter_number == number))
    pile = state.pile(state.pile_for(turn.character))
    loot = tuple(card for card in pile.loot if card.number not in turn.ditched)
    if (loot or pile.gold) and not state.sheet(seat).toad_turns:
        yield Step(LOOT, "take", bool(with_trait(loot, "compulsory")), loot)


def _offers(state: PlayState, turn: Turn) -> Iterator[Step]:
    for source, pairs in groupby(availability.open_offers(state, turn), key=lambda pair: pair[0]):
        offers = tuple(offer for _, offer in pairs)
        due = any(_is_due(state, turn.seat, source, offer) for offer in offers)
        yield Step(min(_order(state, source, offer) for offer in offers), "offer", due, (), source, offers)


def _unknown_cards(state: PlayState, turn: Turn) -> Iterator[Step]:
    """A player may skip a card that the bot does not know, because the card may do nothing."""
    visit, lying = turn.visit, state.pile(state.pile_for(turn.character)).cards
    orders = [EVENTS] * visit.unknown_events
    orders += (card.facts.encounter_number for card in lying if card.is_applied_by_hand)
    orders += [ENEMIES] * len(with_trait(lying, "fought-first"))
    for order in Counter(orders) - Counter(visit.by_hand) if orders and turn.meets_space else ():
        if order >= max(_reached(state, visit), ENEMIES if visit.fought else DRAW):
            yield Step(order, "unknown", compulsory=False)


def _reached(state: PlayState, visit: Visit) -> int:
    """Returns the `Step.order` of the character's latest step. Fighting and taking cards are not counted."""
    used = (_order(state, Source.parse(key), Source.parse(key).offer(offer)) for key, offer in visit.taken[-1:])
    return max((MEETING, *used, *visit.by_hand))


def _order(state: PlayState, source: Source, offer: Offer) -> int:
    if source.card:
        return EVENTS if offer.when_drawn else Card(source.id).facts.encounter_number
    is_a_cost = offer.compulsory and offer.kind == "apply"
    return COST if is_a_cost or source.id in state.roamers_in_play else SPACE


def _is_due(state: PlayState, seat: int, source: Source, offer: Offer) -> bool:
    compulsory = offer.compulsory and conditions.meets(state, seat, offer)
    if not compulsory or availability.out_of_place(state, seat, source):
        return False
    if offer.kind == "heal" or offer.kind == "fate":
        return bool(availability.refills(state, seat, offer))
    spared = any(card.id in offer.spared_by for card in state.sheet(seat).cards)
    return not (spared or (offer.kind == "command-spell" and fighting.spell_warnings(state, seat)))
