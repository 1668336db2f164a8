"""Supplies all the luck that the rules use, so that a test can replace it with stacked decks and loaded dice."""

from collections.abc import Sequence
from random import SystemRandom

from bot.catalogue.cards import Cards
from bot.rules.setup.chance import Chance, shuffle


class Randomness:
    def __init__(self) -> None:
        self.source = SystemRandom()

    def chance(self, cards: Cards) -> Chance:
        return shuffle(cards, self.source)

    def die(self) -> int:
        return self.source.randint(1, 6)

    def shuffled(self, cards: Sequence[str]) -> list[str]:
        return self.source.sample(cards, len(cards))
