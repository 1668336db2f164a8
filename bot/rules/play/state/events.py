"""What happens in play, for the log. Each is public, and is stored under its `kind`.

`by` is a place in the game's list of people.
"""

from dataclasses import dataclass, field
from typing import Literal

from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Trophy
from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Counter
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.reasons import Reasons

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


@dataclass(frozen=True)
class Switched:
    by: int
    what: Switch
    on: bool
    kind: Literal["switched"] = "switched"


@dataclass(frozen=True)
class TurnBegan:
    seat: int
    character: str
    round: int
    why: Why = "in-order"
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True)
class TurnMissed:
    seat: int
    kind: Literal["turn-missed"] = "turn-missed"


@dataclass(frozen=True)
class ExtraTurn:
    seat: int
    kind: Literal["extra-turn"] = "extra-turn"


How = Literal["move", "stay", "raft", "teleport", "other", "sent", "put"]


@dataclass(frozen=True)
class Moved:
    seat: int
    to: Place
    how: How
    throw: Throw | None = None
    by: int | None = None  # Unless it was the seat's holder.
    name: str = ""  # The place's exact one at the time, since Terrain can change it.
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Thrown:
    """A throw that has come to stand."""

    throw: Throw
    kind: Literal["thrown"] = "thrown"


@dataclass(frozen=True)
class Attacked:
    seat: int
    defender: int
    kind: Literal["attacked"] = "attacked"


@dataclass(frozen=True)
class RoamerMoved:
    seat: int | None  # Who moved it, unless it was only put right.
    figure: Roamer
    name: str  # The name of the space that it came to, or empty if that is not known.
    roll: int = 0
    kind: Literal["roamer-moved"] = "roamer-moved"


Handling = Literal["drew", "laid", "ditched", "left", "took", "equipped", "removed", "moved", "ended"]


@dataclass(frozen=True)
class CardsMoved:
    """To or from a space or the table."""

    seat: int | None
    how: Handling
    cards: tuple[str, ...]
    gold: int = 0
    where: str = ""  # A place's name, or empty for the table.
    by: int | None = None  # Unless it was the seat's holder.
    kind: Literal["cards-moved"] = "cards-moved"


@dataclass(frozen=True)
class BossWounded:
    name: str
    lives: int  # Left.
    kind: Literal["boss-wounded"] = "boss-wounded"


@dataclass(frozen=True)
class OmenTurned:
    by: int
    turned: int  # How many have been, this one included.
    kind: Literal["omen-turned"] = "omen-turned"


@dataclass(frozen=True)
class Recalled:
    rule: OtherRule
    kind: Literal["recalled"] = "recalled"


@dataclass(frozen=True)
class Hinted:
    """The character has gained something that its ability rewards."""

    character: str
    kind: Literal["hinted"] = "hinted"


@dataclass(frozen=True)
class Skipped:
    owed: Owed
    by: int | None = None  # Unless it was the holder of the seat that owed it.
    kind: Literal["skipped"] = "skipped"


@dataclass(frozen=True)
class OfferApplied:
    """A cost or a gift that involves no dice. It names the cause of the change to the sheet that follows."""

    source: str
    offer: str
    kind: Literal["offer-applied"] = "offer-applied"


Stage = Literal["character", "sentinel", "portal", "draw"]


@dataclass(frozen=True)
class LeftUndone:
    """The compulsory steps that were left when a visit ended."""

    seat: int
    enemies: tuple[str, ...]
    offers: tuple[str, ...]  # These are their labels.
    cards: tuple[str, ...] = ()  # These had to be taken.
    stages: tuple[Stage, ...] = ()
    kind: Literal["left-undone"] = "left-undone"


@dataclass(frozen=True)
class Overruled:
    """Do it anyway."""

    by: int
    reasons: Reasons
    kind: Literal["overruled"] = "overruled"


@dataclass(frozen=True)
class Revived:
    """A death has been undone. Some of what it cost may have left the game since."""

    seat: int
    cards_missing: int
    gold_missing: int
    kind: Literal["revived"] = "revived"


@dataclass(frozen=True)
class SheetChanged:
    seat: int
    by: int | None  # Unless it was the seat's holder.
    counters: dict[Counter, tuple[int, int]] = field(default_factory=dict)  # Each before and after.
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    trophies_gained: tuple[Trophy, ...] = ()
    trophies_lost: tuple[Trophy, ...] = ()
    changes: tuple[Change, ...] = ()
    kind: Literal["sheet"] = "sheet"


@dataclass(frozen=True)
class NotApplied:
    """A result that a limit of the rules kept off a sheet."""

    seat: int
    reasons: Reasons
    kind: Literal["not-applied"] = "not-applied"


@dataclass(frozen=True)
class SpellMoved:
    seat: int
    how: Literal["cast", "discarded", "drew", "gave", "took", "showed"]
    spell: str | None = None  # Only where it goes face up.
    other: int | None = None  # Its target, or whoever it passes to or from.
    kind: Literal["spell"] = "spell"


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


@dataclass(frozen=True)
class TakenBack:
    by: int
    events: tuple[int, int]  # The first in the log, and how many.
    dice: bool  # Whether that press had rolled any.
    ended_turn: bool
    spell_stays: bool = False
    what: Undone | None = None
    faces: tuple[int, ...] = ()  # The log keeps those dice, since they may never be rolled again.
    kind: Literal["taken-back"] = "taken-back"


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
