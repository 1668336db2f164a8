"""Running a game at any stage, and its result."""

from collections.abc import Iterable
from typing import ClassVar

from bot.render.actions.action import Action
from bot.rules.setup.phases.deal import MOST_PLAYERS


def pack_seats(seats: Iterable[int]) -> int:
    """One bit for each seat, so that a button's id can carry a choice of winners."""
    return sum(1 << seat for seat in seats)


def unpack_seats(packed: int) -> list[int]:
    return [seat for seat in range(MOST_PLAYERS) if packed & (1 << seat)]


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


class ReachCrown(Action, verb="crown-from"):
    game_id: int
    seat: int
    record_length: int
    place: str  # Where the figure stood when this was offered, if that was known.


class ReportDeath(Action, verb="died"):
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


class CorrectWinners(Action, verb="correct-winners"):
    game_id: int


class OfferNoWinners(Action, verb="correct-to-nobody"):
    game_id: int


class CorrectResult(Action, verb="correct-result"):
    game_id: int
    winners: int


class OfferStrike(Action, verb="strike"):
    game_id: int


class Strike(Action, verb="strike-confirmed"):
    game_id: int
