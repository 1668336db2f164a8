"""The arithmetic of play, against values worked out from the rulebooks."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.play.dice.throw import Roller
from bot.rules.play.fights.odds import fight_odds, werewolf_odds
from bot.rules.play.sheets.sheet import spell_limit
from bot.rules.play.sheets.trading import Trade, best_trade, trophy_rate

ANN = Roller(0)


@pytest.mark.parametrize(
    ("lead", "never", "unless_winning", "if_losing"),
    [
        (-2, (6, 4, 26), (58, 18, 140), (52, 38, 126)),
        (0, (15, 6, 15), (125, 21, 70), (110, 51, 55)),
        (2, (26, 4, 6), (186, 10, 20), (172, 30, 14)),
    ],
)
def test_the_odds_against_a_creature(lead, never, unless_winning, if_losing):
    assert [fight_odds(lead, fate) for fate in ("never", "unless-winning", "if-losing")] == [
        never,
        unless_winning,
        if_losing,
    ]


def test_craft_7_is_level_with_the_psychic_werewolf():
    assert werewolf_odds(7) == (575, 146, 575)


@pytest.mark.parametrize(
    ("trophies", "rules", "trade"),
    [
        ([3, 4], [], Trade(1, (3, 4), (), 0)),
        ([6], [], Trade(0, (), (6,), 0)),
        ([5, 5, 5], [], Trade(2, (5, 5, 5), (), 1)),
        ([1, 2, 4, 5], [], Trade(1, (2, 5), (1, 4), 0)),
        ([5, 5, 5], ["trophies-5"], Trade(3, (5, 5, 5), (), 0)),
        ([6], ["trophies-6"], Trade(1, (6,), (), 0)),
    ],
)
def test_trophies(trophies, rules, trade):
    assert best_trade(trophies, trophy_rate(rules)) == trade


@given(st.lists(st.integers(1, 12), min_size=1, max_size=8), st.integers(5, 7))
def test_no_other_trade_gives_more_or_spends_less(trophies, rate):
    every = (cards for size in range(len(trophies) + 1) for cards in combinations(trophies, size))
    trade = best_trade(trophies, rate)

    assert (trade.points, -sum(trade.spent), -len(trade.spent)) == max(
        (sum(c) // rate, -sum(c), -len(c)) for c in every
    )


def test_the_spell_limit():
    assert [spell_limit(craft) for craft in range(1, 9)] == [0, 0, 1, 2, 2, 3, 3, 3]
