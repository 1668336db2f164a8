"""A fight counts each bonus whose condition the bot can know, and names a card only when it could matter."""

from dataclasses import astuple

import pytest

from bot.render.play.throws import ThrowText
from bot.rules.play.choices import kinds
from tests.rules.play.fighting import outcome
from tests.rules.play.keepers import Played


def thief(*things, night=False, at="village", **sheet):
    """The Thief has Strength 3 and Craft 3. The game has The Blood Moon unless `night` is None."""
    boxes = [] if night is None else ["blood-moon"]
    played = Played(things=things, boxes=boxes, pieces=["dungeon"], at=at, **sheet)
    if night:
        played.take(kinds.Switch("night", True))
    return played


def shown(throw):
    return "\n".join(ThrowText(throw, ("Ann", "Bo")).lines())


@pytest.mark.parametrize(("night", "score"), [(False, 6), (True, 10)])
def test_each_enemy_in_a_group_takes_or_adds_its_own_1_by_day_and_at_night(night, score):
    assert thief(night=night).fight("Wolf and Bear", 1, 3).sides[1].score == score


def test_the_werewolf_is_one_creature_though_two_dice_make_his_strength():
    played = thief(night=True)
    played.land("werewolf-den")

    played.use("werewolf", 2, 3, 1, 4)

    assert played.throw.sides[1].score == 2 + 3 + 1 + 4


@pytest.mark.parametrize(
    ("things", "scene", "foes", "adds"),
    [
        (["hammer-of-light"], {}, "5", 3),
        (["hammer-of-light"], {"night": True}, "5", 1),
        (["hammer-of-light"], {"night": None}, "5", 1),
        (["hammer-of-light", "greatsword"], {}, "5", 3),
        (["hammer-of-light", "greatsword"], {"night": True}, "5", 2),
        (["lycanthrope"], {"night": True}, "5", 2),
        (["lycanthrope"], {"night": True}, "craft 5", 2),
        (["lycanthrope"], {}, "5", 0),
        (["shadow-dagger"], {"night": True}, "craft 5", 3),
        (["shadow-dagger"], {}, "craft 5", 1),
        (["wolf-slayer"], {}, "5", 2),
        (["wolf-slayer"], {}, "craft 5", 0),
        (["wolf-slayer"], {"night": True}, "craft 5", 2),
        (["bane-sword"], {}, "spirit 5", 2),
        (["bane-sword"], {}, "5", 0),
        (["goblin-slayer"], {}, "Hobgoblin", 3),
        (["goblin-slayer"], {}, "Wolf", 1),
        (["lightning-hammer"], {}, "Wolf and Bear", 3),
        (["lightning-hammer"], {}, "Wolf", 1),
        (["oaths-of-vengeance"], {"at": "dungeon.3"}, "craft 5", 2),
        (["oaths-of-vengeance"], {}, "5", 0),
        (["tunnel-fighter"], {"at": "dungeon.3"}, "5", 3),
        (["warhorse"], {"craft": 2}, "5", 3),
        (["kelpie"], {}, "5", 3),
        (["kelpie"], {"dark": 2}, "5", 0),
        (["leanan"], {"dark": 3}, "5", 2),
        (["leanan"], {}, "craft 5", 2),
        (["whetstone"], {}, "5", 0),
        (["whetstone", "sword"], {}, "5", 2),
        (["sword-of-destiny"], {}, "5", 0),
        (["sword-of-destiny", "the-fated"], {}, "5", 3),
        (["nether-bane"], {}, "5", -4),
        (["staff-of-balance"], {"alignment": "neutral"}, "5", 1),
        (["pixie", "gnome", "nightshroud", "the-bride", "dawnstone", "helm-of-warding"], {}, "1", 0),
    ],
)
def test_a_bonus_counts_when_its_condition_holds_and_is_not_mentioned_otherwise(things, scene, foes, adds):
    throw = thief(*things, **scene).fight(foes, 4, 1)

    assert (throw.sides[0].score, throw.sides[0].uncounted) == (3 + 4 + adds, ())
    assert throw.result != "win" or not throw.left_to_players


