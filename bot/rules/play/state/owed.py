"""What a result has called for, and who must see to it. None leaves the queue unlogged."""

from typing import Annotated

from pydantic import Discriminator

from bot.catalogue.offers import Belonging, Deck, Effect, Roamer
from bot.rules.play.cards.card import Stored
from bot.rules.play.dice.throw import Throw
from bot.rules.tagged import Tagged


class GiveUp(Tagged, kind="give-up"):
    seat: int
    what: Belonging


class Gain(Tagged, kind="gain"):
    """A card that is dealt at the table."""

    seat: int
    deck: Deck


class PickOne(Tagged, kind="pick-one"):
    seat: int
    effects: tuple[Stored[Effect], ...]


class PickVictim(Tagged, kind="pick-victim"):
    seat: int
    among: tuple[int, ...]
    effect: Stored[Effect]


class Journey(Tagged, kind="journey"):
    """To a place of their choice."""

    seat: int
    space: str | None = None  # Any with this id, or else any in these Regions.
    regions: tuple[str, ...] = ()


class MoveRoamer(Tagged, kind="move-roamer"):
    seat: int
    figure: Roamer
    roll: int  # It is 0 for a jump.


class FaceRoamer(Tagged, kind="face-roamer"):
    """A roll on the card of the figure that has reached them."""

    seat: int
    figure: Roamer


class LastLife(Tagged, kind="last-life"):
    """A death to record, unless a card saves them."""

    seat: int
    turn: int = 0  # The number of the one that it was lost in.


class Surplus(Tagged, kind="surplus"):
    """Spells beyond the limit."""

    seat: int


Duty = GiveUp | Gain | PickOne | PickVictim | Journey | MoveRoamer | FaceRoamer | LastLife | Surplus
Owed = Annotated[Throw | Duty, Discriminator("kind")]
