"""Revision 0003 guesses at nothing."""

import sqlite3
from contextlib import closing

from bot.store.sqlite.upgrade import upgrade
from tests.golden.release import RELEASES
from tests.golden.test_stored_values import rows

WITH_AN_OPEN_FIGHT = """SELECT id FROM games WHERE state LIKE '%"kind":"battle"%' AND stage = 'playing'"""


def test_a_game_with_a_throw_of_no_known_kind_is_set_aside_alone(tmp_path):
    path = RELEASES["0002"].database(tmp_path / "old.db")
    every, (damaged, *_) = rows(path, "SELECT id FROM games"), rows(path, WITH_AN_OPEN_FIGHT)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("""UPDATE games SET state = replace(state, '"battle"', '"joust"') WHERE id = ?""", damaged)

    upgrade(path)

    assert rows(path, "SELECT game FROM set_aside") == [damaged]
    assert set(rows(path, "SELECT id FROM games")) == set(every) - {damaged}
