import re
import shutil

import pytest

from bot.catalogue.files import DATA, BrokenData
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import BASE_OPTIONS, CARD_RULES, HAMMOCK_OPTIONS, STANDING, read_synonyms, read_topics

TOPICS = catalogue().topics
DAY_SHOPS = ("Rogues' Guild", "Academy", "Apothecary", "Sorcerer", "Magic Emporium")
NIGHT_SHOPS = ("High Temple", "Soothsayer", "Armoury", "Menagerie", "Stable")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "rules", tmp_path / "rules")


def ids(**wanted):
    return {t.id for t in TOPICS.values() if all(getattr(t, key) == value for key, value in wanted.items())}


def table_in(topic):
    """The number that a text's "- **2:** Sword, Helmet" rows give each Object."""
    rows = re.findall(r"^- \*\*(\d):\*\* (.+)$", TOPICS[topic].text, re.MULTILINE)
    return {name: int(number) for number, names in rows for name in names.split(", ")}


def test_the_rules_that_can_be_in_force_are_those_that_the_setup_knows():
    assert ids(kind="standing") == set(STANDING)
    assert ids(kind="card") == set(CARD_RULES)
    assert ids(kind="option", source="base") == set(BASE_OPTIONS)
    assert ids(kind="option", source="hammock") == set(HAMMOCK_OPTIONS)
    assert {"candidates-removable", "both-fae-in-one-hand", "omen-chooser"} <= ids(source="ruling")


def test_lines_are_plain_and_do_not_repeat_the_name():
    for topic in TOPICS.values():
        assert not re.search(r"[*\n]", topic.line), topic.id
        assert topic.name.casefold() not in topic.line.casefold(), topic.id


def test_bold_is_always_closed_on_its_own_line():
    for topic in TOPICS.values():
        assert all(line.count("**") % 2 == 0 for line in topic.text.splitlines()), topic.id


def test_needs_name_real_boxes_and_only_reference_topics_need_more_than_boxes():
    for topic in TOPICS.values():
        assert {*topic.needs, *topic.needs_any} <= set(catalogue().cards.boxes), topic.id
        assert topic.kind == "reference" or not (topic.needs_in_play or topic.needs_any or topic.needs_ending), topic.id


def test_each_collision_is_recorded_once_and_on_an_option():
    pairs = [(topic, other) for topic in TOPICS.values() for other in topic.collides]
    assert {topic.kind for topic, _ in pairs} == {"option"}
    assert len({frozenset((topic.id, other)) for topic, other in pairs}) == len(pairs) == 10


@pytest.mark.parametrize(
    ("rule", "shut"),
    [
        ("city-always-day", DAY_SHOPS),
        ("city-always-night", NIGHT_SHOPS),
        ("city-day-night", DAY_SHOPS + NIGHT_SHOPS),
    ],
)
def test_city_rules_name_exactly_the_shut_shops(rule, shut):
    for words in (TOPICS[rule].text, " ".join(TOPICS[rule].steps)):
        assert tuple(shop for shop in DAY_SHOPS + NIGHT_SHOPS if shop in words) == shut


def test_the_house_rules_carry_their_tables():
    needed, rating = table_in("strength-requirements"), table_in("armor-rating")
    assert (len(needed), len(rating)) == (16, 9)
    assert [needed[name] for name in ("Shield", "Greataxe", "Armour", "Morning Star")] == [4, 5, 6, 6]
    assert rating["Helmet"] + rating["Shield"] + rating["Armour"] == 4


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('id = "battle"', "record battle: its id is used in base-game.toml too"),
        ('id = "x"\ncollides.nope = "No."', "record x: collides: there is no topic 'nope'"),
        ('id = "x"\noverrides.nope = "No."', "record x: overrides: there is no topic 'nope'"),
        ('id = "x"\noverrides.x = "No."', "record x: overrides: it names itself"),
        ('id = "x"\nkind = "option"', "record x: line: it is missing"),
        (f'id = "x"\nline = "{"a" * 101}"', "record x: line: .* at most 100"),
        (f'id = "x"\nsteps = ["{"a" * 161}"]', "record x: steps.0: .* at most 160"),
        ('id = "x"\nneeds_in_play = ["moon"]', "record x: needs_in_play.0"),
    ],
)
def test_a_broken_topic_is_named_with_its_file_and_cause(folder, fields, cause):
    (folder / "mine.toml").write_text(f'[[topic]]\nname = "X"\nsource = "base"\ntext = "Text."\n{fields}\n')
    with pytest.raises(BrokenData, match=f"mine.toml: {cause}"):
        read_topics(folder)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('id = "total-law"', 'id = "some-law"', "record total-law: it is missing"),
        ('kind = "standing"', 'kind = "card"', "forever.toml: record light-and-dark-fate: kind"),
    ],
)
def test_a_rule_that_the_setup_names_cannot_go(folder, old, new, cause):
    file = folder / "forever.toml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BrokenData, match=cause):
        read_topics(folder)


def test_a_missing_folder_is_broken_data(tmp_path):
    with pytest.raises(BrokenData, match="it is missing"):
        read_topics(tmp_path / "rules")


def test_broken_synonyms_are_named_with_their_word(tmp_path):
    (tmp_path / "synonyms.toml").write_text('toad = "frog"')
    with pytest.raises(BrokenData, match=r"synonyms.toml: toad: .*list"):
        read_synonyms(tmp_path / "synonyms.toml")


@pytest.mark.parametrize(
    ("topic", "says"),
    [
        ("rafts", "You **may** then cross"),
        ("character-battles", "which the winner keeps"),
        ("deciding-cards", "still remove endings when their box is not owned"),
        ("city-always-night", "is the one who said yes"),
        ("changed-spells", "older edition"),
        ("draw-effects", "Only a **card**"),
        ("omen-chooser", "under **Options**"),
    ],
)
def test_points_that_are_easy_to_get_wrong(topic, says):
    assert says in TOPICS[topic].text


def test_only_what_is_unclear_is_flagged():
    flagged = {topic.id for topic in TOPICS.values() if "⚠" in topic.text}
    assert flagged == {"out-of-turn", "passing-cards", "losing-strength-or-craft", "changed-spells"}
