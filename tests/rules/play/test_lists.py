"""Lists of Objects and Followers, as people type them."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.cards.card import OWN
from bot.rules.play.cards.describing import described
from bot.rules.play.cards.equipment import load_of
from bot.rules.play.cards.lists import Reading, read_list
from bot.rules.play.cards.names import cards_meant
from bot.rules.play.cards.notes import read_card
from bot.rules.refusal import Refusal
from tests.deals import EVERYTHING
from tests.rules.play.keepers import cards_in, texts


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
        ("2 Broadswords", [OWN] * 2),
        ("Scales of Woe, Teleporter, 🦆", [OWN] * 3),
        *((typed, []) for typed in ("", "none", " - ", "Objects:\n")),
    ],
)
def test_a_list_is_read_however_it_is_written(typed, known):
    reading = read_list(typed)

    assert ([read_card(name).id for name in reading.names], reading.doubts) == (known, ())


def test_every_card_that_can_be_held_is_read_as_itself():
    for card in catalogue().adventure_cards.values():
        if card.is_carried and not card.gold:
            assert read_list(card.name) == Reading((card.name,), ())
            assert read_card(card.name).facts == card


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
    reading = read_list(typed)

    assert len(reading.names) == kept
    assert [doubt in asked for asked in reading.doubts] == [True]
    assert read_list("\n".join(reading.names), on_sheet=reading.names) == Reading(reading.names, ())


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
    assert read_card(name).facts.gives.model_dump(exclude_defaults=True) == gives


@pytest.mark.parametrize(
    ("name", "slot"),
    [("Grimnir's Axe", "weapon"), ("Sword of Light", "weapon"), ("Herring", None), ("Shield Maiden", None)],
)
def test_an_unknown_card_takes_the_slot_of_its_kind(name, slot):
    assert read_card(name).facts.hammock.slot == slot


@pytest.mark.parametrize(
    "note", ["(not worn)", "(unequipped)", "- not in use", "not worn", "(in pack)", "(isn't worn)"]
)
def test_what_is_not_worn_is_carried_but_not_used(note):
    things = cards_in(f"Plate Mail {note}")
    load = load_of(things, 9, ["equipment-slots", "armor-rating"])

    assert (load.equipped, load.armor_rating, load.packed) == ({}, 0, 1)


def test_a_note_gives_a_slot_makes_a_follower_or_overrides_weakness():
    things = cards_in("Sling (weapon), Squire (Follower), Armour (worn), Shield")

    load = load_of(things, 2, ["equipment-slots", "strength-requirements", "armor-rating"])

    assert {slot: card.text for slot, card in load.equipped.items()} == {
        "weapon": "Sling (weapon)",
        "armor": "Armour (worn)",
    }
    assert (texts(load.followers), texts(load.too_weak_for), load.armor_rating) == (
        ("Squire (Follower)",),
        ("Shield",),
        2,
    )


def test_followers_are_known_by_their_card_or_their_heading():
    load = load_of(cards_in("Alchemist\nFollowers:\nSquire\nObjects: Rock"), 3, [])

    assert (texts(load.followers), texts(load.objects)) == (("Alchemist", "Squire (follower)"), ("Rock",))


@pytest.mark.parametrize(
    ("things", "character", "carried", "limit", "excess"),
    [
        ("5x Rock", "thief", 5, 4, 1),
        ("9x Rock, Mule", "thief", 9, 8, 1),
        ("4x Rock, Ruby, 5 Potions, Bead (trinket)", "thief", 4, 4, 0),
        ("9x Rock, Horse and Cart", "thief", 9, 12, 0),
        ("9x Rock, Cart (carries 2)", "thief", 10, 6, 4),
        ("4x Rock, Sword", "dervish", 4, 4, 0),
        ("9x Rock", "scavenger", 9, None, 0),
    ],
)
def test_carrying_in_the_base_game(things, character, carried, limit, excess):
    load = load_of(cards_in(things), 3, [], catalogue().abilities[character])

    assert (load.carried, load.limit, load.excess) == (carried, limit, excess)


@pytest.mark.parametrize(
    ("typed", "first", "several"),
    [
        ("inferno sp", "Inferno Spear", False),
        ("sword", "Sword", False),
        ("blizard", "Blizzard", False),
        ("elixir", "Elixir", True),
    ],
)
def test_a_few_letters_find_a_card(typed, first, several):
    found = cards_meant(typed, EVERYTHING, [])

    assert (found[0].name.startswith(first), len(found) > 1) == (True, several)


def test_a_servers_own_card_is_found_before_any_other_and_nonsense_finds_none():
    own = described("Sword", "Follower", "")

    assert (cards_meant("sword", EVERYTHING, [own]), cards_meant("qzx", EVERYTHING, [own])) == ([own], [])


@pytest.mark.parametrize(
    ("kind", "adds", "facts"),
    [
        (None, "", {"type": "Object"}),
        ("Follower", "+1 Craft", {"type": "Follower", "gives": {"craft": 1}, "in_battle": None}),
        ("Weapon", "+2", {"subtype": "Weapon", "gives": {"battle": 2}}),
        ("Armour", "saves on 5+", {"subtype": "Armour", "gives": {"saves_on": 5}}),
        ("Trinket", "", {"type": "Object", "subtype": "Trinket"}),
        ("Other", "+2 Strength at Night", {"type": "Other", "gives": None, "in_battle": "see its note"}),
        ("Enemy", "Strength 12", {"strength": 12, "craft": None}),
        ("Enemy", "5 craft", {"strength": None, "craft": 5}),
        ("Event", "No moves for 3 rounds", {"rounds": 3}),
    ],
)
def test_an_unknown_card_is_described_by_its_kind_and_what_it_adds(kind, adds, facts):
    told = described("Gewgaw", kind, adds).model_dump(exclude_defaults=True)

    assert {name: told.get(name) for name in facts} == facts


@pytest.mark.parametrize(
    ("name", "kind", "adds", "cause"),
    [(" ", None, "", "needs a name"), ("x" * 61, None, "", "up to 60"), ("Imp", "Enemy", "7", "say what it has")],
)
def test_a_description_that_will_not_do_says_why(name, kind, adds, cause):
    with pytest.raises(Refusal, match=cause):
        described(name, kind, adds)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Magic Cape", ("Magic Object", None)), ("Cape", ("Object", None)), ("Broadsword", ("Object", "Weapon"))],
)
def test_an_unknown_cards_name_tells_its_kind(name, kind):
    assert (read_card(name).facts.type, read_card(name).facts.subtype) == kind
