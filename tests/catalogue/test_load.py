"""The data that ships, and what a fan is told on breaking it."""

import pickle
import re
import shutil
import tomllib
from collections import Counter
from functools import cache

import pytest

from bot.catalogue.files import DATA, BrokenData
from bot.catalogue.load import catalogue, load


@cache
def _parsed(text, parse=tomllib.loads):
    return pickle.dumps(parse(text))


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A copy of the data. Parsing is most of a load's cost, so each distinct text is parsed only once."""
    monkeypatch.setattr(tomllib, "loads", lambda text: pickle.loads(_parsed(text)))
    return shutil.copytree(DATA, tmp_path / "data", ignore=shutil.ignore_patterns("fonts"))


def test_the_whole_catalogue_ships():
    cards = catalogue().cards

    assert [*map(len, (cards.boxes, cards.characters, cards.endings, cards.omens))] == [17, 81, 34, 4]
    assert all(character.abilities for character in cards.characters.values() if character.box != "new-characters")


def test_the_board_and_the_spell_deck_are_whole():
    spells = catalogue().spells.values()

    assert [*map(len, catalogue().board.regions.values())] == [24, 16, 8, 1]
    assert (len(spells), sum(spell.count for spell in spells)) == (125, 170)
    assert {spell.id for spell in spells if spell.hammock} == {
        "fireball",
        "destroy-magic",
        "magic-shell",
        "restoration",
    }


def test_every_deck_is_as_large_as_its_sources():
    dealt = Counter(deck for card in catalogue().adventure_cards.values() for deck in card.decks)
    terrain = [card for card in catalogue().adventure_cards.values() if card.space]
    stacks = {(omen.set, omen.number) for omen in catalogue().omen_cards.values()}

    assert (dealt["quest"], dealt["path"], dealt["destiny"], len(terrain)) == (40, 20, 13, 20)
    assert stacks == {(omen_set, number) for omen_set in catalogue().cards.omens for number in range(1, 8)}


def test_no_two_cards_share_a_name():
    names = Counter(n.casefold() for card in catalogue().adventure_cards.values() for n in (card.name, *card.aliases))

    assert [name for name, cards in names.items() if cards > 1] == []


def test_a_card_that_speaks_of_a_fight_is_counted_or_named_in_one():
    for card in catalogue().adventure_cards.values():
        if (card.is_carried or card.type in ("Path", "Other")) and re.search(
            r"battle|psychic|attack", card.effect or ""
        ):
            assert card.gives.model_fields_set or card.bonuses or card.in_battle or card.in_psychic_combat, card.id


def test_every_event_stranger_and_place_of_the_base_game_plays_itself():
    met = (card for card in catalogue().adventure_cards.values() if card.type in ("Event", "Stranger", "Place"))
    idle = [card.name for card in met if card.box == "base" and not (card.offers or card.traits)]

    assert idle == ["Pool of Life"]  # No source gives its effect.


def test_a_choice_before_the_dice_is_named_by_a_reminder():
    for abilities in catalogue().abilities.values():
        if abilities.chooses_before_dice or abilities.evades or abilities.tactics:
            assert "fight" in abilities.reminders, abilities.id


