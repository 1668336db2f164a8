"""The turn card. `step` names the state of the turn that a button was shown for."""

from typing import Literal

from bot.catalogue.cards import StatName
from bot.layout import PanelName
from bot.render.actions.action import Action
from bot.rules.play.turns.movement import Via

Relocation = Literal["other", "raft", "put", "stay"]
Crossing = Literal["fight", "evade", "strength", "craft"]


class TrackTurns(Action, verb="track"):
    game_id: int
    on: bool


class OpenPanel(Action, verb="panel"):
    game_id: int
    step: int
    panel: PanelName
    subject: str


class RollToMove(Action, verb="roll-move"):
    game_id: int
    step: int
    dice: int


class MoveTo(Action, verb="go"):
    game_id: int
    step: int
    place: str
    via: Via


class Relocate(Action, verb="relocate"):
    game_id: int
    step: int
    how: Relocation
    where: str  # A place, or the name of a menu of them.


class Cross(Action, verb="cross"):
    game_id: int
    step: int
    how: Crossing


class UseOffer(Action, verb="offer"):
    game_id: int
    step: int
    offer: str
    choice: str


class FightFoe(Action, verb="fight"):
    game_id: int
    step: int
    stat: StatName


class Attack(Action, verb="attack"):
    game_id: int
    step: int
    defender: int
    psychic: bool


class Bribe(Action, verb="bribe"):
    game_id: int
    step: int
    menu: int


class RollDice(Action, verb="roll"):
    game_id: int
    step: int
    count: int


class GiveUpFollower(Action, verb="give-up"):
    game_id: int
    step: int


class FinishQuest(Action, verb="quest-done"):
    game_id: int
    step: int


class AddExtraTurn(Action, verb="extra-turn"):
    game_id: int
    step: int


class HandOnTurn(Action, verb="hand-on"):
    game_id: int
    step: int


class EndTurn(Action, verb="end-turn"):
    game_id: int
    step: int


class TakeBack(Action, verb="take-back"):
    game_id: int
    number: int  # Of the press.
