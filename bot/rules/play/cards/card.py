"""Defines a card in a game. Each card is in exactly one place: on a character's sheet or in a pile."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from pydantic import BaseModel, PlainSerializer

from bot.catalogue.adventure import AdventureCard, Gives, Trait
from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Offer

M = TypeVar("M", bound=BaseModel)
# A field of this type is saved without its many default values, to keep a saved game small.
Stored = Annotated[M, PlainSerializer(lambda model: model.model_dump(mode="json", exclude_defaults=True))]

OWN = "own"  # Every card that is not in the catalogue has this id.
MOST_DESCRIBED = 500
LONGEST_NAME = 60
STRONGEST_FOE = 20


@dataclass(frozen=True)
class Trophy:
    stat: StatName
    value: int


@dataclass(frozen=True)
class Card:
    id: str
    described: Stored[AdventureCard] | None = None  # If this is set, it replaces the card's catalogue entry.
    number: int = 0  # The number is unique within a game. It is 0 until the card enters a game.
    notes: str = ""
    unread: str = ""
    packed: bool = False  # A packed card is carried but not in use.
    last_turn: int = 0  # An Event card expires once `PlayState.turn_mark` passes this number. 0 means never.
    used: int = 0  # This counts the uses of a card that can be used only a limited number of times.

    @classmethod
    def of(cls, facts: AdventureCard) -> "Card":
        return cls(facts.id, None if catalogue().adventure_cards.get(facts.id) == facts else facts)

    @classmethod
    def enemy(cls, stat: StatName, value: int, name: str = "", subtype: str | None = None) -> "Card":
        fields = {"name": name or f"{stat.capitalize()} {value}", stat: value, "subtype": subtype}
        return cls.of(AdventureCard.model_validate({"id": OWN, "type": "Enemy", "basis": "own-card"} | fields))

    @property
    def facts(self) -> AdventureCard:
        return self.described or catalogue().adventure_cards[self.id]

    @property
    def name(self) -> str:
        return self.facts.name

    @property
    def text(self) -> str:
        name = f"Quest: {self.name}" if self.facts.type == "Quest" else self.name
        return name + self.notes

    @property
    def offers(self) -> list[Offer]:
        first = [offer for offer in self.facts.offers if offer.when_drawn]
        return first if first and not self.used else [offer for offer in self.facts.offers if not offer.when_drawn]

    @property
    def is_known(self) -> bool:
        return bool(self.facts.effect) or self.facts.gives != Gives()

    @property
    def is_applied_by_hand(self) -> bool:
        return self.facts.type in ("Event", "Stranger", "Place") and not (self.facts.offers or self.facts.rounds)

    @property
    def has_terms(self) -> bool:
        return self.facts.cost is not None or not {"on-terms", "fought-first"}.isdisjoint(self.facts.traits)

    @property
    def is_adventure_card(self) -> bool:
        return self.facts.type not in ("Terrain", "Token")

    @property
    def is_weapon(self) -> bool:
        return self.facts.subtype == "Weapon"

    @property
    def is_armour(self) -> bool:
        return self.facts.subtype == "Armour"

    @property
    def is_pack_animal(self) -> bool:
        return self.facts.hammock.animal and bool(self.facts.hammock.carries or self.facts.gives.carries)

    @property
    def trophy(self) -> Trophy | None:
        facts = self.facts
        if facts.strength:
            return Trophy("strength", facts.strength)
        return Trophy("craft", facts.craft) if facts.craft else None

    def value(self, stat: StatName) -> int | None:
        return self.facts.strength if stat == "strength" else self.facts.craft

    def as_trophy(self, stat: StatName) -> "Card":
        """An Enemy with both Strength and Craft counts as a trophy only for the stat that it was beaten with."""
        if not (self.facts.strength and self.facts.craft):
            return self
        other = "craft" if stat == "strength" else "strength"
        return replace(self, described=self.facts.model_copy(update={other: None}))


@dataclass(frozen=True)
class Pile:
    cards: tuple[Card, ...] = ()
    gold: int = 0

    def __bool__(self) -> bool:
        return bool(self.cards or self.gold)

    @property
    def events(self) -> list[Card]:
        return [card for card in self.cards if card.facts.type == "Event"]

    @property
    def enemies(self) -> list[Card]:
        return [card for card in self.cards if card.facts.type == "Enemy"]

    @property
    def loot(self) -> list[Card]:
        return [card for card in self.cards if card.facts.is_carried]

    @property
    def terrain(self) -> Card | None:
        return next((card for card in self.cards if card.facts.type == "Terrain"), None)

    @property
    def counted(self) -> int:
        """Counts the pile's Adventure cards. A character who lands on the pile's space draws that many fewer cards."""
        return sum(card.is_adventure_card for card in self.cards)


def with_trait(cards: Iterable[Card], trait: Trait) -> list[Card]:
    """Includes cards that are not in use, because just carrying a Talisman lets its owner enter the Valley of Fire."""
    return [card for card in cards if trait in card.facts.traits]


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    numbers = {card.number for card in gone}
    return tuple(card for card in cards if card.number not in numbers)
