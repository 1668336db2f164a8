"""What a result has called for, and who must see to it. None leaves the queue unlogged."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from bot.catalogue.offers import Belonging, Deck, Effect, Roamer
from bot.rules.play.cards.card import Stored
from bot.rules.play.dice.throw import Throw


@dataclass(frozen=True)
class GiveUp:
    seat: int
    what: Belonging
    kind: Literal["give-up"] = "give-up"


@dataclass(frozen=True)
class Gain:
    """A card that is dealt at the table."""

    seat: int
    deck: Deck
    kind: Literal["gain"] = "gain"


@dataclass(frozen=True)
class PickOne:
    seat: int
    effects: tuple[Stored[Effect], ...]
    kind: Literal["pick-one"] = "pick-one"


@dataclass(frozen=True)
class PickVictim:
    seat: int
    among: tuple[int, ...]
    effect: Stored[Effect]
    kind: Literal["pick-victim"] = "pick-victim"


@dataclass(frozen=True)
class Journey:
    """To a place of their choice."""

    seat: int
    space: str | None = None  # Any with this id, or else any in these Regions.
    regions: tuple[str, ...] = ()
    kind: Literal["journey"] = "journey"


@dataclass(frozen=True)
class MoveRoamer:
    seat: int
    figure: Roamer
    roll: int  # It is 0 for a jump.
    kind: Literal["move-roamer"] = "move-roamer"


@dataclass(frozen=True)
class FaceRoamer:
    """A roll on the card of the figure that has reached them."""

    seat: int
    figure: Roamer
    kind: Literal["face-roamer"] = "face-roamer"


@dataclass(frozen=True)
class LastLife:
    """A death to record, unless a card saves them."""

    seat: int
    turn: int = 0  # The number of the one that it was lost in.
    kind: Literal["last-life"] = "last-life"


@dataclass(frozen=True)
class Surplus:
    """Spells beyond the limit."""

    seat: int
    kind: Literal["surplus"] = "surplus"


Duty = GiveUp | Gain | PickOne | PickVictim | Journey | MoveRoamer | FaceRoamer | LastLife | Surplus
Owed = Annotated[Throw | Duty, Discriminator("kind")]
