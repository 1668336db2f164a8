"""Records what can happen after the setup: a character reaches the Crown or dies, or a player leaves."""

from dataclasses import replace

from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached, Died, Left
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.phases.endings import hidden_ending
from bot.rules.setup.state import Setup
from bot.rules.setup.table import VOID, Table


def reach_crown(setup: Setup, seat: int) -> Setup:
    character = _living(setup.table, seat)
    if setup.table.latest(CrownReached) and not setup.table.face_down:
        raise Refusal("The Crown has been reached already, and there is no hidden ending to reveal.")
    ending = hidden_ending(setup)
    setup = setup.after(CrownReached(seat, ending))
    return setup.after(Died(seat, character, "void")) if ending == VOID else setup


def die(setup: Setup, seat: int) -> Setup:
    table = setup.table
    character = _living(table, seat)
    if "bloodbath" in rules_in_force(table):
        return setup.after(Died(seat, character, "bloodbath"))
    if table.latest(CrownReached):
        return setup.after(Died(seat, character, "crown"))
    played = table.played
    heir = next((heir for heir in setup.face_down.heirs if heir not in played), None)
    return setup.after(Died(seat, character, "replaced" if heir else "empty-deck", heir))


def leave(setup: Setup, seat: int) -> Setup:
    return setup.after(Left(seat, _living(setup.table, seat)))


def last_report(table: Table) -> Died | Left | CrownReached | None:
    """Returns the death, exit or Crown arrival to undo, if any. Revealing the hidden ending cannot be undone."""
    match last := table.record[-1]:
        case Died(outcome=outcome) if outcome != "void":
            return last
        case Left() | CrownReached(turned_over=None):
            return last
    return None


def take_back(setup: Setup) -> Setup:
    """Undoes the latest event. Undoing a death puts the replacement character back on top of the deck."""
    return replace(setup, table=replace(setup.table, record=setup.table.record[:-1]))


def _living(table: Table, seat: int) -> str:
    if seat not in table.characters:
        raise Refusal("That player is out of the game.")
    return table.characters[seat]
