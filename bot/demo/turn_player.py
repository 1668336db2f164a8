"""Plays a seat turn by turn, by reading the card. It leaves the Portal and the Crown to the people at the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random

from bot.demo.autoplayer import Component, Move, action_of, controls
from bot.render.actions.action import Action
from bot.render.actions.dice import Accept, KeepRoll, RollArmor, SpendFate, TakeSpoils
from bot.render.actions.sheets import EditSheet, GainCard, LoseLastLife, PickUp
from bot.render.actions.turns import (
    Attack,
    Cross,
    EndTurn,
    FightFoe,
    GiveUpFollower,
    MoveTo,
    OpenPanel,
    Relocate,
    RollToMove,
    UseOffer,
)
from bot.rules.play.turns.moving import CROWN

_OPTIONS_READ = 6  # From the top of a menu, where the foes are weak enough to beat.


@dataclass(frozen=True)
class Habit:
    kind: type[Action]
    chance: float = 1
    only: Mapping[str, object] = field(default_factory=dict)  # Values that the action's fields must have.
    never: Mapping[str, object] = field(default_factory=dict)

    def fits(self, action: Action) -> bool:
        values = vars(action).items()
        return self.only.items() <= values and values.isdisjoint(self.never.items())


_LIGHT_FATE = Habit(SpendFate, 0.08, only={"light": True, "side": 0})
_DEFENDING = (Habit(TakeSpoils, never={"spoils": "nothing"}), Habit(RollArmor), Habit(Accept))
_ATTACKING = (_LIGHT_FATE, Habit(KeepRoll), *_DEFENDING)
# Whatever can be refused, such as a fight for a character with unknown values, is left to chance, so the turn ends.
_ON_OWN_TURN = (
    _LIGHT_FATE,
    Habit(RollArmor),
    Habit(Accept, 0.9),
    Habit(GiveUpFollower),
    Habit(Relocate, only={"where": "outer"}),
    Habit(FightFoe, 0.9),
    Habit(GainCard, 0.35),
    Habit(EditSheet, 0.2),
    Habit(RollToMove),
    Habit(MoveTo, never={"via": "portal", "place": CROWN.key}),
    Habit(Cross, 0.9, never={"how": "evade"}),
    Habit(PickUp, 0.8),
    Habit(Attack, 0.6),
    Habit(UseOffer, 0.9),
    Habit(OpenPanel, 0.5, only={"panel": "offer"}),
    Habit(OpenPanel, 0.2, only={"panel": "fight"}),
    Habit(OpenPanel, 0.15, only={"panel": "gain"}),
    Habit(EndTurn),
    Habit(OpenPanel, only={"panel": "none"}),
)


def play(content: str, rows: list[Component], mention: str, name: str, luck: Random) -> Move | None:
    """This player's next press on a turn card or a throw. Between characters it may turn out to be the other's."""
    for death in controls(rows, LoseLastLife):
        if death["label"].startswith(name):
            return Move(death["custom_id"])
    if content.startswith(mention) and _is_turn_card(rows):
        in_a_duel = content.count("<@") > 1
        return _by_habit((*_ATTACKING, *_ON_OWN_TURN) if in_a_duel else _ON_OWN_TURN, rows, luck)
    return _by_habit(_DEFENDING, rows, luck) if mention in content else None


def is_defender(content: str, rows: list[Component], mention: str) -> bool:
    return _is_turn_card(rows) and mention in content and not content.startswith(mention)


def _is_turn_card(rows: list[Component]) -> bool:
    return bool(controls(rows, EndTurn, OpenPanel))


def _by_habit(habits: Iterable[Habit], rows: list[Component], luck: Random) -> Move | None:
    offered = [(action_of(control), control) for control in controls(rows, Action)]
    for habit in habits:
        fitting = [control for action, control in offered if isinstance(action, habit.kind) and habit.fits(action)]
        if fitting and luck.random() < habit.chance:
            control = luck.choice(fitting)
            options = control.get("options", [])[:_OPTIONS_READ]
            return Move(control["custom_id"], [luck.choice(options)["value"]] if options else None)
    return None
