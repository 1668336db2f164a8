"""Keeping a game's throws: each is owed until it is closed, but for the roll to move, which the turn holds."""

from dataclasses import replace
from typing import Literal

from bot.rules.play.dice.throw import MOST_OPEN, Purpose, Roller, Side, Throw, dice, find_open
from bot.rules.play.state.events import Skipped, Thrown
from bot.rules.play.state.keeper import Scorekeeper

_IDS_A_VERSION = 8  # More than one press can put on the turn card.


def rolled(keeper: Scorekeeper, seat: int, purpose: Purpose, count: int, *, name: str = "") -> Throw:
    """`name` tells these dice from others of the same purpose, for an undo."""
    return Throw(0, purpose, (Side(Roller(seat), dice(count, keeper.die_for(seat, name or purpose.kind))),))


def placed(keeper: Scorekeeper, throw: Throw, *, on_card: bool) -> Throw:
    """With its id. Only a press of its own can give a throw a message of its own."""
    if not on_card:
        return replace(throw, id=keeper.presser.press_id)
    following = (other.id + 1 for other in keeper.throws if other.on_card)
    return replace(throw, id=max([_IDS_A_VERSION * (keeper.scoreboard.version + 1), *following]), on_card=True)


def add(keeper: Scorekeeper, throw: Throw, *, on_card: bool = True) -> Throw:
    keeper.owe(throw := placed(keeper, throw, on_card=on_card))
    if len(keeper.throws) > MOST_OPEN:
        set_aside(keeper, next(old for old in reversed(keeper.scoreboard.owed) if isinstance(old, Throw)))
    return throw


def goes_on_card(keeper: Scorekeeper, seat: int) -> bool:
    return keeper.presser.on_card and keeper.turn_of(seat) is not None


def amend(keeper: Scorekeeper, throw: Throw) -> None:
    old, turn = find_open(keeper.throws, throw.id), keeper.turn
    if turn and old is turn.move:
        keeper.put_turn(replace(turn, move=throw))
    else:
        owed = tuple(throw if item is old else item for item in keeper.scoreboard.owed)
        keeper.scoreboard = replace(keeper.scoreboard, owed=owed)


def close(keeper: Scorekeeper, throw: Throw, stage: Literal["applied", "set-aside", "evaded"]) -> None:
    keeper.strike_off(find_open(keeper.throws, throw.id))
    throw, board = replace(throw, stage=stage), keeper.scoreboard
    keeper.events.append(Thrown(throw))
    if throw.fight:
        keeper.scoreboard = board = replace(board, spells_cast=())
    if not throw.on_card:
        keeper.scoreboard = board = replace(board, closed_throws=(*board.closed_throws, throw))
    if throw.fight and throw.fight.stat and throw.winner and (winner := throw.winner.seat) is not None:
        keeper.scoreboard = replace(board, fights_won=board.fights_won | {winner: board.fights_won.get(winner, 0) + 1})


def set_aside(keeper: Scorekeeper, throw: Throw) -> None:
    """Nothing comes of it, and the log says so if something would have."""
    close(keeper, throw, "set-aside")
    if throw.has_outcome:
        keeper.events.append(Skipped(throw, keeper.by(throw.seat)))
