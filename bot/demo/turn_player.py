"""Plays a seat turn by turn, by reading the card. It leaves the Portal and the Crown to the people at the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.demo.autoplayer import Component, Move, action_of, controls
from bot.render.actions.play import Choose, OpenPanel
from bot.rules.play.board.places import CROWN
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Choice, read_choice

# In order, each with its chance. Whatever is owed is certain to be answered, and the turn to be ended.
_HABITS: tuple[tuple[type[Choice], float], ...] = (
    (kinds.RecordDeath, 1),
    (kinds.SpendFate, 0.08),
    (kinds.UseTactic, 0.5),
    (kinds.Proceed, 1),
    (kinds.RollArmour, 1),
    (kinds.TakeSpoils, 1),
    (kinds.Accept, 1),
    (kinds.Settle, 1),
    (kinds.Put, 1),
    (kinds.RollToMove, 1),
    (kinds.Go, 1),
    (kinds.Cross, 0.9),
    (kinds.Attack, 0.6),
    (kinds.FightHere, 0.9),
    (kinds.Take, 0.9),
    (kinds.Draw, 0.75),
    (kinds.CashIn, 1),
    (kinds.Use, 0.8),
    (kinds.Buy, 0.4),
    (kinds.EndTurn, 1),
    (kinds.Skip, 1),
)
_STRONGEST_DRAWN = 6  # So that its Enemies can be beaten.


@dataclass(frozen=True)
class _Offered:
    choice: Choice
    move: Move


def play(content: str, rows: list[Component], mention: str, luck: Random) -> Move | None:
    """This player's next press, if the message calls on them first."""
    if not content.startswith(mention):
        return None
    offered = [one for one in _offered(rows) if _would_take(one.choice)]
    for kind, chance in _HABITS:
        fitting = [one.move for one in offered if isinstance(one.choice, kind)]
        if fitting and luck.random() < chance:
            return luck.choice(fitting)
    back = (control for control in controls(rows, OpenPanel) if control.get("label") == "Back")
    return next((Move(control["custom_id"]) for control in back), None)


def _offered(rows: list[Component]) -> Iterator[_Offered]:
    for control in controls(rows, Choose):
        action = action_of(control)
        assert isinstance(action, Choose)
        if "options" not in control:
            yield _Offered(read_choice(action.choice), Move(control["custom_id"]))
        for option in control.get("options", ()):
            yield _Offered(read_choice(option["value"]), Move(control["custom_id"], [option["value"]]))


def _would_take(choice: Choice) -> bool:
    match choice:
        case kinds.Go(to, via):
            return to != CROWN.key and via not in ("portal", "end")
        case kinds.Settle(to) | kinds.Put(_, to):
            return to != CROWN.key and not to.startswith("inner")
        case kinds.SpendFate(light=light):
            return light
        case kinds.Cross(how):
            return how == "fight"
        case kinds.Draw(amount=amount):
            return amount <= _STRONGEST_DRAWN
    return True
