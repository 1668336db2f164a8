"""Defines the steps that a player must take after a result. They wait in a queue until they are done or skipped."""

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
    """The player must draw a card from a physical deck, and tell the bot which card it is."""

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
    seat: int
    # This is the destination's id, such as "woods". If it is None, the character may go to any space in `regions`.
    space: str | None = None
    regions: tuple[str, ...] = ()


class MoveRoamer(Tagged, kind="move-roamer"):
    seat: int
    figure: Roamer
    roll: int  # The figure moves this many spaces. If the roll is 0, the player picks a space for it instead.


class FaceRoamer(Tagged, kind="face-roamer"):
    seat: int
    figure: Roamer


class LastLife(Tagged, kind="last-life"):
    """The character has lost its last life. Its death must be recorded, unless a card saves it."""

    seat: int
    turn: int = 0


class Surplus(Tagged, kind="surplus"):
    seat: int


Duty = GiveUp | Gain | PickOne | PickVictim | Journey | MoveRoamer | FaceRoamer | LastLife | Surplus
Owed = Annotated[Throw | Duty, Discriminator("kind")]
