"""Lists the moves that a character can make, and moves its figure."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from bot.catalogue.load import catalogue
from bot.catalogue.offers import Roamer
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import with_trait
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Bribe, Plain, Throw
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves.places import CROWN, Place, place_of, places, start_of
from bot.rules.play.moves.routes import Move, Via, Walker, inner_moves, moves
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import How, Moved, RoamerMoved
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Gain
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.scoreboard import TABLE
from bot.rules.play.state.turn import Turn, Visit
from bot.rules.play.visits import visiting

FREES_A_SLAVE = 4
_RIVERBANKS = {"outer": "middle", "middle": "outer"}
_GATES: dict[Via, str] = {"sentinel": "sentinel", "portal": "portal-of-power"}


def one_space_because(state: PlayState, seat: int) -> Literal["toad", "card", "retreat", "inner"] | None:
    sheet, place = state.sheet(seat), state.place(seat)
    if sheet.toad_turns:
        return "toad"
    if with_trait(sheet.cards, "one-space"):
        return "card"
    if place and place.region == "inner":
        return "retreat" if sheet.figure.retreating else "inner"
    return None


def rolls_to_move(state: PlayState, seat: int) -> bool:
    """A character who is enslaved at the Temple must roll to get free, even if it moves only one space a turn."""
    sheet, place = state.sheet(seat), state.place(seat)
    if place is None or place.space is None or place.is_past_the_portal:
        return False
    return sheet.figure.enslaved or not one_space_because(state, seat)


def routes(state: PlayState, turn: Turn) -> dict[Move, Reasons]:
    sheet, place = state.sheet(turn.seat), state.place(turn.seat)
    roll = turn.move.sides[0].score if turn.move else 0
    if place is None or turn.phase not in ("starting", "choosing") or (sheet.figure.enslaved and roll < FREES_A_SLAVE):
        return {}
    if place.region == "inner":
        found = inner_moves(place, sheet.figure.retreating)
    else:
        # An Event can limit movement to one space. The limit is ignored if the player rolls to move anyway.
        slowed_by_event = not turn.move and with_trait(state.pile(TABLE).cards, "one-space")
        one_space = one_space_because(state, turn.seat) or slowed_by_event
        found = moves(place, 1 if one_space else roll, Walker(state.table.in_play))
    return {move: _obstacle(sheet, move) for move in found}


def instead_of_rolling(state: PlayState, seat: int) -> Iterator[tuple[How, Place]]:
    sheet, place, space = state.sheet(seat), state.place(seat), state.space(seat)
    if place is None or space is None:
        return
    if sheet.figure.next_move == "temple":
        yield "other", place_of("temple")
    if sheet.figure.next_move == "teleport":
        yield from (("teleport", to) for to in places(place.region))
    builds = space.builds_raft and with_trait(sheet.cards, "builds-raft")
    if place.region in _RIVERBANKS and (builds or with_trait(sheet.cards, "raft")):
        yield from (("raft", to) for to in places(_RIVERBANKS[place.region]))
    if place.corner and place.corner.reached_from:
        yield from (("stay" if to == place else "other", to) for to in places(place.region))


def starts_beside(state: PlayState, turn: Turn) -> Iterator[tuple[int, Place]]:
    """Lists the rivals that the Spy may start beside, and their spaces. In round 1, their starting spaces are used."""
    if state.place(turn.seat) is None and state.character(turn.seat).placed_last:
        for other in state.others(turn.seat):
            start = start_of(state.character(other)) if turn.round == 1 else None
            if place := start or state.place(other):
                yield other, place


def go(keeper: Scorekeeper, to: Place, via: Via) -> None:
    _make(keeper, next(move for move in routes(keeper, keeper.current) if (move.to, move.via) == (to, via)))


def cross(keeper: Scorekeeper, move: Move) -> None:
    _make(keeper, replace(move, via="portal" if move.then_portal else "walk", then_portal=False))


def teleport_warnings(state: PlayState, seat: int, to: Place) -> Reasons:
    here = state.place(seat)
    enters = to.is_past_the_portal and not (here and here.is_past_the_portal)
    return Because.NO_INNER_TELEPORT(when=enters and Rule.NO_INNER_TELEPORT in state.rules)


def send(keeper: Scorekeeper, seat: int, to: Place) -> None:
    """Moves a character because of a card or roll. If it has already moved this turn, it encounters the new space."""
    turn = keeper.turn_of(seat)
    if turn and turn.phase == "arrived":
        land(keeper, to, "sent")
    else:
        put(keeper, seat, to, "sent")


def land(keeper: Scorekeeper, to: Place, how: How, *, retreat: bool = False) -> None:
    turn = keeper.current
    if turn.phase == "arrived":
        (visiting.log_skipped if how == "sent" else visiting.leave)(keeper)
    roll = use_roll(keeper)
    keeper.events.append(Moved(turn.seat, to, how, roll if how == "move" else None, name=keeper.name_of(to)))
    if how != "stay":
        _cross_the_river(keeper, turn.seat, to)
        _set_down(keeper, turn.seat, to, retreating=retreat, encountered=True)
    if (figure := keeper.sheet(turn.seat).figure).next_move:
        keeper.put_figure(turn.seat, replace(figure, next_move=None))
    visiting.begin(keeper, ignored=how == "sent" and turn.visit.met == "over")
    if turn.phase != "arrived":  # A Raft that is not used for the next move is lost.
        belongings.lose(keeper, turn.seat, with_trait(keeper.sheet(turn.seat).cards, "raft"))


def put(keeper: Scorekeeper, seat: int, to: Place, how: How = "put") -> None:
    """Puts a figure on a space without using up its move, as when a player corrects a mistake."""
    turn, figure, moves_it = keeper.turn_of(seat), keeper.sheet(seat).figure, to != keeper.place(seat)
    ends_visit = moves_it and turn is not None and turn.phase == "arrived"
    if ends_visit:
        for throw in keeper.throws:  # The rolls that were made for the old space no longer apply.
            if throw.thrower == seat and not (throw.between_characters or isinstance(throw.purpose, Plain | Bribe)):
                throwing.set_aside(keeper, throw)
        visiting.leave(keeper)
    keeper.events.append(Moved(seat, to, how, by=keeper.by(seat) if how == "put" else None, name=keeper.name_of(to)))
    if how != "put":
        _cross_the_river(keeper, seat, to)
    if moves_it:
        cancels_retreat = figure.retreating and to == figure.came_from
        retreating = figure.retreating and not cancels_retreat
        _set_down(keeper, seat, to, retreating=retreating, encountered=ends_visit or cancels_retreat)
    if ends_visit:
        visiting.begin(keeper)


def put_roamer(keeper: Scorekeeper, figure: Roamer, to: Place, *, by: int | None = None, roll: int = 0) -> None:
    keeper.scoreboard = replace(keeper.scoreboard, roamers=keeper.scoreboard.roamers | {figure: to})
    keeper.events.append(RoamerMoved(by, figure, keeper.name_of(to), roll))


def use_roll(keeper: Scorekeeper) -> Throw | None:
    turn = keeper.current
    if turn.move is None:
        return None
    keeper.put_turn(replace(turn, move=None, roll=turn.move.sides[0].score, natural_one=is_natural_one(turn.move)))
    return replace(turn.move, stage="applied")


def must_be_passed(place: Place) -> bool:
    return place.region == "inner" and bool(place.space and place.space.offers)


def is_natural_one(throw: Throw) -> bool:
    return [die.face for die in throw.sides[0].dice] == [1]


def _obstacle(sheet: Sheet, move: Move) -> Reasons:
    if (move.via == "portal" or move.then_portal) and sheet.cards_of("Quest"):
        return Because.QUEST_UNFINISHED()
    if sheet.figure.held_up and not move.retreat:
        return Because.HELD_UP()
    return Because.NO_TALISMAN(when=move.to == place_of("valley-of-fire") and not with_trait(sheet.cards, "talisman"))


def _make(keeper: Scorekeeper, move: Move) -> None:
    if move.via in _GATES:
        land(keeper, place_of(_GATES[move.via]), "move")
        keeper.put_visit(Visit(met="enough", crossing=move))
    else:
        land(keeper, move.to, "move", retreat=move.retreat)


def _set_down(keeper: Scorekeeper, seat: int, to: Place, *, retreating: bool, encountered: bool) -> None:
    retreating = retreating and to.region == "inner" and to != place_of("plain-of-peril")
    held_up = encountered and must_be_passed(to) and not retreating
    here, figure = keeper.place(seat), keeper.sheet(seat).figure
    came_from = figure.came_from if here == to else here
    figure = replace(figure, place=to, came_from=came_from, enslaved=False, foes_left=0, foe_value=0, victim=None)
    keeper.put_figure(seat, replace(figure, retreating=retreating, held_up=held_up, off_the_board=False))
    if here is None or here.region != to.region or here.space is None:
        _change_board(keeper, seat, to)
    if to == CROWN and keeper.arrival_matters:
        keeper.reached_crown = seat


def _change_board(keeper: Scorekeeper, seat: int, to: Place) -> None:
    cards, dealt_here = keeper.sheet(seat).cards, to.corner.deals if to.corner else None
    dealt_elsewhere = {corner.deals for corner in catalogue().board.corners.values()} - {dealt_here, None}
    belongings.lose(keeper, seat, [card for card in cards if dealt_elsewhere.intersection(card.facts.decks)])
    has_one = any(dealt_here in card.facts.decks for card in cards)
    if dealt_here and not has_one and Gain(seat, dealt_here) not in keeper.scoreboard.owed:
        keeper.owe(Gain(seat, dealt_here))
    if to.region == "city" and Rule.TOTAL_LAW in keeper.rules:
        keeper.recall("total-law")


def _cross_the_river(keeper: Scorekeeper, seat: int, to: Place) -> None:
    """Some cards are lost on crossing the Storm River. A teleport to the other side counts as a crossing."""
    start, inside = keeper.place(seat), ("middle", "inner", "crown")
    if start and (start.region in inside) != (to.region in inside):
        belongings.lose(keeper, seat, with_trait(keeper.sheet(seat).cards, "lost-at-the-river"))
