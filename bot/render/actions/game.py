"""Running a game at any stage, and its result."""

from typing import ClassVar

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


class DealAgain(Action, verb="deal-again"):
    NOBODY: ClassVar[int] = -1

    game_id: int
    without: int  # A place among the game's people, as is `player` below: in a lobby, seats change their numbers.


class LeaveGame(Action, verb="leave-game"):
    game_id: int
    player: int
    with_guests: bool


class GiveSeat(Action, verb="give-seat"):
    game_id: int
    player: int
    to_user: int
    with_guests: bool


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
