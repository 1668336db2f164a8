"""Defines the stored state of play. The Scoreboard is public, and the rest of Play is not."""

from dataclasses import dataclass, field

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Pile
from bot.rules.play.cards.spell_deck import SpellDeck
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import OtherRule, Undone
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.turn import Turn

TABLE = "table"  # Cards that affect everyone lie in this pile. Those with no known space lie in "table.<last owner>".


@dataclass(frozen=True)
class CutShort:
    """Keeps a turn that was ended by a death or a departure, in case that is undone."""

    turn: Turn
    missed: tuple[int, ...]  # These seats missed a turn when play passed on.
    following: Turn  # This is the next turn, as it was when it began.


@dataclass(frozen=True)
class Scoreboard:
    # Only changed sheets are stored. The key is the character, so an undone death finds its old sheet.
    sheets: dict[str, Sheet] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)  # The key is a place's key, or begins with TABLE.
    cards_numbered: int = 0
    owed: tuple[Owed, ...] = ()  # This queue has the most urgent item first.
    turn: Turn | None = None  # The turn is kept while tracking is off, so that it can go on later.
    cut_short: CutShort | None = None
    roamers: dict[Roamer, Place] = field(default_factory=dict)  # A figure is listed once it has left its start.
    night: bool = False
    omens_turned: int = 0
    wounds: int = 0  # The ending's boss has lost this many lives.
    spells_cast: tuple[str, ...] = ()  # A fight names these recent Spells, to say that it does not count them.
    recalled: tuple[OtherRule, ...] = ()  # The players have been reminded of these rules.
    counters_on_table: bool = False  # The players use real counters, so the bot does not count for them.
    tracking: bool = False
    dealing_spells: bool = False
    fights_won: dict[int, int] = field(default_factory=dict)  # The key is a seat.
    # An undo does not change `throws_numbered` or `dice`.
    throws_numbered: int = 0
    dice: dict[int, tuple[int, int]] = field(default_factory=dict)  # Each seat has its count of dice and their sum.


@dataclass(frozen=True)
class SeenDie:
    seat: int
    purpose: str
    face: int


@dataclass(frozen=True)
class Checkpoint:
    """Keeps the state from before one press, so that the press can be undone."""

    by: int
    events: tuple[int, int]  # These are the log index of the press's first event, and its number of events.
    scoreboard: Scoreboard  # This has only the sheets and piles that the press changed.
    dice: tuple[SeenDie, ...] = ()
    spent: tuple[tuple[str, str], ...] = ()  # Each pair is a character and a Spell that it cast or discarded.
    spells_won: tuple[int, ...] = ()  # A result dealt a Spell to these seats.
    what: Undone | None = None


@dataclass(frozen=True)
class Play:
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    spells: SpellDeck | None = None
    checkpoints: tuple[Checkpoint, ...] = ()
    presses: int = 0
    taken_back: tuple[SeenDie, ...] = ()  # These dice were undone, and each comes up again at the same kind of roll.
    spells_kept: tuple[int, ...] = ()  # These seats kept a Spell through an undo, so a redo deals them no other.
