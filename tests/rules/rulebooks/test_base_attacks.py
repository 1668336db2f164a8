"""The base game's rules for attacks, where `tests/rules/play/` does not state them already."""

import pytest

from bot.rules.play.choices import kinds
from tests.rules.play.keepers import Played, card, place
from tests.rules.play.visiting import landed, rolled_for


@pytest.mark.parametrize(("enemy", "total"), [("wolf", 6), ("ogre", 6), ("dragon", 6), ("wraith", 1)])
def test_an_animal_a_monster_or_a_dragon_attacks_in_battle_and_a_spirit_in_psychic_combat(enemy, total):
    played = Played("troll", "thief", dice=(2, 2))  # The Troll has Strength 6 and Craft 1.
    played.land("plains")

    played.take(kinds.DrawNamed(card(enemy)))

    assert played.throw.sides[0].score == total + 2


def test_enemies_with_different_encounter_numbers_do_not_fight_as_one():
    played = Played()
    played.lay("hidden-valley", "wolf", "wraith", "bear")
    played.land("hidden-valley")

    played.take(played.offered(kinds.FightHere)[0], dice=(1, 1))

    assert ([foe.name for foe in played.throw.fight.foes], played.throw.sides[1].score) == (["Wolf", "Bear"], 6)


def test_a_creature_that_a_place_brings_can_be_evaded():
    played = landed("plains", spells=1)
    played.take(kinds.DrawNamed(card("cave")))
    played.use("cave", 1)
    played.accept()

    played.take(kinds.Evade(played.throw.id))

    assert (played.play_state.throws, played.sheet().lives) == ([], 4)


@pytest.mark.parametrize(("space", "offers"), [("werewolf-den", ["werewolf"]), ("pits", ["fiends", "pits"])])
def test_no_creature_of_the_inner_region_can_be_evaded(space, offers):
    played = landed(space, spells=1)
    for offer in offers[:-1]:
        rolled_for(played, offer)

    played.use(offers[-1])

    assert (played.throw.before_dice, played.listed(kinds.Evade)) == (True, [])


def test_a_character_can_be_evaded_in_the_inner_region():
    played = Played("thief", "elf")
    played.arrange(1, at="plain-of-peril", spells=1)
    played.land("plain-of-peril")

    played.take(kinds.Attack(1), 0)

    assert [one.seats for one in played.listed(kinds.Evade)] == [(1,)]


def test_a_killer_may_take_any_of_the_victims_things_and_the_rest_is_left_on_the_space():
    played = Played("troll", "thief", light=0)
    played.arrange(1, at="plains", lives=1, light=0, gold=2, things=("Sword", "Guide"))
    played.land("plains")
    played.take(kinds.Attack(1), 0, dice=(6, 1))
    played.take(kinds.TakeSpoils(played.throw.id, "life"))
    played.take(kinds.RecordDeath("thief"))

    for taken in (played.number("Guide"), 0):
        played.take(kinds.Take("troll", place("plains").key, taken))

    assert (played.held(), played.sheet().gold, played.lying("plains")) == (["Guide"], 3, ["Sword"])
