"""Keeps the scoreboard in step with what is reported of the table: a death, a departure, the Crown, or an undo."""

from bot.rules.play.dice import rolls
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.spells import hands
from bot.rules.play.turns import moving, order
from bot.rules.setup.facts import CrownReached
from bot.rules.setup.table import Table


def follow(keeper: Scorekeeper, before: Table) -> None:
    """`keeper` has the table as it is now."""
    table, keeper.reversible = keeper.table, False
    gone = {seat for seat, character in before.characters.items() if table.characters.get(seat) != character}
    rolls.close_all(keeper, lambda throw: any(roller.seat in gone for roller in throw.rollers))
    for heir in set(before.played) - set(table.played):
        hands.put_back(keeper, heir)
        keeper.update(sheets={name: sheet for name, sheet in keeper.scoreboard.sheets.items() if name != heir})
    for fact in table.record[len(before.record) :]:
        if isinstance(fact, CrownReached) and fact.seat not in gone and keeper.turn:
            _arrive(keeper, fact.seat)
    for fact in before.record[len(table.record) :]:
        if isinstance(fact, CrownReached) and keeper.place(fact.seat) == moving.CROWN:
            keeper.update_figure(fact.seat, place=keeper.sheet(fact.seat).figure.came_from)
            if keeper.turn and keeper.turn.seat == fact.seat:
                keeper.update_turn(moved=False)
    if keeper.turn and keeper.turn.seat in gone:
        order.pass_on(keeper)


def _arrive(keeper: Scorekeeper, seat: int) -> None:
    if keeper.current.seat == seat:
        moving.land(keeper, moving.CROWN, "move")
    else:
        moving.put(keeper, seat, moving.CROWN)
