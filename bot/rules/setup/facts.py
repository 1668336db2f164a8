"""A fact is something that happened on the table. Every fact is public, and is stored under its `kind`.

A seat is a place in the seating circle, counted from 0.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeGuard, get_args

from pydantic import Discriminator


@dataclass(frozen=True)
class Rolled:
    """Holds one round of the roll for first turn, as pairs of a seat and its die."""

    rolls: tuple[tuple[int, int], ...]
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class Dealt:
    hand_size: int
    usual_size: int
    set_aside: tuple[str, ...] = ()  # Only their own start cards can bring these endings in.
    # These list all of the server's own cards in the decks, dealt or not, so they give no hand away.
    own_characters: tuple[str, ...] = ()
    own_endings: tuple[str, ...] = ()
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Arrived:
    """A board or figure came into play without anyone being asked."""

    what: str
    why: Literal["both-cards", "dungeon-and-city", "ending"]
    cards: tuple[str, ...] = ()  # These start cards brought it in.
    kind: Literal["arrived"] = "arrived"


# These reasons are for a card whose holder may later choose the Omen or the ending. "later" means both.
Prospect = Literal["later", "omen-later", "ending-later", "no-choice"]
Reason = Literal["not-owned", "in-play", "banned", "no-endings", "nothing-to-do", "plain-crown", "rule-is-on", Prospect]


@dataclass(frozen=True)
class Passed:
    seat: int
    card: str
    why: Reason
    box: str | None = None  # This is the box that is not owned, or that is in play already.
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True)
class Answered:
    """A player said yes or no to a start card. The effects are stored too, in case a later release changes them."""

    seat: int
    card: str
    yes: bool
    candidate: str | None = None
    drawn: bool = False  # The candidate was drawn at random.
    piece: str | None = None
    rule: str | None = None
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class Removed:
    """A player removed these endings. There are none if the player chose to keep them all."""

    seat: int
    card: str
    endings: tuple[str, ...]
    kind: Literal["removed"] = "removed"


@dataclass(frozen=True)
class NewCharacterDrawn:
    seat: int
    card: str
    kind: Literal["new-character"] = "new-character"


@dataclass(frozen=True)
class OmenChosen:
    seat: int
    omen: str
    right: str  # This is the start card that let them choose, or "brought-harbinger" or "brought-ending".
    kind: Literal["omen"] = "omen"


@dataclass(frozen=True)
class EndingSettled:
    how: Literal["only-candidate", "chosen", "drawn", "hidden", "too-few", "plain-crown"]
    ending: str | None = None
    seat: int | None = None
    pool: tuple[str, ...] = ()  # A hidden ending is drawn from these endings.
    card: str | None = None  # This start card's holder chose the ending.
    kind: Literal["ending"] = "ending"


@dataclass(frozen=True)
class RulesSettled:
    """Lists the rules that the start cards brought. A lapsed rule is one that another start card cancelled."""

    in_force: tuple[str, ...]
    lapsed: tuple[str, ...]
    kind: Literal["rules"] = "rules"


@dataclass(frozen=True)
class Picked:
    seat: int
    how: Literal["chose", "only-card", "blind"]
    kind: Literal["picked"] = "picked"


@dataclass(frozen=True)
class PickDropped:
    """A seat's pick no longer counts, because someone else has taken over the seat."""

    seat: int
    kind: Literal["pick-dropped"] = "pick-dropped"


@dataclass(frozen=True)
class Revealed:
    characters: tuple[str, ...]  # The characters are in seat order.
    together: bool
    card: str | None = None  # This start card caused the characters to be revealed together.
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True)
class CrownReached:
    seat: int
    turned_over: str | None
    kind: Literal["crown"] = "crown"


@dataclass(frozen=True)
class Died:
    seat: int
    character: str
    outcome: Literal["replaced", "bloodbath", "crown", "void", "empty-deck"]
    heir: str | None = None
    kind: Literal["died"] = "died"


@dataclass(frozen=True)
class Left:
    seat: int
    character: str
    kind: Literal["left"] = "left"


Fact = Annotated[
    Rolled
    | Dealt
    | Arrived
    | Passed
    | Answered
    | Removed
    | NewCharacterDrawn
    | OmenChosen
    | EndingSettled
    | RulesSettled
    | Picked
    | PickDropped
    | Revealed
    | CrownReached
    | Died
    | Left,
    Discriminator("kind"),
]
_KINDS = frozenset(get_args(get_args(Fact)[0]))


def is_fact(event: object) -> TypeGuard[Fact]:
    return type(event) in _KINDS
