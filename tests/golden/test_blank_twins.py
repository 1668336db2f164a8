"""A blank twin of a known card, as the last release could store it, opens as the known card."""

import json
import sqlite3
from contextlib import closing

from bot.store.sqlite.upgrade import upgrade
from tests.golden.release import STOPPED


def taught(number, name, **facts):
    described = {"id": "own", "name": name, "type": "Magic Object", "basis": "own-card"} | facts
    return {"id": "own", "described": described, "number": number}


def test_only_a_blank_twin_becomes_the_known_card(tmp_path):
    path = STOPPED["0003"].database(tmp_path / "stopped.db")
    cards = [taught(901, "talisman"), taught(902, "Sword", effect="+3"), taught(903, "Gewgaw"), taught(904, "Wolf")]
    with closing(sqlite3.connect(path)) as database, database:
        playing = "SELECT id, state FROM games WHERE json_extract(state, '$.play.scoreboard.turn') IS NOT NULL"
        game, text = database.execute(playing).fetchone()
        state = json.loads(text)
        state["play"]["scoreboard"]["piles"] = {"table": {"cards": cards, "gold": 0}}
        database.execute("UPDATE games SET state = ? WHERE id = ?", (json.dumps(state), game))

    upgrade(path)

    with closing(sqlite3.connect(path)) as database:
        (text,) = database.execute("SELECT state FROM games WHERE id = ?", (game,)).fetchone()
    after = json.loads(text)["play"]["scoreboard"]["piles"]["table"]["cards"]
    assert after == [{"id": "talisman", "described": None, "number": 901}, *cards[1:]]
