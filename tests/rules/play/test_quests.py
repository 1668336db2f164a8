"""The Warlock's quests: their prices and the Talisman that they give."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import NotApplied
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import Played, card
from tests.rules.play.visiting import landed, rolled_for, state


@pytest.mark.parametrize(
    ("quest", "things", "price", "left"),
    [
        ("quest-follower", ("Unicorn", "Sword"), "Unicorn", "Sword"),
        ("quest-magic-object", ("Wand", "Sword"), "Wand", "Sword"),
    ],
)
def test_a_finished_quest_takes_its_price_and_gives_a_talisman_at_the_cave(quest, things, price, left):
    played = landed("plains", things=(*things, quest))

    played.take(*played.offered(kinds.FinishQuest))
    assert kinds.Settle(str(played.number(left))) not in played.offered(kinds.Settle)
    played.settle(played.number(price))

    assert (played.where(), played.held(), played.offers()) == ("Warlock's Cave", [left, "Talisman"], [])


@pytest.mark.parametrize(
    ("quest", "short", "enough", "after"),
    [
        ("quest-2-gold", {"gold": 1}, {"gold": 2}, {"gold": 0}),
        ("quest-follower", {}, {"things": ("Guide",)}, {}),
        (
            "deliver-five-points-of-craft-trophies",
            {"things": (Card.enemy("craft", 4), Card.enemy("strength", 5))},
            {"things": (Card.enemy("craft", 1),)},
            {"cards": ["Strength 5", "Talisman"]},
        ),
    ],
)
def test_a_quest_is_finished_only_by_one_who_has_its_price(quest, short, enough, after):
    played = Played(things=(quest,))
    played.arrange(0, **short)
    with pytest.raises(Refusal, match="does not have what this quest asks for"):
        played.take(kinds.FinishQuest(1), anyway=True)

    played.arrange(0, **enough)
    played.take(kinds.FinishQuest(1))

    assert ("Talisman" in played.held(), played.turn.phase) == (True, "starting")
    assert {name: state(played)[name] for name in after} == after


def test_the_warlock_gives_one_quest_at_a_time_and_deals_a_card_with_the_reaper():
    played = landed("warlocks-cave", boxes=["reaper"])
    assert played.offers() == ["quest-card"]

    played.take(played.offered(kinds.Use)[0])
    played.land("warlocks-cave")

    assert (len(played.sheet().cards_of("Quest")), played.offers()) == (1, [])


@pytest.mark.parametrize(("rules", "stock"), [((), 4), (("bloodbath",), 1)])
def test_no_talisman_is_given_once_all_are_in_play_and_one_more_by_hand_asks(rules, stock):
    played = landed("temple", 5, 5, rules=rules)
    played.arrange(1, things=["talisman"] * (stock - 1))
    played.take(kinds.AddCard("troll", card("talisman")))

    rolled_for(played, "pray")

    assert (played.held(), len(played.logged(NotApplied))) == ([], 1)
    with pytest.raises(NeedsConfirming, match=f"The game has only {stock}"):
        played.take(kinds.AddCard("thief", card("talisman")))


@pytest.mark.parametrize(("kind", "price"), [("weapon", "Sword"), ("armour", "Helmet")])
def test_a_quest_for_a_weapon_or_an_armour_takes_only_that(kind, price):
    quests = (one for one in catalogue().adventure_cards.values() if one.cost and one.cost.give_up == (kind,))
    played = Played(things=(next(quests).id, "Sword", "Helmet"))

    played.take(kinds.FinishQuest(1))

    assert played.offered(kinds.Settle) == [kinds.Settle(str(played.number(price)))]


def test_the_warlocks_talisman_is_not_offered_as_its_own_price():
    played = Played(things=["quest-magic-object", "Wand"])

    played.take(kinds.FinishQuest(1))

    assert played.offered(kinds.Settle) == [kinds.Settle(str(played.number("Wand")))]


def test_a_quest_that_costs_a_life_is_never_paid_with_the_last():
    played = Played(things=("lose-one-life",), lives=1)
    with pytest.raises(Refusal, match="does not have what this quest asks for"):
        played.take(kinds.FinishQuest(1), anyway=True)

    played.arrange(0, lives=2)
    played.take(kinds.FinishQuest(1))

    assert (played.sheet().lives, played.held()) == (1, ["Talisman"])
