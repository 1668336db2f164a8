"""Works out the balanced Adventure deck that Hammock's house rules describe."""

from dataclasses import dataclass

from bot.rules.refusal import within

# The Outer Region's deck has no Enemy, Object bonus or amount of gold above these numbers.
MOST_IN_OUTER = {"enemy": 6, "bonus": 1, "gold": 1}


@dataclass(frozen=True)
class AdventureDeck:
    strength_enemies: int
    craft_enemies: int
    assets: int
    gold: tuple[int, int]  # These are the fewest and the most gold cards that the assets should include.
    others: int


def balanced_deck(size: int, asset_parts: float) -> AdventureDeck:
    """Splits a deck into one part Enemies, `asset_parts` of Objects, Followers and gold, and one part the rest."""
    within(size, 12, 2000, "A deck's size")
    enemies = int(size / (2 + asset_parts) + 0.5)  # This rounds a half up, which `round` does not always do.
    assets = size - 2 * enemies
    craft = round(enemies / 3)
    return AdventureDeck(enemies - craft, craft, assets, (-(-assets // 3), assets // 2), enemies)
