"""Works out the balanced Adventure deck that Hammock's house rules describe."""

from dataclasses import dataclass

from bot.rules.refusal import within

# In the Outer Region's deck, no Enemy's value, Object's bonus or amount of gold is above these limits.
MOST_IN_OUTER = {"enemy": 6, "bonus": 1, "gold": 1}


@dataclass(frozen=True)
class AdventureDeck:
    strength_enemies: int
    craft_enemies: int
    assets: int
    gold: tuple[int, int]  # The pair is the least and the greatest number of gold cards among the assets.
    others: int


def balanced_deck(size: int, asset_parts: float) -> AdventureDeck:
    """The ratio is 1 part Enemies, `asset_parts` parts Objects, Followers and gold, and 1 part other cards."""
    within(size, 12, 2000, "A deck's size")
    enemies = int(size / (2 + asset_parts) + 0.5)  # This rounds a half up, which `round` does not always do.
    assets = size - 2 * enemies
    craft = round(enemies / 3)
    return AdventureDeck(enemies - craft, craft, assets, (-(-assets // 3), assets // 2), enemies)
