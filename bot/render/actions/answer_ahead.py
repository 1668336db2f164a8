"""These actions let a player answer the setup's questions in advance."""

from bot.render.actions.action import GameAction


class _AheadAction(GameAction):
    seat: int
    key: str  # This says what is being answered in advance: a setup question, or the choice of character.


class OpenAhead(GameAction, verb="ahead"):
    pass


class ShowAhead(_AheadAction, verb="ahead-show", repeats=True):
    pass


class FinishAhead(GameAction, verb="ahead-done"):
    pass


class AnswerAhead(_AheadAction, verb="ahead-answer"):
    choice: str  # This is empty when the answer comes from a menu, or when the player removes no ending card.


class MarkAhead(_AheadAction, verb="ahead-mark"):
    menu: int


class ClearAhead(_AheadAction, verb="ahead-clear"):
    pass
