"""Describes the boards and their spaces, which are in `data/boards/`."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from bot.catalogue.cards import Alignment, Label, Sentence, Stat
from bot.catalogue.files import Id, Model, Record, SingleSpaceId, SpaceId, add_records, read_toml, validated
from bot.catalogue.offers import Creature, Deck, Effect, Offers, Roamer, effects_of

Region = Literal["outer", "middle", "inner", "crown"]
Corner = Literal["dungeon", "highland", "city", "woodland", "deep-realms"]

UNKNOWN_SPACE = "unknown"
ANY_ENDING = "any-ending"


class Space(Record):
    draw: Stat | None = 0  # A visitor draws until this many cards are on the space. None means it is not known.
    draw_new: Stat = 0  # A visitor always draws this many more cards, even if the space already holds cards.
    text: Annotated[str, Field(max_length=200)] = ""
    by_alignment: dict[Alignment, Sentence] = Field(default_factory=dict)
    creature_bonus: Stat = 0
    objects_count: bool = True
    builds_raft: bool = False
    characters_meet: bool = True
    takes_terrain: bool = True
    cleared: bool = False  # If true, the cards on this space are discarded when a visitor's turn ends.
    leaves_to: SingleSpaceId | None = None  # A character who ends a turn here is moved to the space with this id.
    shut: Literal["day", "night"] | None = None  # An optional rule closes this City shop at this time of day.
    offers: Offers = ()
    # The next three fields are only for a space that replaces the Crown of Command in an alternative ending.
    command_always_hits: bool = False
    no_healing: bool = False
    only_alone: bool = False  # If true, a character can take this space's actions only while alone on it.
    basis: Literal["cross-checked", "one-source", "second-hand", "unconfirmed"] = "cross-checked"
    doubt: Sentence | None = None

    @property
    def effects(self) -> list[Effect]:
        return [effect for offer in self.offers for effect in effects_of(offer)]

    @model_validator(mode="before")
    @classmethod
    def _unknown_draw(cls, fields: Any) -> Any:
        """Converts `draw = "unknown"` to None. The data files use that word because TOML has no null value."""
        return fields | {"draw": None} if isinstance(fields, dict) and fields.get("draw") == "unknown" else fields

    @model_validator(mode="after")
    def _has_no_card_fields(self) -> Self:
        if any(offer.when_drawn for offer in self.offers) or any(effect.card_to for effect in self.effects):
            raise ValueError("when_drawn and card_to are only for a card")
        return self


class Crossing(Model):
    """Describes a link between two Regions, such as the bridge. Each field is (Region, index of a space)."""

    outside: tuple[Region, int]
    inside: tuple[Region, int]


class Crossings(Model):
    bridge: Crossing
    portal: Crossing
    crown: Crossing
    ferry: Crossing  # Only the Grim Reaper may cross here.


class CornerBoard(Model):
    """Describes an expansion board, such as the Dungeon, that joins a corner of the main board."""

    name: Label
    shape: Literal["track", "stops"]  # With "stops", the order of spaces is unknown, so players say where they land.
    entrance: SingleSpaceId | None = None
    spaces: tuple[SpaceId, ...]
    numbered: Annotated[int, Field(ge=0, le=48)] = 0  # This is the number of spaces whose text is unknown.
    length_known: bool = True
    # A character who comes from another corner board (the key) arrives on this board's space (the value).
    reached_from: dict[Corner, SpaceId] = Field(default_factory=dict)
    # A character gets a card from this deck on entering the board, and gives the card back on leaving.
    deals: Deck | None = None

    @property
    def laid(self) -> tuple[str, ...]:
        unknown = (UNKNOWN_SPACE,) * self.numbered
        return (*self.spaces[:-1], *unknown, self.spaces[-1]) if self.shape == "track" else (*self.spaces, *unknown)


class RoamingFigure(Model):
    name: Label
    card: SpaceId  # This is the id of the `Space` record that says what happens when a character meets the figure.
    start: SingleSpaceId | None = None
    # With "one", the figure moves after a movement roll of 1. With "event", it moves after an Event card is drawn.
    moved_by: Literal["one", "event"] = "one"
    takes_ferry: bool = False
    hunts_at_night: bool = False  # If true, then during Night the figure stops as soon as it reaches a character.
    # If true, the figure can jump from the last space of a corner board to any space outside the Inner Region.
    jumps_from_an_end: bool = False


class Board(Model):
    regions: dict[str, tuple[SpaceId, ...]]  # Each Region lists its spaces clockwise.
    crossings: Crossings
    corners: dict[str, CornerBoard]
    figures: dict[Roamer, RoamingFigure]
    endings: dict[Id, SpaceId]  # Maps an ending's id to the space that replaces the Crown of Command in that ending.
    sentinel: Creature
    spaces: dict[str, Space]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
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
    document: dict[str, Any] = {}
    spaces: dict[str, Space] = {}
    for file in sorted(folder.glob("*.toml")):
        part = read_toml(file)
        add_records(spaces, file, part.pop("space", []), Space)
        for key, value in part.items():
            document[key] = document[key] | value if key in document else value
    return validated(folder, "", Board, document | {"spaces": spaces})
