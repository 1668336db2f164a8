"""Trades trophies for Strength, Craft, lives or Spells, choosing the trophies that waste the least."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.catalogue.cards import StatName
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Trophy
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.sheets.counters import Edit, Editor, apply_result
from bot.rules.play.sheets.sheet import cap, own_total
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState

Reward = Literal["strength", "craft", "life", "spell"]
REWARDS: dict[Reward, tuple[StatName, Edit]] = {
    "strength": ("strength", Edit.STRENGTH_UP),
    "craft": ("craft", Edit.CRAFT_UP),
    "life": ("strength", Edit.GAIN_LIFE),
    "spell": ("craft", Edit.SPELLS_UP),
}
OTHER_REWARDS: dict[Reward, Rule] = {"life": Rule.TROPHIES_FOR_LIFE, "spell": Rule.TROPHIES_FOR_SPELL}
_MOST_AT_ONCE = 5  # One trade of trophies gains at most this many points, so that the choices fit in one menu.


@dataclass(frozen=True)
class Trade:
    points: int
    spent: tuple[int, ...]
    kept: tuple[int, ...]
    wasted: int


def trophy_rate(rules: Rules) -> int:
    return 5 if Rule.TROPHIES_AT_5 in rules else 6 if Rule.TROPHIES_AT_6 in rules else 7


def best_trade(trophies: Sequence[int], rate: int, points: int | None = None) -> Trade:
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


def trades_open(state: PlayState, seat: int) -> Iterator[tuple[Reward, int]]:
    sheet, rules = state.sheet(seat), state.rules
    for reward, (stat, _) in REWARDS.items():
        most = min(_MOST_AT_ONCE, sum(sheet.trophy_values(stat)) // trophy_rate(rules))
        limit = cap(sheet, stat, rules)
        capped = limit is not None and (own_total(sheet, state.character(seat), stat) or 0) >= limit
        if reward not in OTHER_REWARDS or OTHER_REWARDS[reward] in rules or capped:
            yield from ((reward, points) for points in range(1, most + 1))


def trade_for(state: PlayState, seat: int, reward: Reward, points: int) -> Trade:
    return best_trade(state.sheet(seat).trophy_values(REWARDS[reward][0]), trophy_rate(state.rules), points)


def cash_in(keeper: Scorekeeper, seat: int, reward: Reward, points: int) -> None:
    stat, edit = REWARDS[reward]
    hand_in(keeper, seat, stat, points * trophy_rate(keeper.rules))
    sheet, overruled = Editor(keeper, seat).attempt(edit, points)
    if edit is Edit.SPELLS_UP and not overruled:
        # A dealt Spell stays in the hand after Undo. If the trade is then repeated, `apply_result` deals no new Spell.
        apply_result(keeper, seat, edit, points)
    else:
        keeper.put_sheet(seat, sheet)


def hand_in(keeper: Scorekeeper, seat: int, stat: StatName, worth: int) -> None:
    cards, spent = keeper.sheet(seat).cards, []
    for value in best_trade(keeper.sheet(seat).trophy_values(stat), worth, points=1).spent:
        spent.append(next(card for card in cards if card.trophy == Trophy(stat, value) and card not in spent))
    belongings.lose(keeper, seat, spent)
