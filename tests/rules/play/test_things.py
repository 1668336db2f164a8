"""Lists of Objects and Followers, as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.catalogue.load import catalogue
from bot.rules.play.sheets.equipment import load_of
from bot.rules.play.sheets.things import cards_held, identify, merged
from bot.rules.play.sheets.typed_lists import Reading, read_things
from bot.rules.refusal import Refusal


def names(typed):
    return read_things(typed).names


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        *((typed, ["porter"] * 2) for typed in ("2 Porters", "2xPorter", "2 × porter", "Porter x2", "Porter 2x")),
        *((typed, ["sword"] * 2) for typed in ("2 swords", "two swords", "a pair of Swords", "Sword (x2)", "2 sword")),
        *((typed, ["mule"]) for typed in ("Mule (Stables)", "1. Mule", "- mule", "a Mule.", "Followers: Mule")),
        *(
            (typed, ["sword", "shield"])
            for typed in (
                *("sword and shield", "a sword & a shield", "Sword + Shield", "sword/shield", "Sword, and Shield"),
                *(
                    "Sword. Shield.",
                    "Weapon: Sword with Shield",
                    "Sword，Shield",
                    "Sword +1 and Shield",
                    "Sword (+1) and Shield (not worn)",
                ),
            )
        ),
        ("2 Water Bottles", ["water-bottle"] * 2),
        ("2 Potions of Strength and 2 axes", ["potion-of-strength"] * 2 + ["axe"] * 2),
        ("Sword + 2 Axes", ["sword", "axe", "axe"]),
        ("Horse and Cart and Sword, horse & cart", ["horse-and-cart", "sword", "horse-and-cart"]),
        ("Unicorn (+1 Strength, +1 Craft)", ["unicorn"]),
        ("Unicorn +1 Strength, +1 Craft, Wand", ["unicorn", "wand"]),
        ("Unicorn +1 Strength and Craft", ["unicorn"]),
        ("Sword + 1 Strength", ["sword"]),
        ("Full Face Helmet, Magic Helm, Armor", ["full-face-helm", "magic-helmet", "armour"]),
        ("Kite Shield (magic)", ["kite-shield"]),
        ("2 Handed Sword, two handed sword", ["two-handed-sword"] * 2),
        ("Prince, Princess", ["prince", "princess"]),
        ("2 Broadswords", [None] * 2),
        ("Scales of Balance, Teleporter, 🦆", [None] * 3),
        *((typed, []) for typed in ("", "none", " - ", "Objects:\n")),
    ],
)
def test_a_list_is_read_however_it_is_written(typed, known):
    reading = read_things(typed)

    assert ([identify(name).id for name in reading.names], reading.doubts) == (known, ())


def test_every_card_that_can_be_held_is_read_as_itself():
    for card in catalogue().adventure_cards.values():
        if card.type != "Enemy" and not card.gold:
            assert read_things(card.name) == Reading((card.name,), ())
            assert identify(card.name).card == card


@pytest.mark.parametrize(
    ("typed", "kept", "doubt"),
    [
        ("3 Wishes", 1, "write “3x Wishes”"),
        ("swords", 1, "write “2x Sword”"),
        ("Sword 2", 1, "write “2x Sword”"),
        ("Ball and Chain", 1, "as one card"),
        ("Bow and Arrows", 2, "as 2 cards"),
        ("sword water bottle mule", 1, "put commas"),
        ("Sheild", 1, "Did you mean Shield"),
        ("Wolf", 1, "is an Enemy"),
        ("3 gold", 1, "gold has its own count"),
        ("Bag of Gold", 1, "gold has its own count"),
        ("Cloak +1", 1, "did not count “+1”"),
        ("Charm (+2 Strength against Spirits)", 1, "did not count"),
        ("Club (not a weapon)", 1, "did not count"),
        ("Sword (magic, Shield", 1, "never closed"),
        ("Mule (4)", 1, "did not count “4”"),
        ("Charm (+2 Craft, once)", 1, "did not count “+2 Craft, once”"),
        ("Cloak (+1 Strength or +1 Craft)", 1, "did not count"),
        ("Mule (Sword)", 1, "If Sword is another"),
        ("Sword - Shield", 1, "If Shield is another"),
        ("2 Xylophones", 1, "write “2x Xylophones”"),
        ("+2 Craft", 1, "names no card"),
    ],
)
def test_what_could_be_misread_is_kept_and_asked_about_once(typed, kept, doubt):
    reading = read_things(typed)

    assert len(reading.names) == kept
    assert [doubt in asked for asked in reading.doubts] == [True]
    assert read_things("\n".join(reading.names), on_sheet=reading.names) == Reading(reading.names, ())


@pytest.mark.parametrize(
    ("name", "gives"),
    [
        *(
            (name, {"craft": 2})
            for name in ("Cloak (+2 Craft)", "Cloak +2 Craft", "Cloak: Craft +2", "Cloak craft +2", "Cloak [2 craft]")
        ),
        *(
            (name, {"strength": 1, "craft": 1})
            for name in (
                *(
                    "Unicorn (+1 Strength, +1 Craft)",
                    "Unicorn (+1)",
                    "Ring (+1 Strength in battle)",
                    "Pegasus (+1 Strength and Craft)",
                ),
                *("Pegasus +1 Str +1 Craft", "Pegasus (Strength +1 and Craft +1)", "Pegasus (+1 Strength/+1 Craft)"),
            )
        ),
        *(
            (name, {"battle": 2})
            for name in ("Sword +2", "Broadsword (+2 Strength)", "Club (+2, weapon)", "Squire (+2 Strength in battle)")
        ),
        ("Idol (−1 Craft)", {"craft": -1}),
        ("Orb (+1 in psychic combat)", {"psychic": 1}),
        ("Spiked Shield (saves on 5+)", {"saves_on": 5}),
        ("Buckler (shield, 5+)", {"saves_on": 5}),
        ("Pack Mule", {"carries": 4}),
        *(
            (name, {})
            for name in (
                "Ring of Fire",
                "Broadsword",
                "Mercenary (+3 Strength)",
                "Charm (+2 Craft once)",
                "Charm (at night, +2 Craft)",
            )
        ),
    ],
)
def test_a_note_says_what_a_card_gives(name, gives):
    assert identify(name).gives.model_dump(exclude_defaults=True) == gives


@pytest.mark.parametrize(
    ("name", "slot"),
    [("Grimnir's Axe", "weapon"), ("Sword of Light", "weapon"), ("Herring", None), ("Shield Maiden", None)],
)
def test_an_unknown_card_takes_the_slot_of_its_kind(name, slot):
    assert identify(name).hammock.slot == slot


@pytest.mark.parametrize(
    "note", ["(not worn)", "(unequipped)", "- not in use", "not worn", "(in pack)", "(isn't worn)"]
)
def test_what_is_not_worn_is_carried_but_not_used(note):
    things = names(f"Plate Mail {note}")
    load = load_of(things, 9, ["equipment-slots", "armor-rating"])

    assert (load.equipped, load.armor_rating, load.packed, cards_held(things)) == ({}, 0, 1, set())


def test_a_note_gives_a_slot_makes_a_follower_or_overrides_weakness():
    things = names("Sling (weapon), Squire (Follower), Armour (worn), Shield")

    load = load_of(things, 2, ["equipment-slots", "strength-requirements", "armor-rating"])

    assert load.equipped == {"weapon": "Sling (weapon)", "armor": "Armour (worn)"}
    assert (load.followers, load.too_weak_for, load.armor_rating) == (("Squire (Follower)",), ("Shield",), 2)


def test_followers_are_known_by_their_card_or_their_heading():
    load = load_of(names("Alchemist\nFollowers:\nSquire\nObjects: Rock"), 3, [])

    assert (load.followers, load.objects) == (("Alchemist", "Squire (follower)"), ("Rock",))


@pytest.mark.parametrize(
    ("things", "character", "carried", "limit", "excess"),
    [
        ("5x Rock", "thief", 5, 4, 1),
        ("9x Rock, Mule", "thief", 9, 8, 1),
        ("4x Rock, Ruby, 5 Potions, Bead (trinket)", "thief", 4, 4, 0),
        ("9x Rock, Horse and Cart", "thief", 9, 4, 0),
        ("4x Rock, Sword", "dervish", 4, 4, 0),
        ("9x Rock", "scavenger", 9, None, 0),
    ],
)
def test_carrying_in_the_base_game(things, character, carried, limit, excess):
    load = load_of(names(things), 3, [], catalogue().abilities[character])

    assert (load.carried, load.limit, load.excess, load.see_the_card) == (carried, limit, excess, "Cart" in things)


@given(
    st.lists(st.sampled_from(["Sword", "duck", "s", "2", "x", " ", " and ", ",", "(", ")", "+1", "Craft", ":", "\n"]))
)
def test_anything_typed_is_read_or_refused(pieces):
    try:
        read = names("".join(pieces))
    except Refusal as refusal:
        assert "at most 60" in str(refusal)
    else:
        assert all(name and identify(name).label for name in read)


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
    assert merged(names(mine), names(theirs), ("Sword", "Mule")) == names(both)
