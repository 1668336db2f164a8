"""Lists and applies the answers to a duty, which is a pending decision such as which card to give up."""

from dataclasses import replace

from bot.catalogue.load import catalogue
from bot.catalogue.offers import Effect
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card, with_trait
from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import Place, place_of, places, places_of
from bot.rules.play.moves.routes import Move, Walker, moves
from bot.rules.play.sheets.counters import Edit, edit_sheet
from bot.rules.play.state import owed
from bot.rules.play.state.events import Hinted, Overruled, Skipped
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.turns import reminders
from bot.rules.play.visits import effects, offers
from bot.rules.play.visits.sources import Source

_ON_A_SHEET = {"label", "strength", "craft", "lives", "fate", "gold", "spells", "heal", "replenish", "give_up"}


def answers(state: PlayState, duty: owed.Duty) -> list[str]:
    seat = duty.seat
    match duty:
        case owed.GiveUp(what="spell") | owed.Surplus():  # A separate button discards Spells that the bot dealt.
            return ["spell"] if state.sheet(seat).spells > state.sheet(seat).spells_dealt else []
        case owed.GiveUp():
            return [str(card.number) for card in _to_give_up(state, duty)]
        case owed.Gain():
            return [card.id for card in offers.deck_cards(state, duty.deck)]
        case owed.PickOne():
            return [str(number) for number, one in enumerate(duty.effects) if effects.can_pick(state, seat, one)]
        case owed.PickVictim():
            return [str(other) for other in duty.among if other in state.table.characters]
        case owed.Journey():
            goals = places_of(duty.space) if duty.space else [to for region in duty.regions for to in places(region)]
            portal = (place_of("portal-of-power") for to in goals if moving.teleport_warnings(state, seat, to))
            return [to.key for to in dict.fromkeys((*goals, *portal)) if state.has_board(to)]
        case owed.MoveRoamer(roll=0):
            boards = (region for region, corner in catalogue().board.corners.items() if corner.entrance)
            return answers(state, owed.Journey(seat, regions=("outer", "middle", *boards)))
        case owed.MoveRoamer():
            return list(roamer_moves(state, duty))
        case owed.FaceRoamer():
            return ["roll"]
        case owed.LastLife():
            return []  # A separate button records the death.


def _to_give_up(state: PlayState, duty: owed.GiveUp) -> list[Card]:
    """Lists the cards that may be given up. At the Warlock's Cave, omits the Talisman that the quest just earned."""
    cards = belongings.of_kind(state, duty.seat, duty.what)
    at_the_cave = state.place(duty.seat) == place_of("warlocks-cave")
    reward = with_trait(cards, "talisman")[-1:] if at_the_cave else []
    return [card for card in cards if card not in reward] or cards


def roamer_moves(state: PlayState, duty: owed.MoveRoamer) -> dict[str, Move]:
    figure = catalogue().board.figures[duty.figure]
    hunts = figure.hunts_at_night and state.night
    prey = tuple(place for seat in state.table.characters if (place := state.place(seat))) if hunts else ()
    walker = Walker(state.table.in_play, roams=True, takes_ferry=figure.takes_ferry, stopped_by=prey)
    found: dict[str, Move] = {}
    for move in moves(state.roamers[duty.figure], duty.roll, walker):
        for to in (move.to,) if move.to.space else places(move.to.region):
            if move.via != "end":
                found.setdefault(to.key, replace(move, to=to, via=move.via if move.to.space else "stop"))
    return found


