"""Answering ahead. A key names one of a seat's questions, or its pick."""

from bot.render.actions.action import Action


class OpenAhead(Action, verb="ahead"):
    game_id: int


class ShowAhead(Action, verb="ahead-show", repeats=True):
    game_id: int
    seat: int
    key: str


class FinishAhead(Action, verb="ahead-done"):
    game_id: int


class AnswerAhead(Action, verb="ahead-answer"):
    game_id: int
    seat: int
    key: str
    choice: str


class KeepAhead(Action, verb="ahead-keep"):
    game_id: int
    seat: int
    key: str


class MarkAhead(Action, verb="ahead-mark"):
    game_id: int
    seat: int
    key: str
    menu: int


class RankAhead(Action, verb="ahead-rank"):
    game_id: int
    seat: int
    key: str


class PickAhead(Action, verb="ahead-pick"):
    game_id: int
    seat: int
    character: str


class OpenTypeInAhead(Action, verb="ahead-open-type-in"):
    game_id: int
    seat: int
    key: str
    card: str


class TypeInAhead(Action, verb="ahead-type-in"):
    game_id: int
    seat: int
    key: str
    card: str


class ClearAhead(Action, verb="ahead-clear"):
    game_id: int
    seat: int
    key: str
