"""Hammock's Adventure deck."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.refusal import within

Measure = Literal["enemy", "bonus", "gold"]

# The most that an Enemy's Strength or Craft, an Object's bonus or a card's gold can be in the Outer deck.
MOST_IN_OUTER: dict[Measure, int] = {"enemy": 6, "bonus": 1, "gold": 1}


@dataclass(frozen=True)
class AdventureDeck:
    strength_enemies: int
    craft_enemies: int
    assets: int
    gold: tuple[int, int]  # The fewest and the most, among the assets.
    others: int


def balanced_deck(size: int, asset_parts: float) -> AdventureDeck:
    """One part Enemies, one to two parts assets, one part the rest."""
    within(size, 12, 2000, "A deck's size")
    enemies = int(size / (2 + asset_parts) + 0.5)  # A half goes up, where `round` would go to the even number.
    assets = size - 2 * enemies
    craft = round(enemies / 3)
    return AdventureDeck(enemies - craft, craft, assets, (-(-assets // 3), assets // 2), enemies)
