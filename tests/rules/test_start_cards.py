"""A start card is one entry and its words, and a begun game keeps what its cards did."""

import shutil
from random import Random

import pytest

from bot.catalogue.effects import BringsRule, Effects, PutForward, PutInPlay, Remove
from bot.catalogue.files import DATA, BrokenData
from bot.catalogue.load import catalogue, load
from bot.catalogue.start_cards import START_CARDS
from bot.render.setup.fact_lines import fact_line
from bot.rules.game import answers
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.phases.endings import deck
from tests.deals import EVERYTHING, HOST, begun, lobby_of, played_out

PIT = Effects(may=PutInPlay("dungeon"), may_remove=Remove(1, instead=True))
PIT_WORDS = """
[[start_card]]
id = "the-pit"
name = "The Pit"
text = "Its holder may put the Dungeon in play, or else remove 1 ending."
ask = "Climb down?"
yes = { button = "Climb down", means = "The Dungeon is in.", logged = "climbs down" }
no = { button = "Stay up", means = "It is not.", logged = "stays up" }
"""


def data_with(tmp_path, words):
    folder = shutil.copytree(DATA, tmp_path / "data", ignore=shutil.ignore_patterns("fonts"))
    with (folder / "start-cards.toml").open("a") as file:
        file.write(words)
    return folder


def log_of(table):
    return [fact_line(fact, table, ["Ann", "Bo"]) for fact in table.record]


def test_a_new_card_takes_an_entry_and_its_words(tmp_path, monkeypatch):
    words = catalogue().start_cards
    monkeypatch.setitem(START_CARDS, "the-pit", PIT)
    monkeypatch.setitem(words, "the-pit", load(data_with(tmp_path, PIT_WORDS)).start_cards["the-pit"])
    game = begun(lobby_of(2, EVERYTHING), start_cards=["the-pit"])

    assert answers.answer(game, HOST, "the-pit.include", ["no"]).table.question.key == "the-pit.remove"
    table = played_out(answers.answer(game, HOST, "the-pit.include", ["yes"]), Random(0)).table
    assert "dungeon" in table.in_play
    assert "✅ *The Pit*: Ann climbs down." in log_of(table)


@pytest.mark.parametrize(
    ("entry", "words", "cause"),
    [
        (None, PIT_WORDS, "it has no entry in bot/catalogue/start_cards.py"),
        (PIT, "", "it is missing"),
        (PIT, PIT_WORDS.replace('ask = "Climb down?"', ""), "it needs ask, yes and no"),
        (Effects(may=PutForward("nowhere")), PIT_WORDS, "its effects name the ending 'nowhere'"),
        (Effects(when_drawn=(BringsRule("total-law"),)), PIT_WORDS, "it needs because.total-law"),
    ],
)
def test_half_a_card_stops_the_start(tmp_path, monkeypatch, entry, words, cause):
    if entry:
        monkeypatch.setitem(START_CARDS, "the-pit", entry)
    with pytest.raises(BrokenData, match=f"record the-pit: {cause}"):
        load(data_with(tmp_path, words))


@pytest.mark.parametrize("seed", range(10))
def test_changing_the_cards_leaves_a_begun_game_alone(seed, monkeypatch):
    def as_read():
        table = game.table.after()  # A copy, which has cached nothing.
        return table.in_play, rules_in_force(table), deck(table), log_of(table)

    game = played_out(begun(lobby_of(2, EVERYTHING[seed % 2 :: seed % 3 + 1]), seed), Random(seed))
    before = as_read()
    for card in START_CARDS:
        monkeypatch.setitem(START_CARDS, card, Effects())
    assert as_read() == before
