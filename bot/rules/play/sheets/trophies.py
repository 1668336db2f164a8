"""Trading trophies in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

MOST_TROPHIES = 50


@dataclass(frozen=True)
class Trade:
    points: int
    spent: tuple[int, ...]
    kept: tuple[int, ...]
    wasted: int


def trophy_rate(rules: Collection[str]) -> int:
    return 5 if "trophies-5" in rules else 6 if "trophies-6" in rules else 7


def best_trade(trophies: Sequence[int], rate: int) -> Trade:
    """The most points, for the least value, in the fewest cards."""
    points = sum(trophies) // rate
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for trophy in sorted(trophies):
        for value, cards in list(ways.items()):
            if value + trophy not in ways or len(cards) + 1 < len(ways[value + trophy]):
                ways[value + trophy] = (*cards, trophy)
    spent = ways[min(value for value in ways if value >= points * rate)]
    kept = sorted(trophies)
    for trophy in spent:
        kept.remove(trophy)
    return Trade(points, spent, tuple(kept), sum(spent) - points * rate)


def other_rewards(rules: Collection[str]) -> dict[str, str]:
    """What a point may buy instead, by the kind of trophy."""
    rewards = {"Strength": ("trophies-for-life", "life"), "Craft": ("trophies-for-spell", "Spell")}
    return {kind: reward for kind, (rule, reward) in rewards.items() if rule in rules}
