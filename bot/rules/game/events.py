"""Defines the log's events for what people do outside the rules of play. Each is stored under its `kind`.

`by` and `person` are indexes into the game's list of people, so that each name is stored only once.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from bot.rules.play.state.events import PlayEvent
from bot.rules.setup.facts import Fact
from bot.rules.setup.options import Rulings


@dataclass(frozen=True)
class Acted:
    """Records a simple action: who did it, what it was, and whom it concerned."""

    by: int
    what: Literal[
        "began",
        "rematch",
        "same-players",
        "guest-left-out",
        "name-taken",
        "left-last-game",
        "left-this-lobby",
        "dealt-again",
        "took-guest",
        "let-back",
        "moved-game",
        "nudged",
        "seated-guest",
        "removed",
        "made-host",
        "acted-for",
        "struck",
    ]
    person: int | None = None
    kind: Literal["did"] = "did"


@dataclass(frozen=True)
class Reordered:
    by: int
    circle: tuple[int, ...]
    kind: Literal["reordered"] = "reordered"


@dataclass(frozen=True)
class HandedOver:
    by: int
    old: int
    new: int
    guest_stays: bool = False
    kind: Literal["handed-over"] = "handed-over"


@dataclass(frozen=True)
class OptionsChanged:
    by: int
    rulings: Rulings | None = None
    turned_on: tuple[str, ...] = ()
    turned_off: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()  # `banned` and `lifted` hold the names of cards.
    lifted: tuple[str, ...] = ()
    kind: Literal["options"] = "options"


@dataclass(frozen=True)
class ReminderSet:
    by: int
    hours: int
    kind: Literal["reminder-set"] = "reminder-set"


@dataclass(frozen=True)
class Reminded:
    kind: Literal["reminded"] = "reminded"


@dataclass(frozen=True)
class TypedIn:
    by: int
    name: str
    summary: str | None  # Only an ending has a summary.
    only_photo: bool = False
    kind: Literal["typed-in"] = "typed-in"


@dataclass(frozen=True)
class Undone:
    by: int
    fact: Fact
    draw_shown: bool = False
    picks_cleared: bool = False
    followed: tuple[Fact, ...] = ()
    rules_lifted: tuple[str, ...] = ()
    players: tuple[int, ...] = ()  # These people had the seats when the undone fact happened.
    kind: Literal["undone"] = "undone"


@dataclass(frozen=True)
class Closed:
    by: int | None
    how: Literal["finished", "cancelled", "replaced", "expired"]
    winners: tuple[int, ...] = ()  # These are seat numbers.
    unseen_ending: str | None = None
    to_deal_again: bool = False  # This is true if the game was cancelled in order to deal again.
    kind: Literal["closed"] = "closed"


@dataclass(frozen=True)
class ResultCorrected:
    by: int
    winners: tuple[int, ...]  # These are seat numbers.
    kind: Literal["result-corrected"] = "result-corrected"


Event = Annotated[
    Fact
    | PlayEvent
    | Acted
    | Reordered
    | HandedOver
    | OptionsChanged
    | ReminderSet
    | Reminded
    | TypedIn
    | Undone
    | Closed
    | ResultCorrected,
    Discriminator("kind"),
]
