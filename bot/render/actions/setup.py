"""Answering questions and picking characters. With `acting`, the host presses for someone else."""

from bot.render.actions.action import Action


class Answer(Action, verb="answer"):
    game_id: int
    key: str
    acting: bool
    choice: str


class KeepEndings(Action, verb="keep"):
    game_id: int
    key: str
    acting: bool


class OpenMenus(Action, verb="choose"):
    game_id: int
    key: str
    acting: bool


class CloseMenus(Action, verb="close-menus"):
    game_id: int
    key: str
    acting: bool


class MarkChoices(Action, verb="mark"):
    game_id: int
    key: str
    acting: bool
    menu: int


class ConfirmChoices(Action, verb="remove"):
    game_id: int
    key: str
    acting: bool


class ConfirmAnswer(Action, verb="reveal"):
    """An answer that sets off the reveal."""

    game_id: int
    key: str
    acting: bool
    choices: str  # Joined by commas.


class ShowHand(Action, verb="hand"):
    game_id: int


class Pick(Action, verb="pick"):
    game_id: int
    seat: int
    character: str
    confirmed: bool


class PickBlind(Action, verb="blind"):
    game_id: int
    seat: int


class ShowChecklist(Action, verb="checklist"):
    game_id: int


class ShowOtherRules(Action, verb="other-rules"):
    game_id: int  # 0 outside any game.
