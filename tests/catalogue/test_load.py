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
    ],
)
def test_a_broken_file_is_named_with_its_record_and_cause(data, file, old, new, message):
    path = data / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")

    with pytest.raises(BrokenData, match=rf"{file}\.toml: {message}"):
        load(data)
