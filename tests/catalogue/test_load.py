"""The data that ships, and what a fan is told on breaking it."""

import shutil

import pytest

from bot.catalogue.files import DATA, BrokenData
from bot.catalogue.load import catalogue, load


@pytest.fixture
def data(tmp_path):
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


def test_abilities_are_known_for_every_character_whose_card_was_read():
    characters = catalogue().cards.characters

    assert {name: abilities.known for name, abilities in catalogue().abilities.items()} == {
        name: bool(character.abilities) for name, character in characters.items()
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
        ("board", "low = 2, high = 3", "low = 3, high = 3", "record village: .*rows must run from 1 to 6"),
        ("board", 'id = "healer"', 'id = "mystic"', "record village: offers: an id is used twice"),
        ("board", "helmet = 2", "hat = 2", "record village: there is no card 'hat'"),
        ("board", '"village", "fields"', '"village", "feilds"', "regions: there is no space 'feilds'"),
        ("board", 'go_to = "tavern"', 'go_to = "woods"', ".*'woods' must be on the board exactly once"),
        ("board", '["outer", 4]', '["outer", 24]', "crossings.bridge: outer has no index 24"),
        ("board", 'dungeon = "ruins"', "", "corners: they must be dungeon"),
        ("spells", 'box = "base"', 'box = "bass"', "record acquisition: box: there is no box 'bass'"),
        ("adventure-cards", "strength = 1\n", "", "record wild-boar: an Enemy needs a strength or a craft"),
        ("abilities", 'id = "druid"', 'id = "drood"', "record drood: there is no character 'drood'"),
        ("abilities", "reminders.woods", "reminders.wood", "record druid: there is no step or space 'wood'"),
    ],
)
def test_a_broken_file_is_named_with_its_record_and_cause(data, file, old, new, message):
    path = data / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")

    with pytest.raises(BrokenData, match=rf"{file}\.toml: {message}"):
        load(data)
