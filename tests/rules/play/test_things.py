"""Lists of Objects and Followers, as people type them."""

import pytest

from bot.rules.play.sheets.equipment import load_of
from bot.rules.play.sheets.things import identify, merged, things_in


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        *((typed, ["Porter"] * 2) for typed in ("2 Porters", "2xPorter", "2 × porter", "Porter x2")),
        *((typed, ["Mule"]) for typed in ("Pack Mule", "Mule (Stables)", "1. Mule", "- mule")),
        ("Magic Shield +1", ["Magic Shield"]),
        ("Kite Shield (magic)", ["Kite Shield"]),
        ("2 Handed Sword", ["Two-Handed Sword"]),
        ("Runesword, Holy Lance", ["Sword", "Lance"]),
        ("Scales of Balance, Herring, Teleporter, 3 Wishes", ["Object"] * 4),
    ],
)
def test_a_name_is_known_however_it_is_written(typed, known):
    assert [identify(thing).name for thing in things_in(typed)] == known


def test_a_note_gives_a_slot_makes_a_follower_or_overrides_weakness():
    things = things_in("Bow (weapon), Squire (Follower), Armour (worn), Shield")

    load = load_of(things, 2, ["equipment-slots", "strength-requirements", "armor-rating"])

    assert load.equipped == {"weapon": "Bow (weapon)", "armor": "Armour (worn)"}
    assert (load.followers, load.too_weak_for, load.armor_rating) == (("Squire (Follower)",), ("Shield",), 2)


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("Mule", "Sword", ""),
        ("Sword, Mule, Axe", "Sword, Wand", "Sword, Axe, Wand"),
        ("Sword, Mule, Axe", "Sword, Mule, Axe", "Sword, Mule, Axe"),
        ("Mule, Sword", "Sword, Mule", "Mule, Sword"),
    ],
)
def test_two_edits_of_one_list_both_count(mine, theirs, both):
    assert merged(things_in(mine), things_in(theirs), ("Sword", "Mule")) == things_in(both)
