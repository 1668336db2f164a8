"""What goes into a fight, against the values worked out from the rulebooks."""

from dataclasses import replace

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.dice.throw import Foe
from bot.rules.play.fights.totals import Combatant, Encounter, creature_parts, dice_against, fight_total, standing_total
from bot.rules.play.sheets.sheet import new_sheet
from tests.rules.play.keepers import cards_in

SPACES = catalogue().board.spaces
RUNES, GLADE = SPACES["runes"], SPACES["cursed-glade"]


def holding(things="", character="thief", rules=(), packed=(), **changes):
    card = catalogue().cards.characters[character]
    cards = [replace(one, packed=one.name in packed) for one in cards_in(things)]
    return replace(Combatant.from_sheet(new_sheet(card), card, rules), cards=cards, **changes)


def scores(who, faces, theirs, their_face, *, night=None, **encounter):
    encounter = Encounter(**encounter)
    creature = sum(amount for _, amount in creature_parts([theirs], encounter.space, night))
    total = fight_total(who, encounter)
    return total.value + max(faces), creature + their_face


def test_the_warrior_keeps_the_better_die_and_uses_two_weapons():
    assert scores(holding("Sword, Axe", "warrior"), [2, 5], 7, 3) == (11, 10)
    assert [fight_total(holding("", "warrior"), Encounter(psychic)).dice for psychic in (False, True)] == [2, 1]


def test_day_and_night():
    assert [scores(holding(), [3], 3, 3, night=night) for night in (False, True)] == [(6, 5), (6, 7)]
    assert scores(holding(), [3], 0, 1, night=False) == (6, 1)
    assert creature_parts([3, 4], RUNES, True) == (("", 3), ("", 4), ("Runes", 2), ("Night", 2))


@pytest.mark.parametrize(("dice", "goes_to"), [(11, "portal-of-power"), (9, "crypt"), (3, "crypt"), (18, "city")])
def test_the_crypt_at_strength_9(dice, goes_to):
    strength = standing_total(holding("Magic Belt, Sword", strength=8), "strength").value

    assert SPACES["crypt"].offers[0].row(dice - strength).effect.go_to == goes_to


def test_the_dwarf_and_the_gnome_roll_fewer_dice_against_craft():
    for who in (holding("", "dwarf"), holding("Gnome")):
        assert (dice_against(who, "craft", "mines", 3), dice_against(who, "craft", "portal-of-power", 2)) == (2, 1)
        assert dice_against(who, "strength", "portal-of-power", 2) == 2
    assert dice_against(holding(), "craft", "mines", 3) == 3


