import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.catalogue.cards import Character
from bot.catalogue.load import catalogue
from bot.lookup.search import entries, look_up, search
from bot.rules.refusal import Refusal
from bot.rules.setup.collisions import collisions, standing

BOOK = catalogue()
TOPICS = BOOK.topics
ENTRIES = entries(TOPICS, BOOK.start_cards, BOOK.cards)
ALWAYS = frozenset({"light-and-dark-fate", "limited-resources"})


def keys(typed):
    return [entry.key for entry in search(typed, ENTRIES)]


def stands(topic, *rules, owned=(), in_play=()):
    return standing(TOPICS[topic], TOPICS, ALWAYS | set(rules), frozenset(owned), frozenset(in_play))


def test_every_record_has_its_own_key_and_label_and_both_find_it():
    cards = BOOK.cards
    boards = [box for box in cards.boxes.values() if box.corner]
    assert len(ENTRIES) == sum(
        map(len, (TOPICS, BOOK.start_cards, cards.characters, cards.endings, cards.omens, boards))
    )
    for entry in ENTRIES:
        assert len(entry.label) <= 100
        assert look_up(entry.key, ENTRIES) is entry
        assert look_up(entry.label, ENTRIES) is entry


def test_every_rule_is_found_by_its_name():
    for topic in TOPICS.values():
        assert look_up(topic.name, ENTRIES).record is topic


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("  BATTLE ", "rule:battle"),
        ("batle", "rule:battle"),
        ("sentinal", "rule:sentinel"),
        ("dwraf", "character:dwarf"),
        ("Élf", "character:elf"),
        ("armor rating", "rule:armor-rating"),
        ("armour rating", "rule:armor-rating"),
        ("amrour rating", "rule:armor-rating"),
        ("trophy", "rule:trophies"),
        ("toad", "rule:toads"),
        ("fireball", "rule:changed-spells"),
        ("runesword", "rule:strength-requirements"),
        ("pandora’s box", "ending:pandoras-box"),
        ("pandoras", "ending:pandoras-box"),
        ("armageddon", "omen:armageddon"),
        ("How many Spells can I have?", "rule:spells"),
        ("what happens when I die", "rule:lives"),
        ("how do I cross the river", "rule:rafts"),
        ("bloodbath", "rule:bloodbath"),
        ("†", "rule:rulings"),
    ],
)
def test_look_up_forgives(typed, key):
    assert look_up(typed, ENTRIES).key == keys(typed)[0] == key


def test_names_come_before_words_from_the_body():
    found = keys("sentinel")
    assert found[0] == "rule:sentinel"
    assert "rule:movement" in found


@pytest.mark.parametrize("typed", ["apothecary", "apoth", "apothecery"])
def test_a_word_from_the_body_finds_each_rule_that_has_it(typed):
    assert set(keys(typed)) == {"rule:city-day-night", "rule:city-always-day"}


def test_a_real_word_is_not_taken_for_a_slip():
    assert keys("roll")[0] != "character:troll"


def test_nothing_typed_offers_a_full_menu_of_basics():
    assert len(keys(" ")) == 25
    assert {"rule:turn", "rule:battle", "rule:winning"} <= set(keys(""))


def test_a_servers_own_character_is_found():
    own = Character(id="own-1", name="山の魔女", box="base", basis="own-card", abilities=("Rides a yak.",))
    listed = entries(TOPICS, BOOK.start_cards, BOOK.cards.model_copy(update={"characters": {own.id: own}}))
    assert look_up("山の魔女", listed).record is look_up("yak", listed).record is own


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("the gauntlet", r"several things.*The Gauntlet \(start card\) or The Gauntlet \(ending\)\?"),
        ("psychic", "several things.*Psychic combat.*Psychic Werewolf"),
        ("zzzz", "nothing called “zzzz”. Try another word"),
        ("sentnle", "nothing called.*Did you mean The Sentinel"),
        ("\u200b ", "Type a word"),
    ],
)
def test_look_up_refuses_to_guess(typed, reason):
    with pytest.raises(Refusal, match=reason):
        look_up(typed, ENTRIES)


@settings(deadline=None)
@given(st.text(max_size=300))
def test_any_text_gets_distinct_results_and_an_answer_or_a_refusal(typed):
    found = keys(typed)
    assert len(found) == len(set(found))
    with contextlib.suppress(Refusal):
        assert look_up(typed, ENTRIES).key in found


def test_an_option_is_in_force_only_when_it_is_on():
    assert stands("inherited-items", "bloodbath") == (False, ())
    assert stands("inherited-items", "inherited-items") == (True, ())


def test_a_reference_topic_needs_its_boxes_and_boards():
    assert not stands("arnkell", owned=["highland"]).in_force
    assert stands("arnkell", owned=["highland"], in_play=["highland"]).in_force
    assert not stands("nether-cards-never-burn").in_force
    assert stands("nether-cards-never-burn", owned=["nether-realm"]).in_force


def test_only_rules_in_force_override():
    assert stands("trophies") == (True, ())
    assert stands("trophies", "trophies-5").notes == (TOPICS["trophies-5"].overrides["trophies"],)
    assert TOPICS["last-player"].overrides["winning"] in stands("winning").notes


def test_what_the_table_chose_is_said_first():
    assert stands("winning", "sudden-death-timed").notes[0].startswith("Under timed Sudden Death")


def test_a_collision_shows_from_both_sides():
    both = ("bloodbath", "inherited-items")
    sentence = TOPICS["bloodbath"].collides["inherited-items"]
    assert sentence in stands("bloodbath", *both).notes
    assert sentence in stands("inherited-items", *both).notes


def test_a_rule_that_overrides_and_collides_is_mentioned_once():
    assert stands("objects", "armor-rating").notes == (TOPICS["armor-rating"].overrides["objects"],)


@pytest.mark.parametrize(
    ("rules", "pairs"),
    [
        ((), []),
        (("inherited-items", "talismans-by-quest"), []),
        (("split-decks",), [("split-decks", "every-card-shuffled-in")]),
        (("life-cap",), [("life-cap", "limited-resources")]),
        (("bloodbath", "inherited-items"), [("bloodbath", "inherited-items")]),
    ],
)
def test_collisions_need_both_rules_in_force(rules, pairs):
    assert collisions(TOPICS, ALWAYS | set(rules)) == [TOPICS[one].collides[other] for one, other in pairs]
