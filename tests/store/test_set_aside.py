"""An upgrade sets aside the games that it cannot read, unchanged, and puts them back once it can."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.catalogue.load import catalogue
from bot.services.games import Games, Gone
from bot.services.servers import Servers
from bot.store.rows.posted import Posted
from bot.store.sqlite.database import Database
from bot.store.sqlite.file import games_set_aside
from bot.store.sqlite.upgrade import MIGRATIONS, revisions, upgrade, upgrade_in_subprocess
from tests.deals import begun, lobby_of
from tests.golden.release import RELEASES
from tests.stored import whole_log

FILE = Path("forever.db")
CHOKING = """
from alembic import op

revision, down_revision = "9999", "{head}"


def upgrade():
    for (game,) in op.get_bind().exec_driver_sql("SELECT id FROM games").all():
        assert game not in {on}, "The hidden ending is the Demon Lord."
    op.execute("UPDATE games SET state = json_set(state, '$.reminder_hours', 7)")
"""


def sql(statement, *values):
    with closing(sqlite3.connect(FILE)) as database, database:
        return database.execute(statement, values).fetchall()


def release_that_chokes(on):
    folder = shutil.copytree(MIGRATIONS, Path(f"chokes-on-{len(on)}").absolute())
    (folder / "versions" / "9999_fixture.py").write_text(CHOKING.format(head=revisions()[-1], on=on))
    return folder


@pytest.fixture
async def games():
    """Begins games 1 to 3, in channels 1 to 3."""
    upgrade(FILE)
    games = Games(Database(FILE))
    for number in (1, 2, 3):
        await games.open(replace(lobby_of(2), channel=number), Posted(0), now=1)
        await games.change(number, begun, now=1)
    yield games
    await games.database.close()


async def test_a_game_that_a_migration_chokes_on_waits_for_a_release_that_mends_it(games, capfd):
    before, log = (await games.load(2)).game, await whole_log(games, 2)

    upgrade(FILE, release_that_chokes(on=[2]))

    said = capfd.readouterr().out
    assert f"Game 2 (server {before.server}, channel 2) cannot be read" in said
    assert "Demon Lord" not in said
    assert [(await games.load(number)).game.reminder_hours for number in (1, 3)] == [7, 7]
    with pytest.raises(Gone, match="cannot load that game"):
        await games.load(2)

    upgrade_in_subprocess(FILE, release_that_chokes(on=[]))

    assert "Game 2 (server 1, channel 2) could not be read before, but can now be played" in capfd.readouterr().out
    assert ((await games.load(2)).game, await whole_log(games, 2)) == (replace(before, reminder_hours=7), log)
    assert (games_set_aside(FILE), len(list(Path().glob("*.from-*")))) == ([], 1)  # noqa: ASYNC240


async def test_it_does_not_push_a_newer_game_out_of_its_channel(games, capfd):
    upgrade(FILE, release_that_chokes(on=[2]))
    newer = await games.open(replace(lobby_of(2), channel=2), Posted(0), now=2)

    upgrade_in_subprocess(FILE, release_that_chokes(on=[]))

    assert "cannot resume, because a newer game has its channel" in capfd.readouterr().out
    assert ((await games.in_channel(2)).id, games_set_aside(FILE)) == (newer.game.id, [2])


async def test_erasing_its_server_reaches_it(games):
    upgrade(FILE, release_that_chokes(on=[2]))

    await Servers(games.database, catalogue().cards).erase(1)

    assert games_set_aside(FILE) == []


@pytest.mark.parametrize(
    ("release", "damage"),
    [
        ("0001", "substr(state, 1, 200)"),
        ("0002", "json_set(state, '$.host', 'nobody')"),
        ("0002", "CAST(x'ff00fe' AS TEXT)"),
    ],
)
def test_a_damaged_row_of_a_release_is_kept_as_it_was_and_the_rest_open(release, damage, capsys):
    RELEASES[release].database(FILE)
    sql(f"UPDATE games SET state = {damage} WHERE id = 5")
    ((damaged,),), others = (
        sql("SELECT CAST(state AS BLOB) FROM games WHERE id = 5"),
        sql("SELECT id FROM games WHERE id != 5 ORDER BY id"),
    )

    upgrade(FILE)

    ((revision, rows),) = sql("SELECT revision, rows FROM set_aside WHERE game = 5")
    assert (revision, json.loads(rows)["games"][0]["state"].encode(errors="surrogateescape")) == (release, damaged)
    assert sql("SELECT id FROM games ORDER BY id") == others
    assert sql("PRAGMA foreign_key_check") == []
    assert "Game 5 (server" in capsys.readouterr().out


def test_unreadable_rolls_outside_a_game_do_not_stop_the_upgrade_that_drops_them():
    RELEASES["0001"].database(FILE)
    assert sql("UPDATE throws SET state = '[{' RETURNING channel")

    upgrade(FILE)

    assert sql("SELECT name FROM sqlite_master WHERE name = 'throws'") == []
    assert games_set_aside(FILE) == []
