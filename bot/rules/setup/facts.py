"""A fact is a public event, such as a roll, an answer or a death. Each fact is stored under its `kind`.

A seat is a player's position in the seating order, counted from 0.
"""

from typing import Annotated, Literal, TypeGuard, get_args

from pydantic import Discriminator

from bot.rules.tagged import Tagged


class Rolled(Tagged, kind="rolled"):
    """The players rolled to see who goes first. Each pair in `rolls` is (seat, number rolled)."""

    rolls: tuple[tuple[int, int], ...]


class Dealt(Tagged, kind="dealt"):
    hand_size: int
    usual_size: int
    set_aside: tuple[str, ...] = ()  # These endings are kept out of the deck, because each has its own setup card.
    # These two fields list all of the custom cards allowed in this game. Listing only dealt cards would reveal hands.
    own_characters: tuple[str, ...] = ()
    own_endings: tuple[str, ...] = ()


class Arrived(Tagged, kind="arrived"):
    """A board or figure came into play without anyone being asked."""

    what: str
    why: Literal["both-cards", "dungeon-and-city", "ending"]
    cards: tuple[str, ...] = ()


# A card dealt in the setup may let its holder choose the Omen, the ending, both (the value "later") or neither.
Prospect = Literal["later", "omen-later", "ending-later", "no-choice"]
Reason = Literal["not-owned", "in-play", "banned", "no-endings", "nothing-to-do", "plain-crown", "rule-is-on", Prospect]


class Passed(Tagged, kind="passed"):
    seat: int
    card: str
    why: Reason
    box: str | None = None  # If `why` is "not-owned" or "in-play", this names the expansion.


class Answered(Tagged, kind="answered"):
    """A player said yes or no to a setup card. Its effect is stored too, so that bot updates cannot alter old games."""

    seat: int
    card: str
    yes: bool
    candidate: str | None = None
    drawn: bool = False  # This is true if `candidate`, the ending that the card proposes, was drawn at random.
    piece: str | None = None
    rule: str | None = None


class Removed(Tagged, kind="removed"):
    seat: int
    card: str
    endings: tuple[str, ...]


class NewCharacterDrawn(Tagged, kind="new-character"):
    seat: int
    card: str


class OmenChosen(Tagged, kind="omen"):
    seat: int
    omen: str
    right: str  # This says why the player got to choose: "brought-harbinger", "brought-ending" or a card's id.


class EndingSettled(Tagged, kind="ending"):
    how: Literal["only-candidate", "chosen", "drawn", "hidden", "too-few", "plain-crown"]
    ending: str | None = None
    seat: int | None = None
    pool: tuple[str, ...] = ()  # If the ending is hidden, these are the endings that it could be.
    card: str | None = None  # This card, dealt in the setup, let its holder choose the ending.


class RulesSettled(Tagged, kind="rules"):
    """Cards dealt in the setup can turn rules on. A rule is in `lapsed` if another card cancelled it."""

    in_force: tuple[str, ...]
    lapsed: tuple[str, ...]


class Picked(Tagged, kind="picked"):
    seat: int
    how: Literal["chose", "only-card", "blind"]


class PickDropped(Tagged, kind="pick-dropped"):
    """A seat's pick no longer counts, because someone else has taken over the seat."""

    seat: int


class Revealed(Tagged, kind="revealed"):
    characters: tuple[str, ...]  # The characters are in seat order.
    together: bool
    card: str | None = None  # This card, dealt in the setup, caused the characters to be revealed together.


class CrownReached(Tagged, kind="crown"):
    seat: int
    turned_over: str | None


class Died(Tagged, kind="died"):
    seat: int
    character: str
    outcome: Literal["replaced", "bloodbath", "crown", "void", "empty-deck"]
    heir: str | None = None


class Left(Tagged, kind="left"):
    seat: int
    character: str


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
