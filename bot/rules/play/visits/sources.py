"""Defines Source, which identifies the space or the card that offers an action to a character."""

from dataclasses import dataclass

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.board import Space
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Offer
from bot.rules.play.cards.card import Card


@dataclass(frozen=True)
class Source:
    """Identifies a space or card that offers actions. A Source stays valid after its card is discarded."""

    id: str
    card: int = 0  # This number tells apart the copies of a card within one game. It is 0 for a space.

    @classmethod
    def of(cls, maker: Space | Card) -> "Source":
        return cls(maker.id, maker.number if isinstance(maker, Card) else 0)

    @classmethod
    def parse(cls, key: str) -> "Source":
        name, _, number = key.partition(".")
        return cls(name, int(number or 0))

    @property
    def key(self) -> str:
        return f"{self.id}.{self.card}" if self.card else self.id

    @property
    def facts(self) -> Space | AdventureCard:
        return catalogue().adventure_cards[self.id] if self.card else catalogue().board.spaces[self.id]

    def offer(self, offer_id: str) -> Offer:
        return next(offer for offer in self.facts.offers if offer.id == offer_id)
