"""What happens in play, for the log. Each is public, and is stored under its `kind`.

`by` is a place in the game's list of people.
"""

from dataclasses import dataclass, field
from typing import Literal

from bot.rules.play.dice.throws import Throw
from bot.rules.play.sheets.sheet import Trophy
from bot.rules.play.turns.movement import Place

Counter = Literal["strength", "craft", "lives", "light", "dark", "gold", "spells"]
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
Roamer = Literal["reaper", "werewolf"]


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


How = Literal["move", "stay", "raft", "other", "sent", "put"]


@dataclass(frozen=True)
class Moved:
    seat: int
    to: Place
    how: How
    throw: Throw | None = None
    by: int | None = None  # Unless it was the seat's holder.
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Thrown:
    """A throw that has come to stand."""

    throw: Throw
    on_card: bool
    kind: Literal["thrown"] = "thrown"


@dataclass(frozen=True)
class Attacked:
    seat: int
    defender: int
    kind: Literal["attacked"] = "attacked"


@dataclass(frozen=True)
class FigureRolledFor:
    seat: int
    figure: Roamer
    die: int
    night: bool
    kind: Literal["figure-rolled-for"] = "figure-rolled-for"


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
    why: str
    kind: Literal["not-applied"] = "not-applied"


@dataclass(frozen=True)
class SpellMoved:
    seat: int
    how: Literal["cast", "discarded", "drew", "gave", "took", "showed"]
    spell: str | None = None  # Only where it goes face up.
    other: int | None = None
    kind: Literal["spell"] = "spell"


@dataclass(frozen=True)
class TakenBack:
    by: int
    events: tuple[int, int]  # The first in the log, and how many.
    dice: bool  # Whether that press had rolled any.
    ended_turn: bool
    kind: Literal["taken-back"] = "taken-back"


PlayEvent = (
    Switched
    | TurnBegan
    | TurnMissed
    | ExtraTurn
    | Moved
    | Thrown
    | Attacked
    | FigureRolledFor
    | SheetChanged
    | NotApplied
    | SpellMoved
    | TakenBack
)
