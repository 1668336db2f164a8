"""What happens in play, for the log. Each is public, and is stored under its `kind`.

`by` is a place in the game's list of people.
"""

from dataclasses import field
from typing import Literal

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Trophy
from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Counter
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.reasons import Reasons
from bot.rules.tagged import Tagged

Change = Literal[
    "good",
    "neutral",
    "evil",
    "toad",
    "toad-turn",
    "toad-over",
    "values",
    "misses",
    "misses-less",
    "quest",
    "quest-over",
]
Switch = Literal["turns", "spells", "night", "counters-on-table"]
Why = Literal["in-order", "extra", "handed-on", "resumed"]
# Forever Talisman's own, each by its topic's id.
OtherRule = Literal[
    "no-interrupting",
    "feral-hunger",
    "valkyrie-resurrect",
    "lycanthropes-battle-royale",
    "passing-cards",
    "missed-turns",
    "total-law",
]


class Switched(Tagged, kind="switched"):
    by: int
    what: Switch
    on: bool


class TurnBegan(Tagged, kind="turn"):
    seat: int
    character: str
    round: int
    why: Why = "in-order"


class TurnMissed(Tagged, kind="turn-missed"):
    seat: int


class ExtraTurn(Tagged, kind="extra-turn"):
    seat: int


How = Literal["move", "stay", "raft", "teleport", "other", "sent", "put"]


class Moved(Tagged, kind="moved"):
    seat: int
    to: Place
    how: How
    throw: Throw | None = None
    by: int | None = None  # Unless it was the seat's holder.
    name: str = ""  # The place's exact one at the time, since Terrain can change it.


class Thrown(Tagged, kind="thrown"):
    """A throw that has come to stand."""

    throw: Throw


class Attacked(Tagged, kind="attacked"):
    seat: int
    defender: int


class RoamerMoved(Tagged, kind="roamer-moved"):
    seat: int | None  # Who moved it, unless it was only put right.
    figure: Roamer
    name: str  # The name of the space that it came to, or empty if that is not known.
    roll: int = 0


Handling = Literal["drew", "laid", "ditched", "left", "took", "equipped", "removed", "moved", "ended"]


class CardsMoved(Tagged, kind="cards-moved"):
    """To or from a space or the table."""

    seat: int | None
    how: Handling
    cards: tuple[str, ...]
    gold: int = 0
    where: str = ""  # A place's name, or empty for the table.
    by: int | None = None  # Unless it was the seat's holder.


class BossWounded(Tagged, kind="boss-wounded"):
    name: str
    lives: int  # Left.


class OmenTurned(Tagged, kind="omen-turned"):
    by: int
    turned: int  # How many have been, this one included.


class Recalled(Tagged, kind="recalled"):
    rule: OtherRule


class Hinted(Tagged, kind="hinted"):
    """The character has gained something that its ability rewards."""

    character: str


class Skipped(Tagged, kind="skipped"):
    owed: Owed
    by: int | None = None  # Unless it was the holder of the seat that owed it.


class OfferApplied(Tagged, kind="offer-applied"):
    """A cost or a gift that involves no dice. It names the cause of the change to the sheet that follows."""

    source: str
    offer: str


Stage = Literal["character", "sentinel", "portal", "draw"]


class LeftUndone(Tagged, kind="left-undone"):
    """The compulsory steps that were left when a visit ended."""

    seat: int
    enemies: tuple[str, ...]
    offers: tuple[str, ...]  # These are their labels.
    cards: tuple[str, ...] = ()  # These had to be taken.
    stages: tuple[Stage, ...] = ()


class Overruled(Tagged, kind="overruled"):
    """Do it anyway."""

    by: int
    reasons: Reasons


class Revived(Tagged, kind="revived"):
    """A death has been undone. Some of what it cost may have left the game since."""

    seat: int
    cards_missing: int
    gold_missing: int


class SheetChanged(Tagged, kind="sheet"):
    seat: int
    by: int | None  # Unless it was the seat's holder.
    counters: dict[Counter, tuple[int, int]] = field(default_factory=dict)  # Each before and after.
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    trophies_gained: tuple[Trophy, ...] = ()
    trophies_lost: tuple[Trophy, ...] = ()
    changes: tuple[Change, ...] = ()


class NotApplied(Tagged, kind="not-applied"):
    """A result that a limit of the rules kept off a sheet."""

    seat: int
    reasons: Reasons


class SpellMoved(Tagged, kind="spell"):
    seat: int
    how: Literal["cast", "discarded", "drew", "gave", "took", "showed"]
    spell: str | None = None  # Only where it goes face up.
    other: int | None = None  # Its target, or whoever it passes to or from.


Undone = Literal[
    "spell",
    "omen",
    "attack",
    "move",
    "cards",
    "result",
    "skip",
    "sheet",
    "roll",
    "bribe",
    "quest",
    "draw",
    "spell-draw",
    "cast",
]


class TakenBack(Tagged, kind="taken-back"):
    by: int
    events: tuple[int, int]  # The first in the log, and how many.
    dice: bool  # Whether that press had rolled any.
    ended_turn: bool
    spell_stays: bool = False
    what: Undone | None = None
    faces: tuple[int, ...] = ()  # The log keeps those dice, since they may never be rolled again.


PlayEvent = (
    Switched
    | TurnBegan
    | TurnMissed
    | ExtraTurn
    | Moved
    | Thrown
    | Attacked
    | RoamerMoved
    | CardsMoved
    | BossWounded
    | OmenTurned
    | Recalled
    | Hinted
    | Skipped
    | OfferApplied
    | LeftUndone
    | Overruled
    | Revived
    | SheetChanged
    | NotApplied
    | SpellMoved
    | TakenBack
)
