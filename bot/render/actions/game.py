"""These buttons, menus and forms manage a game at any stage, and record its result."""

from collections.abc import Iterable
from typing import ClassVar

from bot.render.actions.action import Action, GameAction
from bot.rules.setup.phases.deal import MOST_PLAYERS


def pack_seats(seats: Iterable[int]) -> int:
    """Packs seats into one bit each, so that a button's id can carry a choice of winners."""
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
    place: str  # This is where the figure stood when the button was shown, or empty if that was not known.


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
