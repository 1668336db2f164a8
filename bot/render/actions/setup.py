"""These actions answer the setup's questions and pick characters."""

from bot.render.actions.action import Action, GameAction


class _QuestionAction(GameAction):
    key: str
    acting: bool  # This is true when the host answers for someone else.


class Answer(_QuestionAction, verb="answer"):
    choice: str  # This is empty when the player is asked to remove an ending card and presses “Keep them all”.


class OpenMenus(_QuestionAction, verb="choose"):
    pass


class CloseMenus(_QuestionAction, verb="close-menus"):
    pass


class MarkChoices(_QuestionAction, verb="mark"):
    menu: int


class ConfirmChoices(_QuestionAction, verb="remove"):
    pass


class ConfirmAnswer(_QuestionAction, verb="reveal"):
    """Confirms an answer that will cause the characters to be revealed."""

    choices: str  # This holds the chosen options, joined by commas.


class ShowHand(GameAction, verb="hand"):
    pass


class Pick(GameAction, verb="pick"):
    seat: int
    character: str
    confirmed: bool


class PickBlind(GameAction, verb="blind"):
    seat: int


class ShowChecklist(GameAction, verb="checklist"):
    pass


class ShowOtherRules(Action, verb="other-rules"):
    game_id: int  # This is 0 if the button does not belong to a game.
