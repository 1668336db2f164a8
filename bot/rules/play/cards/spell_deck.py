"""Records where every Spell card is. Only the discards are public."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from bot.catalogue.load import catalogue

LARGEST_HAND = 10


@dataclass(frozen=True)
class Shown:
    by: int
    spells: tuple[str, ...]


@dataclass(frozen=True)
class SpellDeck:
    deck: tuple[str, ...]  # The top card is first.
    discards: tuple[str, ...] = ()
    # Hands are keyed by character id. A dead character may be revived, so its hand is kept until the next shuffle.
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    shown: dict[int, Shown] = field(default_factory=dict)  # This maps a seat to the Spells last shown to it.

    def hand(self, character: str) -> tuple[str, ...]:
        return self.hands.get(character, ())

    def with_hand(self, character: str, hand: tuple[str, ...]) -> "SpellDeck":
        return replace(self, hands=self.hands | {character: hand})


def spell_cards(owned: Collection[str]) -> list[str]:
    return [spell.id for spell in catalogue().spells.values() if spell.box in owned for _ in range(spell.count)]
