"""The state of play: the scoreboard that everyone may see, and beside it what they may not."""

from dataclasses import dataclass, field, replace

from bot.rules.play.dice.throws import Throw
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.spells.deck import SpellDeck
from bot.rules.play.turns.turn import Turn


@dataclass(frozen=True)
class CutShort:
    """A turn that a death or a departure ended, kept in case that is undone."""

    turn: Turn
    missed: tuple[int, ...]  # The seats that missed a turn as it passed on.
    next_step: int  # At which the next turn began.


@dataclass(frozen=True)
class Scoreboard:
    # By character, and only those that have been changed. So a death opens a new sheet, and its undo finds the old one.
    sheets: dict[str, Sheet] = field(default_factory=dict)
    night: bool = False
    counters_on_table: bool = False
    tracking: bool = False
    turn: Turn | None = None  # Kept while tracking is off.
    cut_short: CutShort | None = None
    dealing_spells: bool = False
    fights_won: dict[int, int] = field(default_factory=dict)  # By seat.
    # An undo leaves these two alone.
    throws: tuple[Throw, ...] = ()  # Those with a message of their own, oldest first.
    dice: dict[int, tuple[int, int]] = field(default_factory=dict)  # How many each seat has rolled, and their sum.


@dataclass(frozen=True)
class SeenDie:
    seat: int
    purpose: str
    face: int


@dataclass(frozen=True)
class Checkpoint:
    """What one press changed, as it was before."""

    by: int
    events: tuple[int, int]  # The first of its events in the log, and how many.
    scoreboard: Scoreboard
    spells: SpellDeck | None
    dice: tuple[SeenDie, ...]


@dataclass(frozen=True)
class Play:
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    spells: SpellDeck | None = None
    checkpoints: tuple[Checkpoint, ...] = ()
    presses: int = 0
    taken_back: tuple[SeenDie, ...] = ()  # Each comes up again at that seat's next such roll.

    def without_closed_throws(self) -> "Play":
        """A closed throw is kept only until its message has lost its buttons."""
        still_open = tuple(throw for throw in self.scoreboard.throws if not throw.closed)
        return replace(self, scoreboard=replace(self.scoreboard, throws=still_open))
