"""Defines `Play`, which stores a game in progress. Players may see its `scoreboard`, but not its other fields."""

from dataclasses import dataclass, field

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Pile
from bot.rules.play.cards.spell_deck import SpellDeck
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import OtherRule, Undone
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.turn import Turn

# This is the key of the pile of cards that affect everyone, such as lasting Events.
# Cards that a character leaves on an unknown space go in a separate pile, with the key "table.<owner>".
TABLE = "table"


@dataclass(frozen=True)
class CutShort:
    """Stores a turn that ended because its character died or its player left, so that Undo can restore the turn."""

    turn: Turn
    missed: tuple[int, ...]  # These seats had to miss a turn, so they were skipped when play passed on.
    following: Turn


@dataclass(frozen=True)
class Scoreboard:
    # The key is a character's id, so that a revived character finds its old sheet. An unchanged sheet is not stored.
    sheets: dict[str, Sheet] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)  # A pile on the board is keyed by its `Place.key`.
    cards_numbered: int = 0
    owed: tuple[Owed, ...] = ()  # These rolls and decisions are pending, with the most urgent first.
    turn: Turn | None = None  # The turn is kept while turn tracking is off, so that play can resume from it.
    cut_short: CutShort | None = None
    roamers: dict[Roamer, Place] = field(default_factory=dict)  # This locates figures like the Reaper that have moved.
    night: bool = False
    omens_turned: int = 0
    wounds: int = 0  # The creature on the ending card has lost this many lives.
    spells_cast: tuple[str, ...] = ()  # These Spells were just cast. The bot warns that fight totals do not count them.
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
    events: tuple[int, int]  # This is (index of the first log entry, number of entries) for one button press.
    scoreboard: Scoreboard  # Undo restores this scoreboard, which omits the sheets and piles that did not change.
    dice: tuple[SeenDie, ...] = ()
    spent: tuple[tuple[str, str], ...] = ()  # Each pair is a character and a Spell that it cast or discarded.
    spells_won: tuple[int, ...] = ()  # The button press dealt a Spell to each of these seats.
    what: Undone | None = None


@dataclass(frozen=True)
class Play:
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    spells: SpellDeck | None = None
    checkpoints: tuple[Checkpoint, ...] = ()
    presses: int = 0
    taken_back: tuple[SeenDie, ...] = ()  # These dice were undone. Rolling them again gives the same results.
    # Undo cannot take back a Spell that was dealt. These seats kept such a Spell, so the bot skips their next draw.
    spells_kept: tuple[int, ...] = ()
