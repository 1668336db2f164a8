"""These actions belong to the lobby and its options."""

from typing import Literal

from bot.render.actions.action import Action, GameAction

RuleSource = Literal["base", "hammock"]
Preset = Literal["quick", "hammock", "none"]


class Join(GameAction, verb="join"):
    pass


class SamePlayers(GameAction, verb="same-players"):
    pass


class Leave(GameAction, verb="leave"):
    pass


class ChooseBoxes(GameAction, verb="boxes"):
    pass


class AllBoxes(GameAction, verb="all-boxes"):
    pass


class Begin(GameAction, verb="begin"):
    pass


class ShowOptions(GameAction, verb="options"):
    pass


class ChooseRulings(GameAction, verb="rulings"):
    pass


class ChooseRules(GameAction, verb="rules"):
    source: RuleSource


class UsePreset(GameAction, verb="preset"):
    preset: Preset


class LiftBans(GameAction, verb="lift-bans"):
    pass


class LetBack(GameAction, verb="let-back"):
    pass


class Rematch(Action, verb="rematch"):
    rematch_of: int
    new_characters: bool


class ReplaceGame(Action, verb="replace"):
    current: int
    rematch_of: int
    new_characters: bool
