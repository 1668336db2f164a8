"""A turn's move: the roll, where it can lead, and arriving."""

from dataclasses import replace
from typing import Literal

from bot.rules.play.dice.throws import Throw
from bot.rules.play.events import How, Moved
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.sheets.things import cards_held, identify
from bot.rules.play.turns.movement import Move, Place, Via, entrance_of, inner_moves, moves, place_of
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal

CROWN = Place("crown")
FREES_A_SLAVE = 4
Obstacle = Literal["quest", "no-talisman", "held-up"]
_RIVERBANKS = {"outer", "middle"}
_GATES: dict[Via, str] = {"sentinel": "sentinel", "portal": "portal-of-power"}


def rolls_to_move(party: Party, seat: int) -> bool:
    """Even one who goes a single space must roll to be free of the Temple."""
    sheet, place = party.sheet(seat), party.place(seat)
    if place is None or place.region in ("inner", "crown"):
        return False
    return sheet.figure.enslaved or not _goes_one_space(sheet)


def routes(party: Party, turn: Turn) -> dict[Move, Obstacle | None]:
    """Where the figure can go now, and what stands in the way of each."""
    sheet, place = party.sheet(turn.seat), party.place(turn.seat)
    rolled = turn.move_throw.sides[0].score if turn.move_throw else 0
    if place is None or turn.moved or (rolls_to_move(party, turn.seat) and not turn.move_throw):
        return {}
    if sheet.figure.enslaved and rolled < FREES_A_SLAVE:
        return {}
    if place.space is None:
        return {Move(place, None, "walk"): None, Move(entrance_of(place.region), None, "walk"): None}
    if place.region == "inner":
        found = inner_moves(place, sheet.figure.retreating)
    else:
        found = moves(place, 1 if _goes_one_space(sheet) else rolled, party.table.in_play)
    return {move: _obstacle(sheet, move) for move in found}


def may_raft(party: Party, seat: int) -> bool:
    place, cards = party.place(seat), cards_held(party.sheet(seat).things)
    if place is None or place.space is None or place.region not in _RIVERBANKS:
        return False
    return "raft" in cards or (place.space.builds_raft and "axe" in cards)


def go(keeper: Scorekeeper, to: Place, via: Via) -> None:
    """A move past the Sentinel or the Portal halts there, until the crossing is decided."""
    open_moves = (move for move, obstacle in routes(keeper, keeper.current).items() if not obstacle)
    move = next((move for move in open_moves if (move.to, move.via) == (to, via)), None)
    if move is None:
        raise Refusal("That is no longer a way to go. Other move… puts the figure anywhere.")
    if via in _GATES:
        _halt(keeper, move)
    else:
        land(keeper, to, "move", retreat=move.retreat)


def end_crossing(keeper: Scorekeeper, *, through: bool) -> None:
    """Past the Sentinel or the Portal, the rest of the move is made. Otherwise the turn ends there."""
    move = keeper.current.crossing
    keeper.update_turn(crossing=None)
    if move and through and move.then_portal:
        _halt(keeper, replace(move, via="portal", then_portal=False))
    elif move and through:
        land(keeper, move.to, "move")


def land(keeper: Scorekeeper, to: Place, how: How, *, retreat: bool = False) -> None:
    """Ends a move of any kind on this place, ready for its encounter."""
    turn, start = keeper.current, keeper.place(keeper.current.seat)
    if throw := turn.move_throw:
        keeper.update_turn(throw=None, roll=throw.sides[0].score, natural_one=is_natural_one(throw))
    retreating = retreat and to != place_of("plain-of-peril")
    if how != "stay":
        _set_down(keeper, turn.seat, to, retreating=retreating, held_up=has_trial(to) and not retreating)
    if keeper.sheet(turn.seat).figure.next_move:
        keeper.update_figure(turn.seat, next_move=None)
    keeper.update_turn(moved=True, crossing=None, visited=None, fought=False, space_closed=retreating)
    keeper.events.append(Moved(turn.seat, to, how, throw and replace(throw, closed=True)))
    if not turn.moved:
        _discard(keeper, "raft")  # It serves for the next move or not at all.
    if start and {start.region, to.region} == _RIVERBANKS and how in ("move", "raft"):
        _discard(keeper, "poltergeist")


def put(keeper: Scorekeeper, seat: int, to: Place) -> None:
    """Corrects where a figure stands. It is not a move, so what carries over to the next one is kept."""
    turn = keeper.turn if keeper.turn and keeper.turn.seat == seat else None
    if to != keeper.place(seat):
        still_inside = to.region == "inner" and to != place_of("plain-of-peril")
        retreating = keeper.sheet(seat).figure.retreating and still_inside
        just_landed = turn is not None and turn.moved
        _set_down(keeper, seat, to, retreating=retreating, held_up=just_landed and has_trial(to) and not retreating)
        if turn:
            keeper.update_turn(crossing=None, visited=None, fought=False, space_closed=just_landed and retreating)
    elif turn:
        keeper.update_turn()  # A step all the same, which closes the menus.
    keeper.events.append(Moved(seat, to, "put", by=keeper.by(seat)))


def has_trial(place: Place) -> bool:
    """Whether it must be passed before a character goes on."""
    return place.region == "inner" and bool(place.space and place.space.offers)


def is_natural_one(throw: Throw) -> bool:
    return [die.face for die in throw.sides[0].dice] == [1]


def _goes_one_space(sheet: Sheet) -> bool:
    return sheet.toad_turns > 0 or "poltergeist" in cards_held(sheet.things)


def _obstacle(sheet: Sheet, move: Move) -> Obstacle | None:
    if sheet.figure.quest and (move.via == "portal" or move.then_portal):
        return "quest"
    if sheet.figure.held_up and not move.retreat:
        return "held-up"
    if move.to == place_of("valley-of-fire") and "talisman" not in cards_held(sheet.things):
        return "no-talisman"
    return None


def _halt(keeper: Scorekeeper, move: Move) -> None:
    land(keeper, place_of(_GATES[move.via]), "move")
    keeper.update_turn(crossing=move, space_closed=True)


def _set_down(keeper: Scorekeeper, seat: int, to: Place, *, retreating: bool, held_up: bool) -> None:
    here = keeper.place(seat)
    came_from = keeper.sheet(seat).figure.came_from if here == to else here
    keeper.update_figure(
        seat, place=to, came_from=came_from, retreating=retreating, held_up=held_up, trial=0, enslaved=False
    )


def _discard(keeper: Scorekeeper, card: str) -> None:
    seat = keeper.current.seat
    if names := [name for name in keeper.sheet(seat).things if identify(name).id == card]:
        belongings.lose(keeper, seat, names)
