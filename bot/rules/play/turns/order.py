"""Decides whose turn it is, allowing for missed turns, extra turns and turns that are passed to another player."""

from dataclasses import replace

from bot.catalogue.load import catalogue
from bot.catalogue.offers import Roamer
from bot.rules.play.cards import belongings
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, place_of
from bot.rules.play.sheets.counters import Edit, edit_sheet
from bot.rules.play.state.events import ExtraTurn, Switched, TurnBegan, TurnMissed, Why
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import MoveRoamer
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.turn import Turn
from bot.rules.play.visits import drawing, visiting
from bot.rules.setup.facts import CrownReached


def switch(keeper: Scorekeeper, *, on: bool) -> None:
    keeper.reversible = False
    visiting.log_skipped(keeper)
    keeper.scoreboard = replace(keeper.scoreboard, tracking=on, cut_short=None)
    keeper.events.append(Switched(keeper.presser.person, "turns", on))
    if not on:
        return
    if keeper.turn is None:
        for arrival in keeper.table.facts(CrownReached):  # A character may reach the Crown before turns are tracked.
            if (seat := arrival.seat) in keeper.table.characters:
                keeper.put_figure(seat, replace(keeper.sheet(seat).figure, place=CROWN, came_from=keeper.place(seat)))
        _begin_from(keeper, 0, round_=1)
    elif keeper.turn.seat not in keeper.table.characters:
        pass_on(keeper)
    elif keeper.turn.character != keeper.character(keeper.turn.seat).id:
        begin_again(keeper)
    else:
        announce(keeper, "resumed")


def end_turn(keeper: Scorekeeper, hand_to: int | None = None) -> None:
    visiting.leave(keeper)
    moving.use_roll(keeper)
    turn, sheet, space = keeper.current, keeper.sheet(keeper.current.seat), keeper.space(keeper.current.seat)
    keeper.put_turn(replace(turn, phase="ending"))
    if turn.as_toad and sheet.toad_turns:
        edit_sheet(keeper, turn.seat, Edit.TOAD_TURN, logged=sheet.toad_turns == 1)
    if sheet.figure.next_move and turn.phase != "arrived":
        keeper.put_figure(turn.seat, replace(keeper.sheet(turn.seat).figure, next_move=None))
    if space and space.cleared:
        key = keeper.pile_for(turn.character)
        belongings.remove(keeper, key, keeper.pile(key).cards)
    if space and space.leaves_to:
        moving.put(keeper, turn.seat, place_of(space.leaves_to), how="sent")
    roll_for_roamers(keeper, turn)
    if hand_to is not None:
        _begin(keeper, hand_to, turn.round, "handed-on")


def go_on(keeper: Scorekeeper) -> None:
    turn = keeper.turn
    if turn is None or turn.phase != "ending" or keeper.waiting:
        return
    if turn.extra_turns and turn.character == keeper.table.characters.get(turn.seat):
        _begin(keeper, turn.seat, turn.round, "extra", extra_turns=turn.extra_turns - 1)
    else:
        pass_on(keeper)


def add_extra_turn(keeper: Scorekeeper) -> None:
    keeper.put_turn(replace(keeper.current, extra_turns=keeper.current.extra_turns + 1))
    keeper.events.append(ExtraTurn(keeper.current.seat))


def pass_on(keeper: Scorekeeper) -> None:
    if keeper.table.characters:
        _begin_from(keeper, keeper.table.turn_order.index(keeper.current.seat) + 1, keeper.current.round)
    else:
        keeper.scoreboard = replace(keeper.scoreboard, tracking=False)


def begin_again(keeper: Scorekeeper) -> None:
    _begin(keeper, keeper.current.seat, keeper.current.round, "in-order")


def announce(keeper: Scorekeeper, why: Why) -> None:
    turn = keeper.current
    keeper.events.append(TurnBegan(turn.seat, turn.character, turn.round, why))


def moved_by_a_one(state: PlayState) -> list[Roamer]:
    return [figure for figure in state.roamers if catalogue().board.figures[figure].moved_by == "one"]


def roll_for_roamers(keeper: Scorekeeper, ended: Turn) -> None:
    for figure in moved_by_a_one(keeper) if ended.natural_one else ():
        jumps = catalogue().board.figures[figure].jumps_from_an_end and keeper.roamers[figure].ends_a_track
        keeper.owe(MoveRoamer(ended.seat, figure, 0 if jumps else keeper.die_for(ended.seat, figure, own=False)()))


def _begin_from(keeper: Scorekeeper, position: int, round_: int) -> None:
    order = keeper.table.turn_order
    while True:
        if position == len(order):
            position, round_ = 0, round_ + 1
        seat, position = order[position], position + 1
        if seat not in keeper.table.characters:
            continue
        figure = keeper.sheet(seat).figure
        if not figure.misses:
            return _begin(keeper, seat, round_, "in-order")
        keeper.put_figure(seat, replace(figure, misses=figure.misses - 1), logged=False)
        keeper.events.append(TurnMissed(seat))
        keeper.recall("missed-turns")


def _begin(keeper: Scorekeeper, seat: int, round_: int, why: Why, extra_turns: int = 0) -> None:
    if keeper.sheet(seat).figure.off_the_board:
        keeper.put_figure(seat, replace(keeper.sheet(seat).figure, off_the_board=False))
    for other in keeper.table.characters:
        figure = keeper.sheet(other).figure
        if figure.place is None and (start := keeper.place(other)):
            keeper.put_figure(other, replace(figure, place=start))
    last = keeper.scoreboard.turn
    turn = Turn(
        seat,
        keeper.character(seat).id,
        round_,
        number=last.number + 1 if last else 1,
        phase="arrived" if keeper.place(seat) == CROWN else "starting",
        as_toad=keeper.sheet(seat).toad_turns > 0,
        extra_turns=extra_turns,
    )
    keeper.scoreboard = replace(keeper.scoreboard, turn=turn, cut_short=None, spells_cast=())
    keeper.spells_kept.clear()
    announce(keeper, why)
    drawing.end_events(keeper)
