"""Defines the log's administrative events, such as a change of options. `kind` is an event's stored name.

`by` and `person` are indexes into the game's list of people, so that each name is stored only once.
"""

from typing import Annotated, Literal

from pydantic import Discriminator

from bot.rules.play.state.events import PlayEvent
from bot.rules.setup.facts import Fact
from bot.rules.setup.options import Rulings
from bot.rules.tagged import Tagged

Act = Literal[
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


class Acted(Tagged, kind="did"):
    by: int
    what: Act
    person: int | None = None


class Reordered(Tagged, kind="reordered"):
    by: int
    circle: tuple[int, ...]


class HandedOver(Tagged, kind="handed-over"):
    by: int
    old: int
    new: int
    guest_stays: bool = False


class OptionsChanged(Tagged, kind="options"):
    by: int
    rulings: Rulings | None = None
    turned_on: tuple[str, ...] = ()
    turned_off: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()  # `banned` and `lifted` hold the names of the cards that were banned and unbanned.
    lifted: tuple[str, ...] = ()


class ReminderSet(Tagged, kind="reminder-set"):
    by: int
    hours: int


class Reminded(Tagged, kind="reminded"):
    pass


class TypedIn(Tagged, kind="typed-in"):
    by: int
    name: str
    summary: str | None  # This says how the typed-in ending is won. It is None if the card is a character.
    only_photo: bool = False


class Undone(Tagged, kind="undone"):
    by: int
    fact: Fact
    draw_shown: bool = False
    picks_cleared: bool = False
    followed: tuple[Fact, ...] = ()
    rules_lifted: tuple[str, ...] = ()
    players: tuple[int, ...] = ()  # This lists who sat in each seat when the undone event happened.


class Closed(Tagged, kind="closed"):
    by: int | None
    how: Literal["finished", "cancelled", "replaced", "expired"]
    winners: tuple[int, ...] = ()  # These are seat numbers.
    unseen_ending: str | None = None
    to_deal_again: bool = False


class ResultCorrected(Tagged, kind="result-corrected"):
    by: int
    winners: tuple[int, ...]  # These are seat numbers.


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
