"""Works out the best trade for a list of trophy values. It needs no sheet, so it also works outside a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.play.house_rules import Rule, Rules

MOST_TROPHIES = 50


@dataclass(frozen=True)
class Trade:
    points: int
    spent: tuple[int, ...]
    kept: tuple[int, ...]
    wasted: int


def trophy_rate(rules: Rules) -> int:
    return 5 if Rule.TROPHIES_AT_5 in rules else 6 if Rule.TROPHIES_AT_6 in rules else 7


def best_trade(trophies: Sequence[int], rate: int, points: int | None = None) -> Trade:
    """Finds the trade that wastes least and then uses fewest cards. By default it buys as many points as it can."""
    points = sum(trophies) // rate if points is None else points
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for trophy in sorted(trophies):
        for value, cards in list(ways.items()):
            if value < points * rate and (value + trophy not in ways or len(cards) + 1 < len(ways[value + trophy])):
                ways[value + trophy] = (*cards, trophy)
    spent = ways[min(value for value in ways if value >= points * rate)]
    kept = sorted(trophies)
    for trophy in spent:
        kept.remove(trophy)
    return Trade(points, spent, tuple(kept), sum(spent) - points * rate)


def other_rewards(rules: Rules) -> dict[str, str]:
    """Returns what house rules let a point buy instead of Strength or Craft, for each kind of trophy."""
    rewards = {"Strength": (Rule.TROPHIES_FOR_LIFE, "life"), "Craft": (Rule.TROPHIES_FOR_SPELL, "Spell")}
    return {kind: reward for kind, (rule, reward) in rewards.items() if rule in rules}
