"""Running a game at any stage, and its result."""

from bot.render.actions.action import Action


class Dismiss(Action, verb="dismiss"):
    pass


class MoveHere(Action, verb="move"):
    game_id: int


class Cancel(Action, verb="cancel"):
    game_id: int


class Undo(Action, verb="undo"):
    game_id: int
    moment: int


class ConfirmUndo(Action, verb="undo-confirmed"):
    game_id: int
    moment: int


class ReachCrown(Action, verb="crown"):
    game_id: int
    seat: int
    record_length: int


class Die(Action, verb="died"):
    game_id: int
    seat: int
    character: str


class ChooseWinners(Action, verb="winners"):
    game_id: int


class NoWinner(Action, verb="no-winner"):
    game_id: int


class Finish(Action, verb="finish"):
    game_id: int
    winners: int