@pytest.mark.parametrize(
    ("who", "encounter", "adds", "uncounted"),
    [
        (holding("Sword, Greatsword"), {}, {"Greatsword": 2}, []),
        (holding("Sword, Greatsword", rules=["equipment-slots"]), {}, {"Sword": 1}, ["Greatsword (not equipped)"]),
        (holding("Sword, Axe", "warrior", ["equipment-slots"]), {}, {"Sword": 1, "Axe": 1}, []),
        (holding("Sword, Axe, Stiletto", "dervish"), {}, {"Sword": 1, "Axe": 1}, []),
        (
            holding("Sword, Helmet", "monk"),
            {},
            {"Craft value": 3},
            ["Sword (may use no Weapon)", "Helmet (may use no Armour)"],
        ),
        (holding("Spellsword", "monk"), {"psychic": True}, {"Spellsword": 1}, []),
        (holding("", "valkyrie"), {}, {"ability": 1}, []),
        (holding("", "valkyrie"), {"psychic": True}, {}, []),
        (holding("", "minotaur"), {"movement_roll": 5}, {"charge": 5}, []),
        (holding("", "minotaur"), {}, {}, ["charge (the movement roll)"]),
        (holding("", "minotaur"), {"attacking": False, "foes": (), "movement_roll": 5}, {}, []),
        (holding("", "vampire-hunter"), {}, {"against Enemies": 1}, []),
        (holding("", "vampire-hunter"), {"foes": [Foe("Sentinel", "strength", 9, enemy=False)]}, {}, []),
        (holding("", "vampire-hunter"), {"foes": ()}, {}, []),
        (holding("", "dragon-rider"), {"foes": [Foe("", "strength", 7, "Dragon")]}, {"against Dragons": 3}, []),
        (holding("", "dragon-rider"), {}, {}, ["+3 against Dragons"]),
        (holding("", "ninja"), {}, {}, ["abilities (see the card)"]),
        (holding("Greatsword, Holy Lance"), {"foes": [Foe("", "strength", 7, "Dragon")]}, {"Holy Lance": 3}, []),
        (holding("Holy Lance"), {}, {"Holy Lance": 1}, ["Holy Lance (+2 against Dragons)"]),
        (holding("Holy Lance", alignment="evil"), {}, {}, ["Holy Lance (not for the evil)"]),
        (holding("Ring, Unicorn, Sword"), {"space": GLADE}, {"Unicorn": 1}, ["Ring (not here)", "Sword (not here)"]),
        (holding("Axe", rules=["strength-requirements"], strength=2), {}, {}, ["Axe (too heavy)"]),
        (holding("Axe, Unicorn", rules=["strength-requirements"], strength=2), {}, {"Axe": 1, "Unicorn": 1}, []),
        (holding("Mercenary, Mule, Wand"), {}, {}, ["Mercenary (+3 for 1 gold)"]),
        (holding("Broadsword, Pony, Kite Shield"), {}, {}, ["Broadsword", "Pony", "Kite Shield"]),
        (holding("Cloak (+2 Craft), Sword, Greataxe", packed=["Sword"]), {"psychic": True}, {"Cloak": 2}, []),
        (holding("Sword", packed=["Sword"]), {}, {}, []),
        (holding("Visor (helmet, 6+, +1 in battle), Targe (shield, 5+, +2 in battle)"), {}, {"Targe": 2}, []),
        (
            holding("Visor (helmet, 6+, +1 in battle), Targe (shield, 5+, +2 in battle)", rules=["equipment-slots"]),
            {},
            {"Targe": 2, "Visor": 1},
            [],
        ),
        (
            holding("Magic Cape (+1 Craft), Cape (+1 Craft, follower)"),
            {"psychic": True, "space": GLADE},
            {"Cape": 1},
            ["Magic Cape (not here)"],
        ),
        (holding("Charm (+2 at Night)"), {}, {}, ["Charm (see its note)"]),
    ],
)
def test_what_is_counted_and_what_is_only_named(who, encounter, adds, uncounted):
    total = fight_total(who, Encounter(**encounter))

    assert (dict(total.parts[1:]), list(total.uncounted)) == (adds, uncounted)


@pytest.mark.parametrize(
    ("who", "encounter", "saves_on", "rating"),
    [
        (holding("Helmet, Shield"), {}, 5, 0),
        (holding("Helmet, Shield"), {"psychic": True}, None, 0),
        (holding("Helmet, Shield", rules=["armor-rating"]), {}, None, 2),
        (holding("Helmet, Shield", rules=["armor-rating"]), {"psychic": True}, None, 0),
        (holding("Helmet, Armour", packed=["Armour"]), {}, 6, 0),
        (holding("Helmet, Magic Shield"), {"space": GLADE}, 6, 0),
        (holding("Helmet", "gladiator"), {}, 5, 0),
        (holding("Armour", "minotaur"), {}, None, 0),
        (holding("", "barbarian"), {"psychic": True}, 4, 0),
    ],
)
def test_what_may_save_the_life(who, encounter, saves_on, rating):
    total = fight_total(who, Encounter(**encounter))

    assert (total.saves_on, total.armor_rating) == (saves_on, rating)


def test_a_toad_has_no_cards_and_no_abilities():
    warrior = catalogue().cards.characters["warrior"]
    sheet = replace(new_sheet(warrior), toad_turns=2, cards=cards_in("Sword, Armour, Unicorn"))

    total = fight_total(Combatant.from_sheet(sheet, warrior, ()), Encounter())

    assert (total.parts, total.dice, total.saves_on) == ((("Strength", 1),), 1, None)


def test_an_unknown_stat_has_no_total():
    assert fight_total(holding("Sword", "genie"), Encounter()) is None
    assert standing_total(holding("Maiden", "genie"), "craft") is None
