"""All of a game's luck, fixed at Begin so that nothing can ever be reshuffled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.catalogue.cards import Cards
from bot.catalogue.start_cards import START_CARDS

_DICE = 200  # A roll-off outlasts these less than once in 10**70 games.
_HAND_SIZES = 12  # Every hand size divides it, so a blind pick is fair.


class RandomSource(Protocol):
    def sample(self, population: Sequence[str], k: int) -> list[str]: ...
    def randint(self, a: int, b: int) -> int: ...


@dataclass(frozen=True)
class Chance:
    """Each deck is top first. Cards that a deck leaves out lie below, and ineligible ones are passed over."""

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
    """The eligible cards as a deck in that order."""
    allowed = dict.fromkeys(eligible)
    return tuple(card for card in dict.fromkeys([*order, *allowed]) if card in allowed)
