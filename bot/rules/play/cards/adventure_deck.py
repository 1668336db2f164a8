"""Works out how many cards of each type make a balanced Adventure deck, under the house rules written by Hammock."""

from dataclasses import dataclass

from bot.rules.refusal import within

# These limits apply to each card in the Outer Region's deck. "enemy" limits an Enemy's Strength or Craft.
MOST_IN_OUTER = {"enemy": 6, "bonus": 1, "gold": 1}


@dataclass(frozen=True)
class AdventureDeck:
    strength_enemies: int
    craft_enemies: int
    assets: int
    gold: tuple[int, int]  # This is the minimum and the maximum number of gold cards in the deck.
    others: int


def balanced_deck(size: int, asset_parts: float) -> AdventureDeck:
    """Enemies, assets (Objects, Followers and gold) and other cards are in the ratio 1 : `asset_parts` : 1."""
    within(size, 12, 2000, "A deck's size")
    enemies = int(size / (2 + asset_parts) + 0.5)  # `round` is avoided because it rounds 2.5 down to 2.
    assets = size - 2 * enemies
    craft = round(enemies / 3)
    return AdventureDeck(enemies - craft, craft, assets, (-(-assets // 3), assets // 2), enemies)