@pytest.mark.parametrize(
    ("thing", "scene", "foes", "named"),
    [
        ("bane-sword", {}, "craft 5", "Bane Sword (+2 against Spirits)"),
        ("goblin-slayer", {}, "2", "Goblin Slayer (+2 against Goblins or against Hobgoblins)"),
        ("tunnel-fighter", {"tracking": False}, "5", "Tunnel Fighter (+2 in the Dungeon)"),
        ("staff-of-balance", {"alignment": "good"}, "5", "Staff of Balance (only for the neutral)"),
        ("nightshroud", {"night": True}, "5", "Nightshroud (you may evade at Night)"),
    ],
)
def test_a_card_is_named_when_it_could_matter(thing, scene, foes, named):
    assert thief(thing, **scene).fight(foes, 4, 1).sides[0].uncounted == (named,)


@pytest.mark.parametrize(
    ("things", "dice", "result", "working"),
    [
        (["flail-of-blood", "sword"], (4, 5, 3), (12, 10, "win"), "🎲 4 + 🎲 5 for the Flail of Blood = **12**"),
        (["flail-of-blood"], (5, 5, 3), (13, 10, "loss"), "Loss, because of the Flail of Blood."),
        (["flail"], (2, 2, 4), (7, 11, "loss"), "Left to you: Flail (on doubles their die does not count)"),
        (["doomsword", "colossus"], (1, 1), (9, 8, "loss"), "Loss, because of the Doomsword."),
        (["doomsword", "flail-of-blood"], (1, 6, 1), (10, 8, "win"), "for the Flail of Blood"),
        (["scimitar"], (6, 4), (12, 11, "win"), "+ Scimitar 1 + Scimitar 2"),
        (["scimitar"], (5, 4), (9, 11, "loss"), "+ Scimitar 1 + 🎲 5"),
        (["path-of-folly"], (6, 1), (8, 8, "stand-off"), "− Path of Folly 1"),
        (["path-of-folly"], (1, 1), (4, 8, "loss"), "Strength 3 + 🎲 1"),
        (["dawnstone"], (1, 1), (4, 8, "loss"), "Left to you: Dawnstone (may lose a life for you)"),
    ],
)
def test_what_a_card_does_with_the_dice_decides_the_fight(things, dice, result, working):
    throw = thief(*things, night=None).fight("7", *dice)

    assert outcome(throw) == result
    assert working in shown(throw)
    assert "Not counted" not in shown(throw)


@pytest.mark.parametrize(("night", "dice"), [(False, 2), (True, 1)])
def test_the_champion_of_light_adds_a_die_by_day(night, dice):
    assert len(thief("champion-of-light", night=night).fight("craft 5").sides[0].dice) == dice


@pytest.mark.parametrize(
    ("thing", "night", "foes", "saves_on"),
    [
        ("mirror-shield", None, "craft 5", 5),
        ("mirror-shield", None, "5", None),
        ("helm-of-warding", None, "craft 5", 6),
        ("sun-shield", False, "5", 3),
        ("sun-shield", True, "craft 5", 6),
    ],
)
def test_armour_that_says_so_saves_in_psychic_combat_or_better_by_day(thing, night, foes, saves_on):
    assert thief(thing, night=night).fight(foes).sides[0].saves_on == saves_on


@pytest.mark.parametrize(("foes", "asked"), [("5", ["Dragon"]), ("craft 5", ["Spirit"])])
def test_the_kind_of_an_unknown_enemy_is_asked_only_where_a_bonus_depends_on_it(foes, asked):
    played = thief("holy-lance", "bane-sword")

    played.fight(foes, 1, 6)

    assert [astuple(one.choice)[-1] for one in played.listed(kinds.NameFoe)] == asked


@pytest.mark.parametrize(
    ("character", "foes", "asked"),
    [
        ("merchant", "Dragon", True),
        ("merchant", "5", True),
        ("merchant", "Wolf", False),
        ("minstrel", "Lemure", False),
        ("necromancer", "Lemure", True),
        ("necromancer", "Wolf", False),
        ("ogre-chieftain", "Lemure", False),
    ],
)
def test_a_fighter_is_asked_before_the_dice_only_if_its_ability_could_apply_to_this_foe(character, foes, asked):
    played = Played(character, "thief", spells=0)

    assert played.fight(foes).before_dice == asked


@pytest.mark.parametrize(("foes", "recalled"), [("1", True), ("12", False)])
def test_the_runeswords_life_is_recalled_when_it_kills_an_enemy(foes, recalled):
    throw = thief("runesword").fight(foes, 4, 1)

    assert (throw.sides[0].score, throw.sides[0].uncounted) == (3 + 4 + 1, ())
    assert any("gains you a life" in note for note in throw.left_to_players) == recalled