def test_abilities_are_known_for_every_character_whose_card_was_read():
    characters = catalogue().cards.characters

    assert {name: abilities.known for name, abilities in catalogue().abilities.items()} == {
        name: bool(character.abilities) and not character.digital for name, character in characters.items()
    }
    assert not catalogue().abilities_of("own-1").known


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(data, encoding):
    for file in data.rglob("*.toml"):
        file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))

    assert load(data) == catalogue()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("characters", "strength = 3", 'strength = "three"', "record assassin: strength: .*integer"),
        ("characters", "strength = 3", "strenght = 3", "record assassin: strenght"),
        ("characters", 'box = "base"', 'box = "bass"', "record assassin: box: there is no box 'bass'"),
        ("characters", 'id = "druid"', 'id = "assassin"', "record assassin: its id is used twice"),
        ("endings", 'icon = "standard"', 'icon = "either"', "record danse-macabre: icon"),
        ("omens", "name = ", "name ", "is not valid TOML: .*line"),
        ("start-cards", 'id = "the-lady"', 'id = "the-lord"', "record the-lady: it is missing"),
        ("boards/main", "low = 2, high = 3", "low = 3, high = 3", "record village: .*rows must run from 1 to 6"),
        ("boards/main", 'id = "healer"', 'id = "mystic"', "record village: offers: an id is used twice"),
        ("boards/main", "helmet = 2", "hat = 2", "record village: .*there is no card 'hat'"),
        ("boards/main", '"village", "fields"', '"village", "feilds"', "regions.outer.1: there is no space 'feilds'"),
        ("boards/main", 'go_to = "tavern"', 'go_to = "bog"', "record .*go_to: there is no space on a board 'bog'"),
        ("boards/main", '["outer", 4]', '["outer", 24]', "crossings.bridge: outer has no index 24"),
        ("boards/dungeon", "corners.dungeon", "corners.cellar", "corners: they must be dungeon"),
        (
            "boards/dungeon",
            'entrance = "ruins"',
            'entrance = "woods"',
            ".*entrance: there is no single space .* 'woods'",
        ),
        ("boards/terrain", 'id = "bog"', 'id = "cliff"', "record cliff: its id is used twice"),
        ("cards/terrain", 'space = "bog"', 'space = "fen"', "record terrain-bog: space: there is no space 'fen'"),
        ("cards/woodland", 'id = "clear-path"', 'id = "sword"', "record sword: its id is used twice"),
        ("omen-cards", "number = 1", 'number = "one"', "record doom: number"),
        ("spells", 'box = "base"', 'box = "bass"', "record acquisition: box: there is no box 'bass'"),
        ("cards/adventure", "strength = 1\n", "", "record wild-boar: an Enemy needs a strength or a craft"),
        ("cards/adventure", "strength = 1\n", "strength = 1\nuses = 1\n", "record wild-boar: uses: it needs an offer"),
        ("cards/adventure", 'type = "Event"', 'type = "Follower"', "record angel: offers: it has no effect"),
        ("cards/adventure", "rounds = 2", "gives = { craft = 1 }", "record blizzard: gives: it has no effect"),
        ("cards/adventure", "uses = 2\n", "", "record hermit: when_drawn: it takes one of the card's uses"),
        ("cards/adventure", 'id = "hermit-moves"', 'id = "hermit"', "record hermit: offers: an id is used twice"),
        ("cards/adventure", "when_drawn", "before_moving", "record ghost: offers: only a space can"),
        ("cards/adventure", 'card_to = "crypt"', 'card_to = "woods"', "record hermit: .*no single space .* 'woods'"),
        ("cards/adventure", 'go_to = "crags"', 'go_to = "crag"', "record imp: .*no space on a board 'crag'"),
        ("cards/adventure", "shop = { sword", "shop = { sord", "record market-day: .*no card 'sord'"),
        ("cards/adventure", 'only = { alignments = ["good"] }, ', "", "record angel: .*`otherwise` needs a condition"),
        ("cards/adventure", '"Goblin", "Hob', '"Gobling", "Hob', "record goblin-slayer: .*no Enemy or kind"),
        ("cards/adventure", 'on = ["hills"]', 'on = ["hill"]', "record gnome: .*no space or board 'hill'"),
        ("cards/adventure", "rolls = [1], loses", "loses", "record doomsword: bonuses.0: .*`loses` must"),
        ("cards/adventure", 'in_psychic_combat = "may destroy a Spirit"', "", "record cross: named: it needs"),
        ("boards/main", 'go_to = "tavern"', 'card_to = "tavern"', "record .*card_to are only for a card"),
        ("boards/highland", 'go_within = ["outer"', 'go_within = ["outre"', "record .*no Region or board"),
        ("boards/main", 'with_boxes = ["reaper"', 'with_boxes = ["reeper"', "record warlocks-cave: .*no box 'reeper'"),
        ("abilities", 'id = "druid"', 'id = "drood"', "record drood: id: there is no character 'drood'"),
        ("abilities", "reminders.woods", "reminders.wood", "record druid: .*no step or space 'wood'"),
    ],
)
def test_a_broken_file_is_named_with_its_record_and_cause(data, file, old, new, message):
    path = data / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")

    # A fault that involves several files of a folder is reported under the folder's name.
    with pytest.raises(BrokenData, match=rf"({file}\.toml|{path.parent.name}): {message}"):
        load(data)
