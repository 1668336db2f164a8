"""Trades the trophies on a sheet for Strength, Craft, lives or Spells."""

from collections.abc import Iterator
from typing import Literal

from bot.catalogue.cards import StatName
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Trophy
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.counters import Edit, Editor, apply_result
from bot.rules.play.sheets.sheet import cap, own_total
from bot.rules.play.sheets.trophies import Trade, best_trade, trophy_rate
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState

Reward = Literal["strength", "craft", "life", "spell"]
# Each reward names the kind of trophy that pays for it, and the edit that one point makes.
REWARDS: dict[Reward, tuple[StatName, Edit]] = {
    "strength": ("strength", Edit.STRENGTH_UP),
    "craft": ("craft", Edit.CRAFT_UP),
    "life": ("strength", Edit.GAIN_LIFE),
    "spell": ("craft", Edit.SPELLS_UP),
}
_MOST_AT_ONCE = 5  # A trade buys at most this many points, so that all of the trades fit in one menu.


def trades_open(state: PlayState, seat: int) -> Iterator[tuple[Reward, int]]:
    """Yields each reward that the sheet's trophies can buy now, once for each affordable number of points."""
    sheet, rules = state.sheet(seat), state.rules
    if not sheet.trophies:
        return

    def capped(stat: StatName) -> bool:
        most = cap(sheet, stat, rules)
        return most is not None and (own_total(sheet, state.character(seat), stat) or 0) >= most

    allowed: dict[Reward, bool] = {
        "life": Rule.TROPHIES_FOR_LIFE in rules or capped("strength"),
        "spell": Rule.TROPHIES_FOR_SPELL in rules or capped("craft"),
    }
    for reward, (stat, _) in REWARDS.items():
        most = min(_MOST_AT_ONCE, trophy_points(state, seat, stat) // trophy_rate(rules))
        yield from ((reward, points) for points in range(1, most + 1) if allowed.get(reward, True))


def trophy_points(state: PlayState, seat: int, stat: StatName) -> int:
    return sum(_values(state, seat, stat))


def trade_for(state: PlayState, seat: int, reward: Reward, points: int) -> Trade:
    return best_trade(_values(state, seat, REWARDS[reward][0]), trophy_rate(state.rules), points)


def cash_in(keeper: Scorekeeper, seat: int, reward: Reward, points: int) -> None:
    stat, edit = REWARDS[reward]
    hand_in(keeper, seat, stat, points * trophy_rate(keeper.rules))
    sheet, overruled = Editor(keeper, seat).attempt(edit, points)
    if edit is Edit.SPELLS_UP and not overruled:
        apply_result(keeper, seat, edit, points)  # This way, undoing and repeating the trade deals no extra Spell.
    else:
        keeper.put_sheet(seat, sheet)


def hand_in(keeper: Scorekeeper, seat: int, stat: StatName, worth: int) -> None:
    """Discards the cheapest set of trophies that adds up to at least `worth`."""
    cards, spent = list(keeper.sheet(seat).cards), []
    for value in best_trade(_values(keeper, seat, stat), worth, points=1).spent:
        spent.append(next(card for card in cards if card.trophy == Trophy(stat, value) and card not in spent))
    belongings.lose(keeper, seat, spent)


def _values(state: PlayState, seat: int, stat: StatName) -> list[int]:
    return [trophy.value for trophy in state.sheet(seat).trophies if trophy.stat == stat]
