"""The base game's rules for encounters and Adventure cards, where `tests/rules/play/` does not state them already."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.moves.places import places
from bot.rules.play.state.events import LeftUndone
from tests.rules.play.keepers import Played, card
from tests.rules.play.visiting import landed, rolled_for

ENCOUNTERS = kinds.Draw | kinds.Use | kinds.FightHere | kinds.Take | kinds.Attack


def landed_on(space, *cards, **options):
    played = Played("thief", "troll", **options)
    played.lay(space, *cards)
    played.land(space)
    return played


def test_nothing_is_encountered_on_the_space_where_a_move_starts():
    played = Played(at="tavern")
    played.arrange(1, at="tavern")
    played.lay("tavern", "wolf", "Sword")

    assert played.offered(ENCOUNTERS) == []


@pytest.mark.parametrize(("space", "must"), [("village", False), ("temple", False), ("crags", True), ("tavern", True)])
def test_a_spaces_instructions_may_or_must_be_followed_depending_on_the_space(space, must):
    played = landed(space)

    played.end()

    assert bool(played.logged(LeftUndone)) == must


def test_an_enemy_on_a_space_with_instructions_is_fought_before_they_are_followed():
    played = landed_on("village", "wolf")
    assert played.offers() == []

    played.take(played.offered(kinds.FightHere)[0], dice=(6, 1))

    assert "mystic" in played.offers()


@pytest.mark.parametrize(("lying", "must"), [("witch", True), ("shrine", True), ("sword", False), ("guide", False)])
def test_a_stranger_or_a_place_must_be_visited_but_an_object_or_a_follower_may_be_left(lying, must):
    played = landed_on("plains", lying)

    played.end()

    assert (bool(played.logged(LeftUndone)), len(played.lying("plains"))) == (must, 1)


def test_no_adventure_card_is_drawn_in_the_inner_region():
    assert [space.name for space in places("inner") if landed(space.key).offered(kinds.Draw)] == []


def test_each_character_meets_a_werewolf_of_its_own():
    played = landed("werewolf-den", 6, 6, 1, 1)
    rolled_for(played, "werewolf")
    played.end()
    played.land("werewolf-den")

    played.use("werewolf", 1, 2, 1, 1)

    assert [played.sheet(seat).figure.foe_value for seat in (0, 1)] == [12, 3]


def test_the_fiends_are_rolled_for_each_time_a_character_enters_the_pits():
    played = landed("pits", 6)
    rolled_for(played, "fiends")
    played.end(2)
    played.go("vampires-tower", "step")
    played.end(2)

    played.land("pits")

    assert played.offers() == ["fiends"]


def test_a_turn_on_a_shared_crown_is_only_an_encounter_with_the_other_character():
    played = Played("thief", "troll")
    played.reach_crown(0)
    played.arrange(1, at="crown-of-command")

    played.end(2)

    assert played.offered(ENCOUNTERS | kinds.RollToMove | kinds.Go) == [kinds.Attack(1)]


def test_a_card_that_belongs_on_another_space_is_placed_before_any_enemy_is_fought():
    played = landed("ruins")

    for drawn in ("wolf", "hermit"):
        played.take(kinds.DrawNamed(card(drawn)))

    assert (played.offers(), played.offered(kinds.FightHere)) == (["hermit-moves"], [])


@pytest.mark.parametrize(
    ("face", "space"), [*enumerate(["city", "village", "graveyard", "chapel", "castle", "temple"], 1)]
)
def test_the_ghost_goes_to_the_space_that_is_rolled_and_attacks_whoever_lands_there(face, space):
    played = landed("plains")
    played.take(kinds.DrawNamed(card("ghost")))

    played.use("ghost-moves", face)
    played.end()
    played.land(space)

    assert (played.lying("plains"), played.lying(space), played.offers()) == ([], ["Ghost"], [])
    assert played.offered(kinds.FightHere) == [kinds.FightHere("craft", played.number("Ghost"))]


@pytest.mark.parametrize("drawn", [("shrine", "cave"), ("cave", "shrine")])
def test_cards_with_the_same_encounter_number_are_offered_in_the_order_that_they_were_drawn(drawn):
    played = landed("ruins")

    for name in drawn:
        played.take(kinds.DrawNamed(card(name)))

    assert tuple(played.offers()) == drawn


@pytest.mark.parametrize(("craft", "sold"), [(0, True), (-1, False)])
def test_the_sorcerer_sells_a_spell_only_to_one_whose_craft_allows_it(craft, sold):
    assert bool(landed_on("plains", "sorcerer", craft=craft).offers()) == sold
