"""The boards and their spaces, in `data/boards/`."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from bot.catalogue.cards import Alignment, Label, Sentence, Stat
from bot.catalogue.files import BrokenData, Id, Model, Record, SingleSpaceId, SpaceId, read_toml, records_of, validated
from bot.catalogue.offers import Creature, Deck, Effect, Offer, Offers, Roamer, effects_of

Region = Literal["outer", "middle", "inner", "crown"]
Corner = Literal["dungeon", "highland", "city", "woodland", "deep-realms"]

UNKNOWN_SPACE = "unknown"
ANY_ENDING = "any-ending"


class Space(Record):
    draw: Stat | None = 0  # It is topped up to this many cards. None where its text is not known.
    draw_new: Stat = 0  # Drawn whatever lies there.
    text: Annotated[str, Field(max_length=200)] = ""
    by_alignment: dict[Alignment, Sentence] = Field(default_factory=dict)
    creature_bonus: Stat = 0
    objects_count: bool = True
    builds_raft: bool = False
    characters_meet: bool = True
    takes_terrain: bool = True
    cleared: bool = False  # Of its cards, when a visitor's turn ends.
    leaves_to: SingleSpaceId | None = None  # For a visitor who is still here when the turn ends.
    shut: Literal["day", "night"] | None = None  # Under Forever Talisman's City cards.
    offers: Offers = ()
    # For an ending's card, which covers the Crown.
    command_always_hits: bool = False
    no_healing: bool = False
    only_alone: bool = False  # Its offers are for a character with no company.
    basis: Literal["cross-checked", "one-source", "second-hand", "unconfirmed"] = "cross-checked"
    doubt: Sentence | None = None

    @property
    def effects(self) -> list[Effect]:
        return [effect for offer in self.offers for effect in effects_of(offer)]

    def offer(self, offer_id: str) -> Offer:
        return next(offer for offer in self.offers if offer.id == offer_id)

    @model_validator(mode="before")
    @classmethod
    def _unknown_draw(cls, fields: Any) -> Any:
        """TOML has no None."""
        return fields | {"draw": None} if isinstance(fields, dict) and fields.get("draw") == "unknown" else fields

    @model_validator(mode="after")
    def _is_no_card(self) -> Self:
        if any(offer.when_drawn for offer in self.offers) or any(effect.card_to for effect in self.effects):
            raise ValueError("when_drawn and card_to are only for a card")
        return self


class Crossing(Model):
    """Each end is a Region and an index in it."""

    outside: tuple[Region, int]
    inside: tuple[Region, int]


class Crossings(Model):
    bridge: Crossing
    portal: Crossing
    crown: Crossing
    ferry: Crossing  # The Grim Reaper's.


class CornerBoard(Model):
    """A track is walked along its spaces. On a board of stops the order is unknown, so the player names the stop."""

    name: Label
    shape: Literal["track", "stops"]
    entrance: SingleSpaceId | None = None  # The main board's space that it is entered from.
    spaces: tuple[SpaceId, ...]
    numbered: Annotated[int, Field(ge=0, le=48)] = 0  # Unknown spaces: before a track's last, or after the stops.
    length_known: bool = True
    reached_from: dict[Corner, SpaceId] = Field(default_factory=dict)  # Its stop, by the board that leads there.
    deals: Deck | None = None  # A card on entering, which is kept only while there.

    @property
    def laid(self) -> tuple[str, ...]:
        unknown = (UNKNOWN_SPACE,) * self.numbered
        return (*self.spaces[:-1], *unknown, self.spaces[-1]) if self.shape == "track" else (*self.spaces, *unknown)


class RoamingFigure(Model):
    name: Label
    card: SpaceId  # Its offer is what a character rolls on.
    start: SingleSpaceId | None = None
    moved_by: Literal["one", "event"] = "one"  # A natural 1 to move, or else it comes to whoever draws an Event.
    takes_ferry: bool = False
    hunts_at_night: bool = False  # It then stops at the first character.
    jumps_from_an_end: bool = False  # From a corner board's last space, it goes anywhere outside the Inner Region.


class Board(Model):
    regions: dict[str, tuple[SpaceId, ...]]  # The main board's rings, clockwise.
    crossings: Crossings
    corners: dict[str, CornerBoard]
    figures: dict[Roamer, RoamingFigure]
    endings: dict[Id, SpaceId]  # The space that each ending makes of the Crown.
    sentinel: Creature
    spaces: dict[str, Space]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for field, found, wanted in (
            ("regions", set(self.regions), Region),
            ("corners", set(self.corners), Corner),
            ("figures", set(self.figures), Roamer),
        ):
            if found != set(get_args(wanted)):
                raise ValueError(f"{field}: they must be {', '.join(get_args(wanted))}")
        for name, crossing in self.crossings:
            for region, index in (crossing.outside, crossing.inside):
                if not 0 <= index < len(self.regions[region]):
                    raise ValueError(f"crossings.{name}: {region} has no index {index}")
        return self


def read_board(folder: Path) -> Board:
    """Each file adds its spaces, and its part of the rest."""
    document: dict[str, Any] = {}
    spaces: dict[str, Space] = {}
    for file in sorted(folder.glob("*.toml")):
        part = read_toml(file)
        records = records_of(file, part.pop("space", []), Space)
        if twice := sorted(records.keys() & spaces.keys()):
            raise BrokenData(file, "its id is used twice", twice[0])
        spaces |= records
        for key, value in part.items():
            document[key] = document[key] | value if key in document else value
    return validated(folder, "", Board, document | {"spaces": spaces})
