import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.catalogue.cards import Character
from bot.catalogue.load import catalogue
from bot.lookup.entries import shipped
from bot.lookup.search import entry_at, look_up, suggestions
from bot.render.rulebook.descriptions import describe
from bot.rules.own_cards import with_own
from bot.rules.refusal import Refusal

BOOK = catalogue()
CARDS = BOOK.cards
MADE_BY_TERRAIN = {"barrens", "bog", "crater", "floodland", "hellpits", "highway", "necropolis", "rift"}
SPACES = BOOK.board.spaces.keys() - {"unknown", "any-ending", *BOOK.board.endings.values(), *MADE_BY_TERRAIN}


def suggested(typed, cards=CARDS):
    return [entry.key for entry in suggestions(typed, cards)]


def test_every_record_has_its_own_key_and_label_and_both_find_it():
    boards = [box for box in CARDS.boxes.values() if box.corner]
    kinds = (BOOK.topics, BOOK.start_cards, SPACES, BOOK.spells, BOOK.adventure_cards, BOOK.omen_cards)
    assert len(shipped()) == sum(map(len, (*kinds, CARDS.characters, CARDS.endings, CARDS.omens, boards)))
    for key, entry in shipped().items():
        assert len(entry.label) <= 80
        assert entry_at(key, CARDS) is look_up(entry.label, CARDS).answer is entry


def test_a_name_gives_its_entry_or_offers_it():
    for entry in shipped().values():
        answer, near = look_up(entry.record.name, CARDS)
        # “Kill an Enemy” is more likely a question than the quest, and “Chapel” the space than the Terrain.
        gives_way = entry.label.endswith(("(Quest)", "(Terrain)", "(Omen)"))
        assert answer is entry or ((answer is None or answer.covers(entry) or gives_way) and entry in near), entry.key


def test_what_a_rule_covers_or_changes_is_an_entry():
    for topic in BOOK.topics.values():
        assert {*topic.covers, *topic.changes} <= shipped().keys(), topic.id


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("  BATTLE ", "rule:battle"),
        ("rule:battle", "rule:battle"),
        ("batle", "rule:battle"),
        ("sentinal", "rule:sentinel"),
        ("dwraf", "character:dwarf"),
        ("Élf", "character:elf"),
        ("armour rating", "rule:armor-rating"),
        ("amrour rating", "rule:armor-rating"),
        ("trophy", "rule:trophies"),
        ("frog", "rule:toads"),
        ("becoming a toad", "rule:toads"),
        ("turned into a toad", "rule:toads"),
        ("rafting", "rule:rafts"),
        ("Oasis", "space:oasis"),
        ("cursed glaid", "space:cursed-glade"),
        ("temporal warp extra turns", "spell:temporal-warp"),
        ("how do I get into the dungeon", "rule:corner-boards"),
        ("where can I heal", "rule:healing"),
        ("fireball", "spell:fireball"),
        ("the strength spell", "spell:strength"),
        ("rune sword", "adventure:runesword"),
        ("pandora’s box", "ending:pandoras-box"),
        ("pandoras", "ending:pandoras-box"),
        ("armageddon", "omen:armageddon"),
        ("bloodbath", "rule:bloodbath"),
        ("†", "rule:rulings"),
    ],
)
def test_look_up_forgives(typed, key):
    assert look_up(typed, CARDS).answer.key == suggested(typed)[0] == key


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("the alchemist", {"character:alchemist", "adventure:alchemist", "space:city"}),
        ("dragon", {"adventure:dragon", "rule:dragon-and-cataclysm"}),
        ("City", {"space:city", "board:city"}),
        ("black knight", {"space:black-knight", "character:black-knight"}),
        ("black night", {"space:black-knight", "character:black-knight"}),
        ("the gauntlet", {"card:the-gauntlet", "ending:the-gauntlet"}),
        ("werewolf", {"rule:natural-one", "rule:werewolf-den"}),
        ("psychic", {"rule:psychic-combat", "rule:psychic-werewolf"}),
    ],
)
def test_what_could_mean_several_things_gets_choices(typed, keys):
    answer, near = look_up(typed, CARDS)
    assert answer is None
    assert keys <= {entry.key for entry in near}


