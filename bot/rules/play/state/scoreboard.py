"""The state of play: the scoreboard that everyone may see, and beside it what they may not."""

from dataclasses import dataclass, field

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Pile
from bot.rules.play.cards.spell_deck import SpellDeck
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import OtherRule, Undone
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.turn import Turn

TABLE = "table"  # The pile of what affects everyone. What has no space to lie on is in "table.<its last owner>".


@dataclass(frozen=True)
class CutShort:
    """A turn that a death or a departure ended, kept in case that is undone."""

    turn: Turn
    missed: tuple[int, ...]  # The seats that missed a turn as it passed on.
    following: Turn  # As it began.


@dataclass(frozen=True)
class Scoreboard:
    # By character, and only those that have been changed. So a death opens a new sheet, and its undo finds the old one.
    sheets: dict[str, Sheet] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)  # By a place's key, or on the table.
    cards_numbered: int = 0
    owed: tuple[Owed, ...] = ()  # The most pressing first.
    turn: Turn | None = None  # Kept while tracking is off.
    cut_short: CutShort | None = None
    roamers: dict[Roamer, Place] = field(default_factory=dict)  # Those that have left their start.
    night: bool = False
    omens_turned: int = 0
    wounds: int = 0  # Of the ending's boss.
    spells_cast: tuple[str, ...] = ()  # Lately, so that a fight can say that it does not count them.
    recalled: tuple[OtherRule, ...] = ()
    counters_on_table: bool = False
    tracking: bool = False
    dealing_spells: bool = False
    fights_won: dict[int, int] = field(default_factory=dict)  # By seat.
    # An undo leaves these two alone.
    throws_numbered: int = 0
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
    scoreboard: Scoreboard  # With only the sheets and piles that it changed.
    dice: tuple[SeenDie, ...] = ()
    spent: tuple[tuple[str, str], ...] = ()  # Each Spell that went face up, with the character that held it.
    spells_won: tuple[int, ...] = ()  # The seats that a result dealt a Spell to.
    what: Undone | None = None


@dataclass(frozen=True)
class Play:
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    spells: SpellDeck | None = None
    checkpoints: tuple[Checkpoint, ...] = ()
    presses: int = 0
    taken_back: tuple[SeenDie, ...] = ()  # Each comes up again at that seat's next such roll.
    spells_kept: tuple[int, ...] = ()  # Through an undo, so that the same result does not deal these seats another.
