"""Whose turn it is: starting, ending, missing, repeating and handing on turns."""

from dataclasses import replace

from bot.rules.play.dice import outcomes
from bot.rules.play.events import ExtraTurn, FigureRolledFor, Roamer, Switched, TurnBegan, TurnMissed, Why
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import Edit, edit_sheet
from bot.rules.play.turns import rolling
from bot.rules.play.turns.moving import CROWN
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached


def switch(keeper: Scorekeeper, *, on: bool) -> None:
    """Turning it on again takes up the turn that it stopped at."""
    if on == keeper.scoreboard.tracking:
        raise Refusal(f"Turns are {'being tracked already' if on else 'not being tracked'}.")
    if not keeper.table.characters:
        raise Refusal("Everyone is out, so there are no turns to track.")
    if not on:
        rolling.settle(keeper)
    keeper.reversible = False
    keeper.update(tracking=on, cut_short=None)
    keeper.events.append(Switched(keeper.presser.person, "turns", on))
    if not on:
        return
    if keeper.turn is None:
        _put_on_the_crown(keeper)
        _begin_from(keeper, 0, round_=1)
    elif keeper.turn.seat not in keeper.table.characters:
        pass_on(keeper)
    elif keeper.turn.character != keeper.character(keeper.turn.seat).id:
        begin_again(keeper)
    else:
        announce(keeper, "resumed")


def end_turn(keeper: Scorekeeper, hand_to: int | None = None) -> None:
    """If the result that comes to stand needs its player, the turn waits for another press."""
    before = Party(keeper.table, keeper.scoreboard)
    outcomes.stand(keeper)
    if hand_to is None and _needs_its_player(before, keeper):
        return
    turn, sheet = keeper.current, keeper.sheet(keeper.current.seat)
    if turn.as_toad and sheet.toad_turns:
        edit_sheet(keeper, turn.seat, Edit.TOAD_TURN, logged=sheet.toad_turns == 1)
    if sheet.figure.next_move and not turn.moved:
        keeper.update_figure(turn.seat, next_move=None)
    if hand_to is not None:
        _begin(keeper, hand_to, turn.round, "handed-on")
    elif turn.extra_turns:
        _begin(keeper, turn.seat, turn.round, "extra", extra_turns=turn.extra_turns - 1)
    else:
        pass_on(keeper)
    roll_for_roamers(keeper, turn)


def add_extra_turn(keeper: Scorekeeper) -> None:
    keeper.update_turn(extra_turns=keeper.current.extra_turns + 1)
    keeper.events.append(ExtraTurn(keeper.current.seat))


def pass_on(keeper: Scorekeeper) -> None:
    if keeper.table.characters:
        _begin_from(keeper, keeper.table.turn_order.index(keeper.current.seat) + 1, keeper.current.round)
    else:
        keeper.update(tracking=False)


def begin_again(keeper: Scorekeeper) -> None:
    """The same player's turn, for the character that they have now."""
    _begin(keeper, keeper.current.seat, keeper.current.round, "in-order")


def announce(keeper: Scorekeeper, why: Why) -> None:
    turn = keeper.current
    keeper.events.append(TurnBegan(turn.seat, turn.character, turn.round, why))


def roamers(party: Party) -> list[Roamer]:
    """The figures that a natural 1 moves."""
    in_play: dict[Roamer, bool] = {"reaper": "reaper" in party.table.in_play, "werewolf": party.night is not None}
    return [figure for figure, there in in_play.items() if there]


def roll_for_roamers(keeper: Scorekeeper, ended: Turn) -> None:
    for figure in roamers(keeper) if ended.natural_one else ():
        roll = keeper.die_for(ended.seat, figure, own=False)
        keeper.events.append(FigureRolledFor(ended.seat, figure, roll(), bool(keeper.night)))


def _needs_its_player(before: Party, now: Scorekeeper) -> bool:
    """A new space, a last life, a Follower to choose, or a space that has more to roll for."""
    was, turn = before.turn, now.current
    assert was is not None
    return (
        now.place(turn.seat) != before.place(turn.seat)
        or not set(now.lifeless()) <= set(before.lifeless())
        or (turn.owes_follower and not was.owes_follower)
        or (turn.visited is None and was.visited is not None)
    )


def _begin_from(keeper: Scorekeeper, position: int, round_: int) -> None:
    """The first living player from this position in turn order. A missed turn has no start and no end."""
    order = keeper.table.turn_order
    while True:
        if position == len(order):
            position, round_ = 0, round_ + 1
        seat, position = order[position], position + 1
        if seat not in keeper.table.characters:
            continue
        misses = keeper.sheet(seat).figure.misses
        if not misses:
            return _begin(keeper, seat, round_, "in-order")
        keeper.update_figure(seat, misses=misses - 1, logged=False)
        keeper.events.append(TurnMissed(seat))


def _begin(keeper: Scorekeeper, seat: int, round_: int, why: Why, extra_turns: int = 0) -> None:
    for other in keeper.table.characters:
        if keeper.sheet(other).figure.place is None and (start := keeper.place(other)):
            keeper.update_figure(other, place=start)
    turn = Turn(
        seat,
        keeper.character(seat).id,
        round_,
        night=keeper.scoreboard.night,
        as_toad=keeper.sheet(seat).toad_turns > 0,
        began_lifeless=seat in keeper.lifeless(),
        moved=keeper.place(seat) == CROWN,
        extra_turns=extra_turns,
    )
    if last := keeper.scoreboard.turn:
        turn = replace(turn, number=last.number + 1, step=last.step + 1)
    keeper.update(turn=turn, cut_short=None)
    announce(keeper, why)


def _put_on_the_crown(keeper: Scorekeeper) -> None:
    """Those who were reported there before turns were tracked."""
    for arrival in keeper.table.facts(CrownReached):
        if arrival.seat in keeper.table.characters:
            keeper.update_figure(arrival.seat, place=CROWN, came_from=keeper.place(arrival.seat))
