"""Cards' names and descriptions, as people type them."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.cards.describing import described
from bot.rules.play.cards.equipment import load_of
from bot.rules.play.cards.lists import names_in
from bot.rules.play.cards.names import KnownCards, as_typed, card_named, every_card
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import cards_in


def read(typed, known=None):
    """Returns each card's id, or the typed name where the bot would have to ask about it."""
    known = known or every_card()
    return [card.id if (card := known.named(name)) else name for name in names_in(typed, known)]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *((typed, ["porter"] * 2) for typed in ("2 Porters", "2x Porter", "2 × porter", "Porter x2", "two porters")),
        *((typed, ["mule"]) for typed in ("- mule", "a Mule.", "MULES", "the mule")),
        *(
            (typed, ["sword", "shield"])
            for typed in (
                "sword and shield",
                "a sword & a shield",
                "Sword, and Shield",
                "Sword，Shield",
                "sword\nshield",
            )
        ),
        ("2 Potions of Strength and 2 axes", ["potion-of-strength"] * 2 + ["axe"] * 2),
        ("Horse and Cart, horse & cart", ["horse-and-cart"] * 2),
        ("Ax, Armor, Specter, Greatax", ["axe", "armour", "spectre", "greataxe"]),
        ("2 Handed Sword, two handed sword", ["two-handed-sword"] * 2),
        ("Prince, Princess", ["prince", "princess"]),
        ("2x Gewgaw, Sword", ["Gewgaw", "Gewgaw", "sword"]),
        *((typed, [typed]) for typed in ("3 Wishes", "Ball and Chain", "Sheild", "inferno", "Orb (red, big)", "🦆")),
    ],
)
def test_a_whole_name_is_taken_however_it_is_written_and_nothing_less_is(typed, cards):
    assert read(typed) == cards


def test_every_card_is_read_as_itself():
    for card in catalogue().adventure_cards.values():
        assert read(card.name) == [card.id]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" , ", "You gave 0"), ("21x Axe", "You gave 21"), ("y" * 61, "at most 60"), ("y," * 301, "600")],
)
def test_a_list_that_will_not_do_says_why(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "first"), [("inferno sp", "Inferno Spear"), ("blizard", "Blizzard"), ("Swrod", "Sword")]
)
def test_a_few_letters_or_a_slip_suggest_a_card(typed, first):
    assert every_card().likely(typed)[0].name == first


def test_a_taught_card_is_known_by_its_whole_name_but_gives_way_to_a_known_one():
    taught = [described(name, "Weapon", "") for name in ("Talisman", "Swords", "Fire, Ice")]
    known = KnownCards(taught=taught)

    assert read("talisman\nswords\nfire, ice", known) == ["talisman", "sword", "own"]


def test_a_draw_matches_no_quest_path_or_terrain():
    names = ("Deliver Three Gold", "Path of Glory", "Barrens")

    assert all(map(card_named, names))
    assert not any(map(KnownCards(drawn=True).named, names))


@pytest.mark.parametrize(
    ("kind", "adds", "gives"),
    [
        *((None, adds, {"craft": 2}) for adds in ("+2 Craft", "Craft +2", "2 craft")),
        *(
            ("Follower", adds, {"strength": 1, "craft": 1})
            for adds in ("+1 Strength, +1 Craft", "+1 Strength and Craft", "+1 Str +1 Craft", "+1 Strength/+1 Craft")
        ),
        ("Weapon", "+2 Strength", {"battle": 2}),
        (None, "+2, weapon", {"battle": 2}),
        ("Follower", "+2 Strength in battle", {"battle": 2}),
        (None, "−1 Craft", {"craft": -1}),
        (None, "+1 in psychic combat", {"psychic": 1}),
        (None, "shield, 5+", {"saves_on": 5}),
        *((None, adds, {}) for adds in ("+1", "+2 Craft once", "at night, +2 Craft", "+1 Strength or +1 Craft")),
    ],
)
def test_a_description_says_what_a_card_gives(kind, adds, gives):
    assert described("Gewgaw", kind, adds).gives.model_dump(exclude_defaults=True) == gives


@pytest.mark.parametrize(
    ("name", "slot"),
    [("Grimnir's Axe", "weapon"), ("Sword of Light", "weapon"), ("Herring", None), ("Shield Maiden", None)],
)
def test_an_unknown_card_takes_the_slot_of_its_kind(name, slot):
    assert as_typed(name).hammock.slot == slot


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
        ("Enemy", "Strength: 12", {"strength": 12, "effect": None}),
        ("Enemy", "Strength 7 or Craft 5", {"strength": 7, "craft": 5, "effect": None}),
        ("Enemy", "7 Strength 5 Craft", {"strength": 7, "craft": 5}),
        ("Enemy", "Dragon, Strength 8", {"strength": 8, "subtype": "Dragon", "effect": None}),
        ("Enemy", "Craft 4. Steals 1 gold", {"craft": 4, "effect": "Craft 4. Steals 1 gold"}),
        ("Event", "No moves for 3 rounds", {"rounds": 3}),
    ],
)
def test_an_unknown_card_is_described_by_its_kind_and_what_it_adds(kind, adds, facts):
    told = described("Gewgaw", kind, adds).model_dump(exclude_defaults=True)

    assert {name: told.get(name) for name in facts} == facts


@pytest.mark.parametrize(
    ("name", "kind", "adds", "cause"),
    [(" ", None, "", "needs a name"), ("x" * 61, None, "", "up to 60"), ("Imp", "Enemy", "7", "give its Strength")],
)
def test_a_description_that_will_not_do_says_why(name, kind, adds, cause):
    with pytest.raises(Refusal, match=cause):
        described(name, kind, adds)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Magic Cape", ("Magic Object", None)), ("Cape", ("Object", None)), ("Broadsword", ("Object", "Weapon"))],
)
def test_an_unknown_cards_name_tells_its_kind(name, kind):
    assert (as_typed(name).type, as_typed(name).subtype) == kind
