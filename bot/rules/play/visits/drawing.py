"""Puts a newly drawn or dealt card where it belongs: on a character's sheet or in a pile."""

from dataclasses import replace

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.load import catalogue
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import OWN, Card
from bot.rules.play.fights import encounters
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.counters import Edit, apply_result
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.events import CardsMoved, Switched
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Gain
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.scoreboard import TABLE
from bot.rules.play.turns import reminders
from bot.rules.play.visits import offers, visiting

_LIE_ON_A_SPACE = ("Enemy", "Stranger", "Place", "Token", "Terrain")


def warnings(state: PlayState, seat: int, named: AdventureCard | None) -> Reasons:
    if named is None:
        return ()
    card = Card.of(named)
    return belongings.out_of_stock(state, card) or misplaced(card, state.place(seat) if state.turn else None)


def misplaced(card: Card, place: Place | None) -> Reasons:
    if card.facts.type == "Terrain" and place and place.space and not place.space.takes_terrain:
        return Because.NO_TERRAIN_HERE(place.name)
    return ()


def draw(keeper: Scorekeeper, card: Card) -> None:
    seat, key = keeper.current.seat, keeper.pile_for(keeper.current.character)
    offers.meet_space(keeper, seat)
    visiting.count_drawn(keeper)
    visit = keeper.current.visit
    if card.is_applied_by_hand and card.facts.type == "Event":
        keeper.put_visit(replace(visit, drew_unknown=True, unknown_events=visit.unknown_events + 1))
    elif card.id == OWN or card.is_applied_by_hand:
        keeper.put_visit(replace(visit, drew_unknown=True))
    too_soon = card.facts.is_carried and (visiting.unknown_before_loot(keeper) or visiting.cannot_take(keeper, seat))
    if too_soon or (card.facts.is_carried and not is_taken_unasked(keeper, seat, card)):
        belongings.put_down(keeper, seat, "drew", key, [card])
        visit = keeper.current.visit
        keeper.put_visit(replace(visit, drawn=(*visit.drawn, keeper.scoreboard.cards_numbered)))
    elif card.facts.gold:
        belongings.tell(keeper, seat, "drew", key, [], card.facts.gold)
        apply_result(keeper, seat, Edit.GOLD_UP, card.facts.gold)
    else:
        add(keeper, seat, card, drawn=True)
    if keeper.night and "brings-day" in card.facts.traits:
        set_time(keeper, night=False)
    if card.facts.type == "Event":
        _after_an_event(keeper, seat)
    else:
        _fight_at_once(keeper, seat, card)


def is_taken_unasked(state: PlayState, seat: int, card: Card) -> bool:
    return not (card.has_terms or state.sheet(seat).forbids(card) or belongings.second_pack_animal(state, seat, [card]))


def _fight_at_once(keeper: Scorekeeper, seat: int, card: Card) -> None:
    space, enemies, steps = keeper.space(seat), visiting.unfought(keeper, seat), visiting.steps(keeper)
    one_card = space is not None and space.draw is not None and space.draw + space.draw_new == 1
    stats = [stat for stat in STATS if card.value(stat) and keeper.stat(seat, stat) is not None]
    too_soon = visiting.out_of_order(keeper.current, steps, card.facts.encounter_number)
    can_pay_off = any(step.source and step.source.id == card.id for step in steps)
    waits = too_soon or can_pay_off or keeper.is_lifeless(seat) or reminders.at_cards(keeper, seat, [card])
    if one_card and len(enemies) == len(stats) == 1 and not waits:
        encounters.fight_cards(keeper, enemies, stats[0])


def add(keeper: Scorekeeper, seat: int, card: Card, *, drawn: bool = False) -> None:
    facts, key = card.facts, keeper.pile_for(keeper.character(seat).id)
    if facts.gold:
        apply_result(keeper, seat, Edit.GOLD_UP, facts.gold)
        _count_as_dealt(keeper, seat)
    elif facts.type == "Event":
        if facts.rounds or not drawn or (card.id == OWN and facts.effect):
            lasts = keeper.turn_mark + facts.rounds * len(keeper.names) if keeper.turn and facts.rounds else 0
            belongings.lay(keeper, TABLE, [replace(card, last_turn=lasts)])
        elif facts.offers:
            belongings.lay(keeper, key, [card])  # The Event lies on the space until the character encounters it.
        belongings.tell(keeper, seat, "drew" if drawn else "laid", TABLE, [card])
    elif facts.type in _LIE_ON_A_SPACE and (keeper.turn or facts.type != "Enemy"):
        belongings.put_down(keeper, seat, "drew" if drawn else "laid", key, [card])
        if facts.type == "Terrain":
            cover(keeper, key)
    else:
        belongings.gain(keeper, seat, [card])
        _count_as_dealt(keeper, seat)


def cover(keeper: Scorekeeper, key: str) -> None:
    if (turn := keeper.turn) and keeper.pile_for(turn.character) == key and turn.phase == "arrived":
        keeper.put_visit(replace(turn.visit, to_draw=0))


def set_time(keeper: Scorekeeper, *, night: bool) -> None:
    keeper.scoreboard = replace(keeper.scoreboard, night=night)
    keeper.events.append(Switched(keeper.presser.person, "night", night))


def end_events(keeper: Scorekeeper) -> None:
    if over := [card for card in keeper.pile(TABLE).cards if 0 < card.last_turn < keeper.turn_mark]:
        belongings.lift(keeper, TABLE, over)
        keeper.events.append(CardsMoved(None, "ended", tuple(card.text for card in over)))


def _count_as_dealt(keeper: Scorekeeper, seat: int) -> None:
    """Stops asking the player which card they gained, because they have just added a card to their sheet."""
    if debts := [item for item in keeper.scoreboard.owed if isinstance(item, Gain) and item.seat == seat]:
        keeper.strike_off(debts[0])


def _after_an_event(keeper: Scorekeeper, seat: int) -> None:
    visit, place = keeper.current.visit, keeper.place(seat)
    if visit.drew_event:
        return
    keeper.put_visit(replace(visit, drew_event=True, harbinger_was=keeper.roamers.get("harbinger")))
    if keeper.night is not None:
        set_time(keeper, night=not keeper.night)
    for figure in keeper.roamers_in_play:
        if catalogue().board.figures[figure].moved_by == "event" and place and not place.is_past_the_portal:
            moving.put_roamer(keeper, figure, place)
