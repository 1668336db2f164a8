"""The lobby and its options."""

from typing import Literal

from bot.render.actions.action import Action

RuleSource = Literal["base", "hammock"]
Preset = Literal["quick", "hammock", "none"]


class Join(Action, verb="join"):
    game_id: int


class SamePlayers(Action, verb="same-players"):
    game_id: int


class Leave(Action, verb="leave"):
    game_id: int


class ChooseBoxes(Action, verb="boxes"):
    game_id: int


class AllBoxes(Action, verb="all-boxes"):
    game_id: int


class Begin(Action, verb="begin"):
    game_id: int


class ShowOptions(Action, verb="options"):
    game_id: int


class ChooseRulings(Action, verb="rulings"):
    game_id: int


class ChooseRules(Action, verb="rules"):
    game_id: int
    source: RuleSource


class UsePreset(Action, verb="preset"):
    game_id: int
    preset: Preset


class LiftBans(Action, verb="lift-bans"):
    game_id: int


class LetBack(Action, verb="let-back"):
    game_id: int


class Rematch(Action, verb="rematch"):
    rematch_of: int
    new_characters: bool


class ReplaceGame(Action, verb="replace"):
    current: int
    rematch_of: int
    new_characters: bool
