"""The main board, in `data/board.toml`: its spaces in order, and what each one offers."""

from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, ValidationError, model_validator

from bot.catalogue.cards import Alignment, Label, Sentence, Stat, StatName
from bot.catalogue.files import BrokenData, Id, Model, Record, causes, read_toml, records_of

Region = Literal["outer", "middle", "inner", "crown"]
Corner = Literal["dungeon", "highland", "city", "woodland"]


class Creature(Model):
    """One that is printed on the board, so it leaves no trophy."""

    name: Label
    stat: StatName
    value: Stat
    subtype: Label | None = None


class Effect(Model):
    """The numbers are gained or lost, so lives and fate may pass their printed values."""

    strength: int = 0
    craft: int = 0
    lives: int = 0
    fate: int = 0
    gold: int = 0
    spells: int = 0
    alignment: Alignment | None = None
    toad: bool = False
    miss_turn: bool = False
    foe: Creature | None = None
    gain: Id | None = None  # An Adventure card.
    lose_follower: bool = False
    go_to: Id | None = None  # A space.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    quest: Sentence | None = None
    quest_cost: "Effect | None" = None  # The gold or the Follower that finishing it takes.


class Row(Model):
    low: Stat
    high: Stat
    text: Sentence
    effect: Effect = Effect()


class _Offer(Model):
    """One button. A visitor takes one of a space's offers at most."""

    id: Id
    label: Label
    alignments: tuple[Alignment, ...] = ()  # Empty for all.
    compulsory: bool = False
    spared_by: tuple[Id, ...] = ()  # Cards that cancel it or make it optional.


class RollOffer(_Offer):
    kind: Literal["roll"]
    dice: Annotated[int, Field(ge=1, le=3)] = 1
    minus: StatName | None = None
    rows: tuple[Row, ...]
    followers_save_lives: bool = False

    def row(self, result: int) -> Row:
        """A result beyond the table counts as its nearest end."""
        return next((row for row in self.rows if result <= row.high), self.rows[-1])

    @model_validator(mode="after")
    def _covers_the_dice(self) -> Self:
        lowest, highest = 0 if self.minus else self.dice, 6 * self.dice
        if [result for row in self.rows for result in range(row.low, row.high + 1)] != [*range(lowest, highest + 1)]:
            raise ValueError(f"its rows must run from {lowest} to {highest}, with each result once")
        return self


class ApplyOffer(_Offer):
    kind: Literal["apply"]
    effect: Effect


class ShopOffer(_Offer):
    kind: Literal["shop"]
    prices: dict[Id, Stat]


class HealOffer(_Offer):
    """Up to the Life value."""

    kind: Literal["heal"]
    price: Stat  # Of a life.
    most: Stat | None = None
    free_with: tuple[Id, ...] = ()  # With any of these cards, `free` lives cost nothing.
    free: Stat = 0


class FateOffer(_Offer):
    """Up to the Fate value."""

    kind: Literal["fate"]
    price: Stat  # Of a token.


class SellOffer(_Offer):
    kind: Literal["sell"]
    price: Stat  # Paid for an Object.


class TrialOffer(_Offer):
    """Dice with rules of their own."""

    kind: Literal["trial"]
    trial: Literal["chasm", "pits", "werewolf", "death", "command-spell"]
    foe: Creature | None = None


Offer = Annotated[
    RollOffer | ApplyOffer | ShopOffer | HealOffer | FateOffer | SellOffer | TrialOffer, Field(discriminator="kind")
]


class Space(Record):
    draw: Stat = 0
    text: Annotated[str, Field(max_length=120)] = ""
    by_alignment: dict[Alignment, Sentence] = Field(default_factory=dict)
    creature_bonus: Stat = 0
    objects_count: bool = True
    builds_raft: bool = False
    offers: tuple[Offer, ...] = ()

    @property
    def effects(self) -> list[Effect]:
        rolled = [row.effect for offer in self.offers if offer.kind == "roll" for row in offer.rows]
        return rolled + [offer.effect for offer in self.offers if offer.kind == "apply"]

    @property
    def cards_named(self) -> list[str]:
        cards = [effect.gain for effect in self.effects if effect.gain]
        for offer in self.offers:
            cards += offer.spared_by
            cards += offer.prices if offer.kind == "shop" else offer.free_with if offer.kind == "heal" else ()
        return cards

    @model_validator(mode="after")
    def _tells_its_offers_apart(self) -> Self:
        if len({offer.id for offer in self.offers}) < len(self.offers):
            raise ValueError("offers: an id is used twice")
        return self


class Crossing(Model):
    """Each end is a Region and an index in it."""

    outside: tuple[Region, int]
    inside: tuple[Region, int]


class Crossings(Model):
    bridge: Crossing
    portal: Crossing
    crown: Crossing


class Board(Model):
    regions: dict[str, tuple[Id, ...]]  # Spaces, clockwise.
    crossings: Crossings
    corners: dict[str, Id]  # The space that each corner board is entered from.
    sentinel: Creature
    spaces: dict[str, Space]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for field, found, wanted in (("regions", self.regions, Region), ("corners", self.corners, Corner)):
            if set(found) != set(get_args(wanted)):
                raise ValueError(f"{field}: they must be {', '.join(get_args(wanted))}")
        laid = [space for spaces in self.regions.values() for space in spaces]
        if unknown := [space for space in laid if space not in self.spaces]:
            raise ValueError(f"regions: there is no space '{unknown[0]}'")
        goals = [effect.go_to for space in self.spaces.values() for effect in space.effects if effect.go_to]
        if unclear := [space for space in (*self.corners.values(), *goals) if laid.count(space) != 1]:
            raise ValueError(f"corners and go_to: '{unclear[0]}' must be on the board exactly once")
        for name, crossing in self.crossings:
            for region, index in (crossing.outside, crossing.inside):
                if not 0 <= index < len(self.regions[region]):
                    raise ValueError(f"crossings.{name}: {region} has no index {index}")
        return self


def read_board(file: Path) -> Board:
    document = read_toml(file)
    spaces = records_of(file, document.pop("space", []), Space)
    try:
        return Board.model_validate(document | {"spaces": spaces})
    except ValidationError as error:
        raise BrokenData(file, causes(error)) from None
