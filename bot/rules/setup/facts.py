"""What can happen on the table. Every fact is public, and is stored under its `kind`.

A seat is a place in the seating circle, counted from 0.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeGuard, get_args

from pydantic import Discriminator


@dataclass(frozen=True)
class Rolled:
    """One round of the roll-off, as (seat, die)."""

    rolls: tuple[tuple[int, int], ...]
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class Dealt:
    hand_size: int
    usual_size: int
    set_aside: tuple[str, ...] = ()  # Endings that only their own start cards bring in.
    # All of the server's own cards in this game's decks, so that the list tells nothing of who holds what.
    own_characters: tuple[str, ...] = ()
    own_endings: tuple[str, ...] = ()
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Arrived:
    """Something came into play unasked."""

    what: str
    why: Literal["both-cards", "dungeon-and-city", "ending"]
    cards: tuple[str, ...] = ()  # The start cards that brought it.
    kind: Literal["arrived"] = "arrived"


# For a card whose holder may choose the Omen or the ending: "later" means either.
Prospect = Literal["later", "omen-later", "ending-later", "no-choice"]
Reason = Literal["not-owned", "in-play", "banned", "no-endings", "nothing-to-do", "plain-crown", "rule-is-on", Prospect]


@dataclass(frozen=True)
class Passed:
    seat: int
    card: str
    why: Reason
    box: str | None = None  # The one that is not owned, or is in play already.
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True)
class Answered:
    """A yes keeps what it brought about, so that a later change to the card leaves this game alone."""

    seat: int
    card: str
    yes: bool
    candidate: str | None = None
    drawn: bool = False  # The candidate came from a shuffled deck.
    piece: str | None = None
    rule: str | None = None
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class Removed:
    """The answer to a removal. It is empty when the holder kept them all."""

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
    right: str  # The start card that gave it, or "brought-harbinger" or "brought-ending".
    kind: Literal["omen"] = "omen"


@dataclass(frozen=True)
class EndingSettled:
    how: Literal["only-candidate", "chosen", "drawn", "hidden", "too-few", "plain-crown"]
    ending: str | None = None
    seat: int | None = None
    pool: tuple[str, ...] = ()  # What a hidden ending is drawn from.
    card: str | None = None  # The start card whose holder chose.
    kind: Literal["ending"] = "ending"


@dataclass(frozen=True)
class RulesSettled:
    """The rules that start cards brought, and those that were drawn but came to nothing."""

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
    """The seat has changed hands."""

    seat: int
    kind: Literal["pick-dropped"] = "pick-dropped"


@dataclass(frozen=True)
class Revealed:
    characters: tuple[str, ...]  # By seat.
    together: bool
    card: str | None = None  # The start card that has them revealed together.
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
    """A player left the game after the reveal."""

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
