"""These buttons, menus and forms manage a game at any stage, and record its result."""

from collections.abc import Iterable
from typing import ClassVar

from bot.render.actions.action import Action, GameAction
from bot.rules.setup.phases.deal import MOST_PLAYERS


def pack_seats(seats: Iterable[int]) -> int:
    """Packs seat numbers into one integer (a bit for each seat), so that a button's id can list the winners."""
    return sum(1 << seat for seat in seats)


def unpack_seats(packed: int) -> list[int]:
    return [seat for seat in range(MOST_PLAYERS) if packed & (1 << seat)]


class Dismiss(Action, verb="dismiss"):
    pass


class MoveHere(GameAction, verb="move"):
    pass


class Cancel(GameAction, verb="cancel"):
    pass


class Undo(GameAction, verb="undo"):
    moment: int


class ConfirmUndo(GameAction, verb="undo-confirmed"):
    moment: int


class DealAgain(GameAction, verb="deal-again"):
    NOBODY: ClassVar[int] = -1

    without: int  # This is the index in `Game.people` of the person to leave out of the new deal.


class LeaveGame(GameAction, verb="leave-game"):
    player: int
    with_guests: bool


class GiveSeat(GameAction, verb="give-seat"):
    player: int
    to_user: int
    with_guests: bool


class ReachCrown(GameAction, verb="crown-from"):
    seat: int
    record_length: int
    place: str  # This is the character's space when the button was shown. It is empty if the space was unknown.


class ReportDeath(GameAction, verb="died"):
    seat: int
    character: str


class ChooseWinners(GameAction, verb="winners"):
    pass


class NoWinner(GameAction, verb="no-winner"):
    correcting: bool


class Finish(GameAction, verb="finish"):
    winners: int


class CorrectWinners(GameAction, verb="correct-winners"):
    pass


class CorrectResult(GameAction, verb="correct-result"):
    winners: int


class OfferStrike(GameAction, verb="strike"):
    pass


class Strike(GameAction, verb="strike-confirmed"):
    pass
