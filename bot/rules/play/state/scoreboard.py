"""Defines what is stored for a game in play. Players may see everything in Scoreboard, but not the rest of Play."""

from dataclasses import dataclass, field

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Pile
from bot.rules.play.cards.spell_deck import SpellDeck
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import OtherRule, Undone
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.turn import Turn

TABLE = "table"  # This pile holds cards that affect everyone. Cards dropped at an unknown space go in "table.<owner>".


@dataclass(frozen=True)
class CutShort:
    """Stores a turn that ended because its character died or its player left, so that Undo can restore the turn."""

    turn: Turn
    missed: tuple[int, ...]  # These seats' missed turns were used up on the way to the next turn.
    following: Turn


@dataclass(frozen=True)
class Scoreboard:
    # A sheet is stored once it changes. The key is the character's id, so a revived character finds its old sheet.
    sheets: dict[str, Sheet] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)  # The key is a place's key, or begins with TABLE.
    cards_numbered: int = 0
    owed: tuple[Owed, ...] = ()  # These rolls and decisions are pending, with the most urgent first.
    turn: Turn | None = None  # The turn is kept while turn tracking is off, so that play can resume from it.
    cut_short: CutShort | None = None
    roamers: dict[Roamer, Place] = field(default_factory=dict)  # A figure is listed once it has first moved.
    night: bool = False
    omens_turned: int = 0
    wounds: int = 0  # The ending's boss has lost this many lives.
    spells_cast: tuple[str, ...] = ()  # A fight's message lists these recent Spells as not counted in the totals.
    recalled: tuple[OtherRule, ...] = ()  # The bot has already reminded the players of these rules.
    counters_on_table: bool = False  # If this is true, the players use physical counters and update them by hand.
    tracking: bool = False
    dealing_spells: bool = False
    fights_won: dict[int, int] = field(default_factory=dict)  # The key is a seat.
    # Undo leaves the next two fields alone, so that no roll's id is reused and the dice statistics stay complete.
    throws_numbered: int = 0
    dice: dict[int, tuple[int, int]] = field(default_factory=dict)  # A seat maps to (dice rolled, their total).


@dataclass(frozen=True)
class SeenDie:
    seat: int
    purpose: str
    face: int


@dataclass(frozen=True)
class Checkpoint:
    by: int
    events: tuple[int, int]  # The pair is the log index of the press's first event, and the number of its events.
    scoreboard: Scoreboard  # This copy holds only the sheets and piles that the press changed.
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
    taken_back: tuple[SeenDie, ...] = ()  # Undo cancelled these dice. A repeated roll shows the same faces.
    spells_kept: tuple[int, ...] = ()  # These seats kept a Spell after Undo, so repeating the step deals no more.
