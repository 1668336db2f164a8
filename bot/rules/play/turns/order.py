"""Whose turn it is: starting, ending, missing, repeating and handing on turns."""

from typing import Literal

from bot.rules.play.dice import outcomes
from bot.rules.play.events import ExtraTurn, FigureRolledFor, Switched, TurnBegan, TurnMissed
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets.edits import Edit, edit_sheet
from bot.rules.play.turns.moving import CROWN
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal

Why = Literal["in-order", "extra", "handed-on"]


def switch(keeper: Scorekeeper, *, on: bool) -> None:
    """Turning it on again takes up the turn that it stopped at."""
    if on == keeper.scoreboard.tracking:
        raise Refusal(f"Turns are {'being tracked already' if on else 'not being tracked'}.")
    if not keeper.table.characters:
        raise Refusal("Everyone is out, so there are no turns to track.")
    if not on:
        outcomes.stand(keeper)
    keeper.reversible = False
    keeper.update(tracking=on)
    keeper.events.append(Switched(keeper.presser.person, "turns", on))
    if not on:
        return
    if (turn := keeper.turn) is None:
        _begin(keeper, next(iter(keeper.table.characters)), 1, "in-order")
    elif turn.seat in keeper.table.characters:
        keeper.events.append(TurnBegan(turn.seat, keeper.character(turn.seat).id, turn.round, why="resumed"))
    else:
        pass_on(keeper)


def end_turn(keeper: Scorekeeper, hand_to: int | None = None) -> None:
    seat, place, lifeless = keeper.current.seat, keeper.place(keeper.current.seat), keeper.lifeless()
    outcomes.stand(keeper)
    turn = keeper.current
    # What has only now come to stand may need its player: a last life, a new space or a Follower to choose.
    if hand_to is None and (keeper.place(seat) != place or (seat in keeper.lifeless() and seat not in lifeless)):
        return
    if turn.as_toad and keeper.sheet(seat).toad_turns:
        edit_sheet(keeper, seat, Edit.TOAD_TURN, logged=keeper.sheet(seat).toad_turns == 1)
    if keeper.sheet(seat).figure.next_move and turn.visited is None:
        keeper.update_figure(seat, next_move=None)
    if hand_to is not None:
        _begin(keeper, hand_to, turn.round, "handed-on")
    elif turn.extra_turns:
        _begin(keeper, seat, turn.round, "extra", extra_turns=turn.extra_turns - 1)
    else:
        pass_on(keeper)
    if turn.natural_one:
        _roll_for_figures(keeper, seat)


def add_extra_turn(keeper: Scorekeeper) -> None:
    keeper.update_turn(extra_turns=keeper.current.extra_turns + 1)
    keeper.events.append(ExtraTurn(keeper.current.seat))


def pass_on(keeper: Scorekeeper) -> None:
    """To the next living player in turn order. A missed turn has no start and no end."""
    order, living = keeper.table.turn_order, keeper.table.characters
    if not living:
        keeper.update(tracking=False)
        return None
    position, round_ = order.index(keeper.current.seat), keeper.current.round
    while True:
        position = (position + 1) % len(order)
        round_ += position == 0
        if (seat := order[position]) not in living:
            continue
        if not (misses := keeper.sheet(seat).figure.misses):
            return _begin(keeper, seat, round_, "in-order")
        keeper.update_figure(seat, misses=misses - 1, logged=False)
        keeper.events.append(TurnMissed(seat))


def _begin(keeper: Scorekeeper, seat: int, round_: int, why: Why, extra_turns: int = 0) -> None:
    for other in keeper.table.characters:
        if keeper.sheet(other).figure.place is None and (start := keeper.place(other)):
            keeper.update_figure(other, place=start)
    last = keeper.scoreboard.turn or Turn(seat, 0, 0, 0)
    turn = Turn(
        seat,
        round_,
        last.number + 1,
        last.step + 1,
        as_toad=keeper.sheet(seat).toad_turns > 0,
        moved=keeper.place(seat) == CROWN,
        extra_turns=extra_turns,
    )
    keeper.update(turn=turn)
    keeper.events.append(TurnBegan(seat, keeper.character(seat).id, round_, why))


def _roll_for_figures(keeper: Scorekeeper, seat: int) -> None:
    """A natural 1 moves the Grim Reaper and the Werewolf once the turn is over."""
    figures: dict[Literal["reaper", "werewolf"], bool] = {
        "reaper": "reaper" in keeper.table.in_play,
        "werewolf": keeper.night is not None,
    }
    for figure in (figure for figure, in_play in figures.items() if in_play):
        keeper.events.append(
            FigureRolledFor(seat, figure, keeper.die_for(seat, figure, own=False)(), bool(keeper.night))
        )
