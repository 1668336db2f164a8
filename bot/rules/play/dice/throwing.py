"""Starts, changes and ends rolls and fights. They are kept in `Scoreboard.owed`, or in `Turn.move` for movement."""

from dataclasses import replace
from typing import Literal

from bot.rules.play.dice.throw import Movement, Plain, Purpose, Roller, Side, Throw, dice, find_open
from bot.rules.play.state.events import Moved, Skipped, Thrown
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState

_MOST_OPEN = 30


def roll(keeper: Scorekeeper, seat: int, purpose: Purpose, count: int = 1, *, name: str = "") -> None:
    """Rolls dice for a player. A roll that was undone gets the same results again, so Undo gives no free reroll."""
    add(keeper, Throw(0, purpose, (Side(Roller(seat), dice(count, keeper.die_for(seat, name or purpose.kind))),)))


def add(keeper: Scorekeeper, throw: Throw) -> Throw:
    keeper.scoreboard = replace(keeper.scoreboard, throws_numbered=keeper.scoreboard.throws_numbered + 1)
    throw = replace(throw, id=keeper.scoreboard.throws_numbered)
    if isinstance(throw.purpose, Movement):
        keeper.put_turn(replace(keeper.current, phase="choosing", move=throw))
    else:
        keeper.owe(throw)
    if len(keeper.throws) > _MOST_OPEN:
        set_aside(keeper, next(old for old in reversed(keeper.scoreboard.owed) if isinstance(old, Throw)))
    return throw


def amend(keeper: Scorekeeper, throw: Throw) -> None:
    old, turn = find_open(keeper.throws, throw.id), keeper.turn
    if turn and old is turn.move:
        keeper.put_turn(replace(turn, move=throw))
    else:
        owed = tuple(throw if item is old else item for item in keeper.scoreboard.owed)
        keeper.scoreboard = replace(keeper.scoreboard, owed=owed)


def close(keeper: Scorekeeper, throw: Throw, stage: Literal["applied", "set-aside", "evaded"]) -> None:
    keeper.strike_off(find_open(keeper.throws, throw.id))
    throw = replace(throw, stage=stage)
    keeper.events.append(Thrown(throw))
    if throw.fight:
        won = keeper.scoreboard.fights_won
        if throw.fight.stat and throw.winner and (winner := throw.winner.seat) is not None:
            won = won | {winner: won.get(winner, 0) + 1}
        keeper.scoreboard = replace(keeper.scoreboard, spells_cast=(), fights_won=won)


def set_aside(keeper: Scorekeeper, throw: Throw) -> None:
    close(keeper, throw, "set-aside")
    if throw.has_outcome:
        keeper.events.append(Skipped(throw, keeper.by(throw.seat)))


def log_dice_left_behind(keeper: Scorekeeper, before: PlayState, *, game_over: bool) -> None:
    """Logs the rolls that were unfinished when a turn or the game ended, so that the log has every die rolled."""
    was, now, first = before.turn, None if game_over else keeper.turn, len(keeper.events)
    logged = [event.throw.id for event in keeper.events if isinstance(event, Thrown | Moved) and event.throw]
    if was and was.move and was.move.id not in logged and not (now and now.move and now.move.id == was.move.id):
        keeper.events.append(Thrown(replace(was.move, stage="set-aside")))
    turn_passed = was and now and now.number != was.number
    for throw in keeper.scoreboard.owed:
        if isinstance(throw, Throw) and (game_over or (turn_passed and isinstance(throw.purpose, Plain))):
            close(keeper, throw, "set-aside")
    # Moves the unfinished rolls ahead of the other new log entries, so that they appear before the next turn starts.
    keeper.events[:] = [*keeper.events[first:], *keeper.events[:first]]
