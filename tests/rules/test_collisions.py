import pytest

from bot.catalogue.load import catalogue
from bot.rules.setup.collisions import collisions, standing

TOPICS = catalogue().topics
ALWAYS = frozenset({"light-and-dark-fate", "limited-resources"})


def stands(topic, *rules, owned=(), in_play=()):
    return standing(TOPICS[topic], ALWAYS | set(rules), frozenset(owned), frozenset(in_play))


def test_an_option_is_in_force_only_when_it_is_on():
    assert stands("inherited-items", "bloodbath") == (False, ())
    assert stands("inherited-items", "inherited-items") == (True, ())


def test_a_reference_topic_needs_its_boxes_and_boards():
    assert not stands("arnkell", owned=["highland"]).in_force
    assert stands("arnkell", owned=["highland"], in_play=["highland"]).in_force
    assert not stands("nether-cards-never-burn").in_force
    assert stands("nether-cards-never-burn", owned=["nether-realm"]).in_force


def test_some_topics_need_only_one_of_several():
    assert not stands("natural-one", owned=["reaper"]).in_force
    assert stands("natural-one", owned=["reaper"], in_play=["reaper"]).in_force
    assert stands("natural-one", owned=["blood-moon"]).in_force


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
    assert collisions(ALWAYS | set(rules)) == [TOPICS[one].collides[other] for one, other in pairs]
