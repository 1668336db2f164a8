"""A turn's move: the roll, where it can lead, and arriving."""

from dataclasses import replace
from typing import Literal

from bot.rules.play.dice.throws import Throw
from bot.rules.play.events import How, Moved
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.things import cards_held, identify
from bot.rules.play.turns.movement import Move, Place, Via, entrance_of, inner_moves, moves, place_of
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal

CROWN = Place("crown")
FREES_A_SLAVE = 4
Obstacle = Literal["quest", "no-talisman", "held-up"]


def rolls_to_move(party: Party, seat: int) -> bool:
    """A Toad and the Poltergeist's host go one space, as does anyone in the Inner Region."""
    sheet, place = party.sheet(seat), party.place(seat)
    if place is None or place.region in ("inner", "crown"):
        return False
    return sheet.figure.enslaved or not (sheet.toad_turns or "poltergeist" in cards_held(sheet.things))


def routes(party: Party, turn: Turn) -> dict[Move, Obstacle | None]:
    """Where the figure can go now, and what stands in the way of each."""
    seat, place = turn.seat, party.place(turn.seat)
    sheet, rolled = party.sheet(seat), turn.throw.sides[0].score if turn.throw and turn.throw.kind == "move" else None
    if place is None or turn.moved or (rolled is None and rolls_to_move(party, seat)):
        return {}
    if sheet.figure.enslaved and (rolled or 0) < FREES_A_SLAVE:
        return {}
    if place.space is None:
        found = (Move(place, None, "walk"), Move(entrance_of(place.region), None, "walk"))
        return dict.fromkeys(found)
    if place.region == "inner":
        steps = inner_moves(place, sheet.figure.retreating)
    else:
        steps = moves(place, 1 if rolled is None or sheet.toad_turns else rolled, party.table.in_play)

    def obstacle(move: Move) -> Obstacle | None:
        if sheet.figure.quest and (move.via == "portal" or move.then_portal):
            return "quest"
        if sheet.figure.held_up and not move.retreat:
            return "held-up"
        return (
            "no-talisman"
            if move.to == place_of("valley-of-fire") and "talisman" not in cards_held(sheet.things)
            else None
        )

    return {move: obstacle(move) for move in steps}


def may_raft(party: Party, seat: int) -> bool:
    space, cards = party.space(seat), cards_held(party.sheet(seat).things)
    return "raft" in cards or bool(space and space.builds_raft and "axe" in cards)


def chosen_move(party: Party, turn: Turn, to: Place, via: Via) -> Move:
    for move, obstacle in routes(party, turn).items():
        if (move.to, move.via, obstacle) == (to, via, None):
            return move
    raise Refusal("That is no longer a way to go. Other move… puts the figure anywhere.")


def go(keeper: Scorekeeper, to: Place, via: Via) -> None:
    move = chosen_move(keeper, keeper.current, to, via)
    gate = {"sentinel": "sentinel", "portal": "portal-of-power"}.get(via)
    land(keeper, place_of(gate) if gate else to, "move", retreat=move.retreat)
    if gate:
        keeper.update_turn(crossing=move, space_closed=True)


def raft(keeper: Scorekeeper, to: Place) -> None:
    seat = keeper.current.seat
    land(keeper, to, "raft")
    belongings.lose(keeper, seat, [name for name in keeper.sheet(seat).things if identify(name).id == "raft"][:1])


def land(keeper: Scorekeeper, to: Place, how: How, *, retreat: bool = False) -> None:
    """Ends a move of any kind on this place, ready for its encounter."""
    turn = keeper.current
    throw = turn.throw if turn.throw and turn.throw.kind == "move" else None
    if throw:
        keeper.update_turn(throw=None, roll=throw.sides[0].score, natural_one=is_natural_one(throw))
    retreating = retreat and to != place_of("plain-of-peril")
    if how != "stay":
        _put(keeper, turn.seat, to, retreating=retreating)
    keeper.update_turn(moved=True, crossing=None, visited=None, fought=False, space_closed=retreating)
    keeper.events.append(Moved(turn.seat, to, how, throw and replace(throw, closed=True)))


def put(keeper: Scorekeeper, seat: int, to: Place) -> None:
    """Corrects where a figure stands. It is not a move."""
    _put(keeper, seat, to, retreating=False)
    keeper.events.append(Moved(seat, to, "put", by=keeper.by(seat)))
    if keeper.turn and keeper.turn.seat == seat:
        keeper.update_turn(crossing=None, visited=None, space_closed=False)


def end_crossing(keeper: Scorekeeper, *, through: bool) -> None:
    """Past the Sentinel or the Portal, the rest of the move is made. Otherwise the turn ends there."""
    move = keeper.current.crossing
    keeper.update_turn(crossing=None)
    if move and through and move.then_portal:
        land(keeper, place_of("portal-of-power"), "sent")
        keeper.update_turn(crossing=replace(move, via="portal", then_portal=False), space_closed=True)
    elif move and through:
        land(keeper, move.to, "sent")


def is_natural_one(throw: Throw) -> bool:
    return [die.face for die in throw.sides[0].dice] == [1]


def _put(keeper: Scorekeeper, seat: int, to: Place, *, retreating: bool) -> None:
    held_up = to.region == "inner" and bool(to.space and to.space.offers) and not retreating
    keeper.update_figure(
        seat,
        place=to,
        came_from=keeper.place(seat),
        retreating=retreating,
        held_up=held_up,
        trial=0,
        enslaved=False,
        next_move=None,
    )
