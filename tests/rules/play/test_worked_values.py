"""The arithmetic of play, against values worked out from the rulebooks."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.play.adventure_deck import MOST_IN_OUTER, AdventureDeck, balanced_deck
from bot.rules.play.cards.equipment import load_of
from bot.rules.play.dice.odds import FACES, fight_odds, werewolf_odds
from bot.rules.play.dice.throw import Bribe, Die, Fight, Roller, Side, Throw, command_spell_target
from bot.rules.play.sheets.sheet import spell_limit
from bot.rules.play.sheets.trophies import Trade, best_trade, trophy_rate
from tests.rules.play.keepers import cards_in, texts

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


def test_the_command_spell():
    assert [command_spell_target([], players) for players in range(2, 7)] == [4] * 5
    assert [command_spell_target(["stronger-command-spell"], players) for players in range(2, 7)] == [4, 4, 4, 3, 2]


@pytest.mark.parametrize(
    ("things", "limit"),
    [("", 9), ("Two-Handed Sword", 8), ("Mule", 17), ("Bag of Carrying, Porter, Mule", 27)],
)
def test_carrying_under_hammocks_slots(things, limit):
    assert load_of(cards_in(things), 9, ["equipment-slots"]).limit == limit


@pytest.mark.parametrize(
    ("strength", "things", "too_weak_for"),
    [
        (5, "Greataxe, Shield, Armor, Morning Star", ("Armour", "Morning Star")),
        (1, "Runesword", ("Runesword",)),
        (2, "Runesword, Holy Lance", ("Holy Lance",)),
        (3, "Holy Lance", ()),
    ],
)
def test_strength_requirements(strength, things, too_weak_for):
    assert texts(load_of(cards_in(things), strength, ["strength-requirements"]).too_weak_for) == too_weak_for


@pytest.mark.parametrize(
    ("things", "rules", "rating"),
    [
        ("Helmet, Shield", [], 2),
        ("Helmet, Shield, Armor", [], 4),
        ("Helmet, Shield, Armor", ["strength-requirements"], 2),
        ("Full-Face Helm, Kite Shield, Plate Mail", [], 5),
    ],
)
def test_armor_rating_at_strength_5(things, rules, rating):
    assert load_of(cards_in(things), 5, ["armor-rating", *rules]).armor_rating == rating


def test_armor_rating_never_saves_in_psychic_combat():
    lost = (Side(ANN, (Die(1),), (1,), armor_rating=5), Side(None, (Die(6),), (6,)))

    assert [Throw(1, Fight(stat), lost).may_save for stat in ("strength", "craft")] == [True, False]


@pytest.mark.parametrize("gold", range(1, 7))
def test_a_bribe_succeeds_as_often_as_it_has_gold(gold):
    assert sum(Bribe(gold, "Guide").succeeds(Side(ANN, (Die(face),))) for face in FACES) == gold


def test_a_deck_of_72_and_its_split():
    assert balanced_deck(72, 1) == AdventureDeck(16, 8, 24, (8, 12), 24)
    assert balanced_deck(72, 2) == AdventureDeck(12, 6, 36, (12, 18), 18)
    assert balanced_deck(50, 2) == AdventureDeck(9, 4, 24, (8, 12), 13)
    assert MOST_IN_OUTER == {"enemy": 6, "bonus": 1, "gold": 1}


@pytest.mark.parametrize("rating", range(1, 6))
def test_armour_holds_as_often_as_its_rating(rating):
    saves = (Side(ANN, (Die(face),), armor_rating=rating) for face in FACES)

    assert sum(Throw(1, Fight("strength"), (), save=save).saved for save in saves) == rating


@pytest.mark.parametrize("things", ["Two-Handed Sword, Shield", "Shield, Two-Handed Sword"])
def test_a_two_handed_weapon_and_a_shield_are_not_held_together(things):
    assert texts(load_of(cards_in(things), 5, ["equipment-slots"]).equipped.values()) == (things.split(",")[0],)
