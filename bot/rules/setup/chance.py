"""Every shuffle and roll of the setup is made when the game begins, so an undo can never change a draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.catalogue.cards import Cards
from bot.catalogue.start_cards import START_CARDS

_DICE = 200  # This many dice are rolled in advance, which is ample for any ties in the roll for first turn.
# To pick a random character from a hand, the bot takes a number from 0 to 11, modulo the size of the hand.
# The pick is fair because every possible hand size divides 12.
_HAND_SIZES = 12


class RandomSource(Protocol):
    def sample(self, population: Sequence[str], k: int) -> list[str]: ...
    def randint(self, a: int, b: int) -> int: ...


@dataclass(frozen=True)
class Chance:
    """Holds the setup's dice and decks. Each deck is listed top card first, and unlisted cards go at the bottom."""

    dice: tuple[int, ...]
    start_cards: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()
    new_characters: tuple[str, ...] = ()
    revealed_order: tuple[str, ...] = ()
    tie_order: tuple[str, ...] = ()
    hidden_order: tuple[str, ...] = ()
    heirs: tuple[str, ...] = ()
    blind_picks: tuple[int, ...] = (0,) * 6


def shuffle(cards: Cards, source: RandomSource) -> Chance:
    def shuffled(ids: Iterable[str]) -> tuple[str, ...]:
        deck = list(ids)
        return tuple(source.sample(deck, len(deck)))

    return Chance(
        dice=tuple(source.randint(1, 6) for _ in range(_DICE)),
        start_cards=shuffled(START_CARDS),
        characters=shuffled(cards.characters),
        new_characters=shuffled(cards.characters),
        revealed_order=shuffled(cards.endings),
        tie_order=shuffled(cards.endings),
        hidden_order=shuffled(cards.endings),
        heirs=shuffled(cards.characters),
        blind_picks=tuple(source.randint(0, _HAND_SIZES - 1) for _ in range(6)),
    )


def stacked(order: Iterable[str], eligible: Iterable[str]) -> tuple[str, ...]:
    allowed = dict.fromkeys(eligible)
    return tuple(card for card in dict.fromkeys([*order, *allowed]) if card in allowed)
