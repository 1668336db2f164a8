"""The base game's rules for Toads."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import Thrown
from tests.rules.play.keepers import Played, card, place
from tests.rules.play.visiting import landed, rolled_for


def test_gold_that_a_toad_wins_lies_on_the_space():
    played = landed("tavern", 4, toad_turns=2, gold=0)

    rolled_for(played, "tavern")

    assert (played.sheet().gold, played.play_state.pile(place("tavern").key).gold) == (0, 1)


@pytest.mark.parametrize("toad_turns", [1, 2])
def test_a_talisman_that_a_toad_wins_lies_on_the_space_even_in_its_last_turn(toad_turns):
    played = landed("temple", 5, 5, toad_turns=toad_turns, gold=0)

    played.use("pray")
    played.end()

    assert (played.held(), played.lying("temple")) == ([], ["Talisman"])


def test_a_toad_keeps_what_a_card_lets_it_take_once_it_has_been_asked():
    played = Played(toad_turns=2)
    played.lay("plains", "Sword")
    played.land("plains")

    played.take(kinds.Take("thief", place("plains").key, played.number("Sword")), anyway=True)
    played.edit("lives.down")

    assert played.held() == ["Sword"]


@pytest.mark.parametrize(("made", "back_in_round"), [("before rolling", 4), ("before moving", 4), ("after moving", 5)])
def test_a_toad_changes_back_at_the_end_of_the_third_turn_in_which_it_moves_as_one(made, back_in_round):
    played = Played()
    if made != "before rolling":
        (played.roll if made == "before moving" else played.walk)(2)
    played.edit("toad.start")

    played.end(2 * (back_in_round - 2))
    assert played.sheet().toad_turns == 1
    played.end(2)

    assert (played.turn.round, played.sheet().toad_turns) == (back_in_round, 0)


def test_a_toad_has_encounters_like_any_other_character_with_strength_1():
    played = landed("plains", 6, 1, character="warrior", toad_turns=2)

    played.take(kinds.DrawNamed(card("wolf")))
    played.accept()

    assert ([side.score for side in played.logged(Thrown)[-1].throw.sides], played.held()) == ([7, 3], ["Wolf"])


def test_a_toad_keeps_its_lives_fate_and_spells_but_gains_no_spell():
    played = Played("wizard", "troll")

    played.edit("toad.start")

    assert (played.sheet().lives, played.sheet().fate, played.sheet().spells, played.waiting) == (4, 3, 2, None)
    with pytest.raises(NeedsConfirming, match="A Toad gains no Spells"):
        played.edit("spells.up")
