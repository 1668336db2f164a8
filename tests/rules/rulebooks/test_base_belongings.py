"""The base game's rules for counters, cards, alignment and Spells, where `tests/rules/play/` does not state them."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from tests.rules.play.keepers import Played, card, place
from tests.rules.play.visiting import landed, rolled_for


def test_what_an_object_or_a_follower_adds_takes_no_counter_and_goes_with_the_card():
    played = Played(things=("Magic Belt", "Unicorn"))
    assert (played.play_state.stat(0, "strength"), played.sheet().strength) == (5, 0)

    played.take(kinds.PartWith("thief", played.number("Unicorn"), "discard"))

    assert played.play_state.stat(0, "strength") == 4


def test_fate_rerolls_one_die_of_a_roll_for_a_space_and_only_once():
    played = landed("temple", 1, 1)
    played.use("pray")

    played.take(kinds.SpendFate(played.throw.id, 0, 0, light=True), dice=[5])
    assert [fate for fate in played.offered(kinds.SpendFate) if fate.light] == []
    played.accept()

    assert (played.sheet().strength, played.sheet().fate) == (1, 1)  # The Temple gives a Strength on a 6.


@pytest.mark.parametrize(("objects", "mule", "excess"), [(4, [], 0), (5, [], 1), (8, ["Mule"], 0), (9, ["Mule"], 1)])
def test_a_character_carries_four_objects_and_a_mule_four_more(objects, mule, excess):
    assert Played(things=["Sword"] * objects + mule).play_state.load(0).excess == excess


def test_gold_and_any_number_of_followers_take_up_no_room():
    followers = ["Guide", "Gnome", "Maiden", "Pixie", "Prince", "Unicorn"]

    assert Played(things=["Sword"] * 4 + followers, gold=9).play_state.load(0).excess == 0


@pytest.mark.parametrize("name", ["Sword", "Guide"])
def test_an_object_or_a_follower_can_be_ditched_at_any_time_even_in_a_rivals_turn(name):
    played = Played(things=[name])
    played.end()

    played.take(kinds.PartWith("thief", played.number(name), "ditch"))

    assert (played.held(), played.lying("city")) == ([], [name])


def test_a_character_may_take_an_object_that_it_cannot_use():
    played = landed("plains", character="priest")

    played.take(kinds.DrawNamed(card("sword")))

    assert played.held() == ["Sword"]


def test_a_character_may_not_take_an_object_that_it_may_not_have():
    played = landed("plains", alignment="evil")

    played.take(kinds.DrawNamed(card("holy-lance")))

    assert (played.held(), played.lying("plains"), played.offered(kinds.Take)) == ([], ["Holy Lance"], [])
    with pytest.raises(NeedsConfirming, match="alignment forbids"):
        played.take(kinds.Take("thief", place("plains").key, played.number("Holy Lance")))


def test_taking_everything_leaves_what_the_character_may_not_have():
    played = Played(alignment="good")
    played.lay("plains", "Runesword", "Axe", "Guide")
    played.land("plains")

    played.take(kinds.Take("thief", place("plains").key))

    assert (played.held(), played.lying("plains")) == (["Axe", "Guide"], ["Runesword"])


@pytest.mark.parametrize(("face", "kept", "ditched"), [(1, "Runesword", "Holy Grail"), (4, "Holy Grail", "Runesword")])
def test_a_new_alignment_ditches_the_cards_that_it_does_not_permit(face, kept, ditched):
    played = landed("village", face, things=("Runesword", "Holy Grail"))

    rolled_for(played, "mystic")

    assert (played.held(), played.lying("village")) == ([kept], [ditched])


def test_a_spell_reaches_a_character_wherever_it_is():
    played = Played("wizard", "troll", dealing=True)
    played.arrange(1, at="valley-of-fire")

    assert kinds.Cast(played.hand()[0], 1) in played.offered(kinds.Cast)
