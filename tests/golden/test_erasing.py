"""After an upgrade, Erase me leaves nothing of a person in any file."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.catalogue.load import catalogue
from bot.rules.game.events import Closed
from bot.services.erasing import erase_user
from bot.services.games import Games
from bot.services.servers import Servers
from bot.store.sqlite import migrate, set_aside
from bot.store.sqlite.database import Database
from bot.store.sqlite.upgrade import MIGRATIONS, revisions, upgrade
from tests.golden.release import RECORDINGS, older
from tests.traces import traces_in

NAME = "Bartholomew"


def sql(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


@pytest.fixture(params=older(RECORDINGS))
def old(request, tmp_path):
    """Gives the database and Bo's ids. He gets a name that is too long to turn up in the bytes by chance."""
    path, dump = tmp_path / "data" / "golden.db", RECORDINGS[request.param]._read("database.sql")
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as database:
        database.executescript(re.sub(r"""(?<=["' ])Bo(?=["' ])""", NAME, dump))
    user = int(re.search(r'"id":(\d+),"name":"Bo"', dump)[1])
    dm_channel = int(re.search(rf'"{user}":(\d+)', dump)[1])
    return path, user, dm_channel


async def end_games(games, but=0):
    for (game,) in sql(games.database.path, "SELECT id FROM games WHERE stage != 'finished'")[but:]:
        await games.change(game, lambda game: game.close(Closed(None, "cancelled")), now=1)


async def erase(path, user, *, server=None):
    games = Games(Database(path))
    servers = Servers(games.database, catalogue().cards)
    await end_games(games, but=2)  # Each game that ends after the request costs a rewrite of the file.
    await (servers.erase(server) if server else erase_user(games.database, games.rows, user))
    await end_games(games)
    found = traces_in(path.parent, names=[NAME], ids=[user])
    await games.database.close()
    return found


async def test_no_file_names_someone_erased_once_their_games_have_ended(old):
    path, user, dm_channel = old
    upgrade(path)
    assert len({file for file, _ in traces_in(path.parent, names=[NAME])}) == 2  # The upgrade made a copy.

    assert await erase(path, user) == []
    assert traces_in(path.parent, ids=[dm_channel]) == []


@pytest.mark.parametrize("old", ["0002"], indirect=True)
async def test_no_file_names_anyone_from_an_erased_server(old):
    path, user, _ = old
    upgrade(path)

    assert await erase(path, user, server=sql(path, "SELECT min(server) FROM games")[0][0]) == []


@pytest.mark.parametrize("old", ["0001", "0002", "0003"], indirect=True)
async def test_games_that_were_set_aside_lose_only_that_person_and_can_come_back(old):
    path, user, dm_channel = old
    people = "SELECT id, json_extract(state, '$.people') FROM games ORDER BY id"
    before = {game: [person["name"] for person in json.loads(text)] for game, text in sql(path, people)}
    with migrate._transaction(str(path)) as connection:
        revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        games = [rows for rows in set_aside.everything(connection) if "games" in rows]
        for rows in games:
            set_aside.remove(connection, rows)
        migrate._run(connection, MIGRATIONS)
        for rows in games:
            set_aside.keep(connection, rows, revision)

    assert await erase(path, user) == []
    assert traces_in(path.parent, ids=[dm_channel]) == []

    migrate.migrate(path, MIGRATIONS, revisions()[-1])
    after = {game: [person["name"] for person in json.loads(text)] for game, text in sql(path, people)}
    assert after == {game: ["Someone" if name == NAME else name for name in names] for game, names in before.items()}


@pytest.mark.parametrize("old", ["0003"], indirect=True)
async def test_they_are_erased_from_a_game_whose_text_is_cut_off_in_their_name(old):
    path, user, _ = old
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA secure_delete=ON")
        cut = f"substr(state, 1, instr(state, '{NAME}') + {len(NAME) - 1})"
        database.execute(
            f"UPDATE games SET state = {cut} WHERE id = (SELECT max(id) FROM games WHERE state LIKE ?)", (f"%{NAME}%",)
        )
    upgrade(path)

    assert await erase(path, user) == []
    assert sql(path, "SELECT count(*) FROM set_aside") == [(1,)]