def settle(keeper: Scorekeeper, duty: owed.Duty, answer: str) -> None:
    seat = duty.seat
    # A duty to discard excess Spells or Objects may take several answers, so it stays queued until `review` clears it.
    if duty not in (owed.Surplus(seat), owed.GiveUp(seat, "excess")):
        keeper.strike_off(duty)
    match duty:
        case owed.GiveUp(what="spell") | owed.Surplus():
            edit_sheet(keeper, seat, Edit.SPELLS_DOWN)
        case owed.GiveUp(what="excess"):
            belongings.leave(keeper, seat, "ditched", [keeper.card(int(answer))])
        case owed.GiveUp():
            belongings.lose(keeper, seat, [keeper.card(int(answer))])
        case owed.Gain():
            effects.gain_card(keeper, seat, answer)
        case owed.PickOne():
            effects.apply(keeper, seat, picked := duty.effects[int(answer)])
            debt = keeper.waiting if picked.give_up and "spell" not in picked.give_up else None
            if isinstance(debt, owed.GiveUp) and len(only := answers(keeper, debt)) == 1:
                settle(keeper, debt, only[0])
        case owed.PickVictim():
            effects.apply(keeper, int(answer), duty.effect)
        case owed.Journey():
            moving.send(keeper, seat, Place.parse(answer))
        case owed.MoveRoamer():
            to, unused = Place.parse(answer), roamer_moves(keeper, duty)[answer].steps_left if duty.roll else 0
            moving.put_roamer(keeper, duty.figure, to, by=seat, roll=duty.roll - unused)
            effects.pick_victim(keeper, seat, keeper.standing_on(to), Effect(summons=duty.figure))
        case owed.FaceRoamer():
            card = Source(catalogue().board.figures[duty.figure].card)
            offers.roll_on(keeper, seat, card, card.facts.offers[0])
        case owed.LastLife():
            keeper.died = seat


def discard(keeper: Scorekeeper, seat: int, card: Card) -> None:
    debts = (item for item in keeper.scoreboard.owed if isinstance(item, owed.GiveUp) and item.seat == seat)
    if paid := [one for one in debts if one.what != "excess" and card in belongings.of_kind(keeper, seat, one.what)]:
        keeper.strike_off(paid[0])
    belongings.lose(keeper, seat, [card])


def can_follow_the_turn(keeper: Scorekeeper, item: owed.Owed) -> bool:
    """Returns True if this decision can be made after the turn ends, because it gives the player nothing more to do."""
    if isinstance(item, owed.PickOne):
        return all(effect.model_fields_set <= _ON_A_SHEET for effect in item.effects)
    is_sent_away = isinstance(item, owed.Journey) and keeper.current.visit.met == "over"
    return is_sent_away or (isinstance(item, owed.GiveUp | owed.Surplus) and item.seat == keeper.current.seat)


def skip(keeper: Scorekeeper, duty: owed.Duty) -> None:
    keeper.strike_off(duty)
    keeper.events.append(Skipped(duty, keeper.by(duty.seat)))
    if isinstance(duty, owed.LastLife):
        keeper.put_sheet(duty.seat, replace(keeper.sheet(duty.seat), lives=1))


def review(keeper: Scorekeeper) -> None:
    before = keeper.before
    for seat, character in keeper.table.characters.items():
        if keeper.scoreboard.sheets.get(character) is before.scoreboard.sheets.get(character):
            continue
        if not any(isinstance(event, Overruled) for event in keeper.events):
            belongings.leave_what_is_forbidden(keeper, seat)
        debts = [item for item in keeper.scoreboard.owed if not isinstance(item, Throw) and item.seat == seat]
        if reminders.has_gained(before, keeper, seat):
            keeper.events.append(Hinted(character))
        death = next((item for item in debts if isinstance(item, owed.LastLife)), None)
        if keeper.is_lifeless(seat) and not death:
            keeper.owe(owed.LastLife(seat, keeper.turn.number if keeper.turn else 0))
        elif death and not keeper.is_lifeless(seat):
            keeper.strike_off(death)
        if owed.Surplus(seat) in debts and not keeper.surplus(seat):
            keeper.strike_off(owed.Surplus(seat))
        elif owed.Surplus(seat) not in debts and keeper.surplus(seat) > before.surplus(seat):
            keeper.owe(owed.Surplus(seat))
        load, excess = keeper.load(seat), owed.GiveUp(seat, "excess")
        if excess in debts and not load.excess:
            keeper.strike_off(excess)
        elif excess not in keeper.scoreboard.owed and load.excess and load.room < before.load(seat).room:
            keeper.owe(excess)
    keeper.before = PlayState(keeper.table, keeper.scoreboard, keeper.names)