def test_a_rule_answers_for_the_space_that_it_explains_in_full():
    assert look_up("do I fight the sentinel going out", CARDS).answer.key == "rule:sentinel"


@pytest.mark.parametrize(
    ("typed", "key", "says"),
    [
        ("can I use sword and axe together", "rule:fight-totals", "**one** Weapon"),
        ("can I use the holy lance and a flail together", "rule:fight-totals", "**one** Weapon"),
        ("can I give my sword to another player", "rule:trading", "You cannot trade"),
        ("can I trade", "rule:trading", "You cannot trade"),
        ("Can I go backwards in the inner region", "rule:inner-region", "You may **retreat**, or go backwards"),
        ("what is the ending", "rule:this-ending", "how the game is won"),
        ("what is the Omen", "rule:this-omen", "top card is in force"),
        ("which omen are we on now", "rule:this-omen", "top card is in force"),
        ("can I drop the mule", "rule:ditching", "Whenever you like"),
        ("can I drop the poltergeist", "adventure:poltergeist", "until you cross the river"),
        ("can I sell the ruby", "adventure:ruby", "3 gold"),
    ],
)
def test_a_general_question_gets_the_rule_unless_the_card_has_its_own_answer(typed, key, says):
    answer = look_up(typed, CARDS).answer
    assert answer.key == key
    assert says in describe(answer.record)[0]


def test_naming_a_card_in_a_question_about_something_else_gets_choices():
    answer, near = look_up("can I ban the prophetess", CARDS)
    assert answer is None
    assert "rule:banned-characters" in {entry.key for entry in near}


@pytest.mark.parametrize("typed", ["order a pizza for the table", "is this game fun", "roll"])
def test_a_word_or_two_in_common_is_no_answer(typed):
    assert look_up(typed, CARDS).answer is None


@pytest.mark.parametrize(("typed", "reason"), [("zzzz", "nothing about “zzzz”. Try another"), ("\u200b ", "Type a")])
def test_nothing_found_is_said(typed, reason):
    with pytest.raises(Refusal, match=reason):
        look_up(typed, CARDS)


@pytest.mark.parametrize("typed", ["apothecary", "apoth", "apothecery"])
def test_a_word_from_the_body_finds_each_rule_that_has_it(typed):
    assert set(suggested(typed)) == {"space:apothecary", "rule:city-day-night", "rule:city-always-day"}


@pytest.mark.parametrize(
    ("typed", "key"), [("to", "rule:toads"), ("wiz", "character:wizard"), ("the la", "card:the-lady")]
)
def test_the_start_of_a_name_suggests_it_first(typed, key):
    assert suggested(typed)[0] == key


@pytest.mark.parametrize("typed", [" ", "how do I"])
def test_no_telling_word_offers_a_full_menu_of_basics(typed):
    assert len(suggested(typed)) == 25
    assert {"rule:turn", "rule:battle", "rule:winning"} <= set(suggested(typed))


def test_a_servers_own_cards_are_found_there_and_nowhere_else():
    added = Character(id="own-1", name="山の魔女", box="base", basis="own-card", abilities=("Rides a yak.",))
    corrected = CARDS.characters["troll"].model_copy(update={"name": "Bridgekeeper"})
    theirs = with_own(CARDS, [added, corrected])

    assert look_up("山の魔女", theirs).answer.record is look_up("yak", theirs).answer.record is added
    assert look_up("bridgekeeper", theirs).answer.record is entry_at("character:troll", theirs).record is corrected
    assert suggested("yak") == suggested("bridgekeeper") == []
    assert look_up("troll starting life", CARDS).answer is shipped()["character:troll"]
    with pytest.raises(Refusal, match="no longer here"):
        entry_at("character:own-1", CARDS)


@settings(deadline=None)
@given(st.text(max_size=300) | st.text(' "*():^-+NEAR OR toad', max_size=30))
def test_any_text_gets_distinct_suggestions_and_an_answer_choices_or_a_refusal(typed):
    found = suggested(typed)
    assert len(found) == len(set(found))
    with contextlib.suppress(Refusal):
        answer, near = look_up(typed, CARDS)
        assert answer or near
        assert answer not in near
