"""Defines what is stored for a game in play. Scoreboard is public, but Play's other fields must stay secret."""

from dataclasses import dataclass, field

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Pile
from bot.rules.play.cards.spell_deck import SpellDeck
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import OtherRule, Undone
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.turn import Turn

TABLE = "table"  # This pile's cards affect everyone. The pile "table.<owner>" holds cards left on an unknown space.


@dataclass(frozen=True)
class CutShort:
    """Stores a turn that ended because its character died or its player left, so that Undo can restore the turn."""

    turn: Turn
    missed: tuple[int, ...]  # These seats missed a turn between `turn` and `following`.
    following: Turn


@dataclass(frozen=True)
class Scoreboard:
    # Sheets are keyed by character id, so a revived character finds its old sheet. An unchanged sheet is not stored.
    sheets: dict[str, Sheet] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)  # Each key is a `Place.key`, or else starts with TABLE.
    cards_numbered: int = 0
    owed: tuple[Owed, ...] = ()  # These rolls and decisions are pending, with the most urgent first.
    turn: Turn | None = None  # The turn is kept while turn tracking is off, so that play can resume from it.
    cut_short: CutShort | None = None
    roamers: dict[Roamer, Place] = field(default_factory=dict)  # A figure, such as the Reaper, is added when it moves.
    night: bool = False
    omens_turned: int = 0
    wounds: int = 0  # The ending's boss has lost this many lives.
    spells_cast: tuple[str, ...] = ()  # These Spells were just cast. A fight warns that its totals ignore them.
    recalled: tuple[OtherRule, ...] = ()  # The bot has already reminded the players of these rules.
    counters_on_table: bool = False  # If this is true, the players use physical counters and update them by hand.
    tracking: bool = False
    dealing_spells: bool = False
    fights_won: dict[int, int] = field(default_factory=dict)
    # Undo leaves the next two fields alone, so that no roll's id is reused and the dice statistics stay complete.
    throws_numbered: int = 0
    dice: dict[int, tuple[int, int]] = field(default_factory=dict)  # Each seat maps to (number of dice, their total).


@dataclass(frozen=True)
class SeenDie:
    seat: int
    purpose: str
    face: int


@dataclass(frozen=True)
class Checkpoint:
    by: int
    events: tuple[int, int]  # The button press logged these events, given as (index of the first, how many).
    scoreboard: Scoreboard  # This is the state before the press. Sheets and piles that did not change are left out.
    dice: tuple[SeenDie, ...] = ()
    spent: tuple[tuple[str, str], ...] = ()  # Each pair is a character and a Spell that it cast or discarded.
    spells_won: tuple[int, ...] = ()  # The press dealt a Spell to each of these seats.
    what: Undone | None = None


@dataclass(frozen=True)
class Play:
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    spells: SpellDeck | None = None
    checkpoints: tuple[Checkpoint, ...] = ()
    presses: int = 0
    taken_back: tuple[SeenDie, ...] = ()  # These dice were undone. Rolling them again gives the same results.
    spells_kept: tuple[int, ...] = ()  # These seats kept a Spell from an undone press, so redoing it deals them none.
