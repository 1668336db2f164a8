"""The open database: taken from under the bot, and scrubbed behind a reader."""

# ruff: noqa: ASYNC240 (these files are tiny)

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from sqlalchemy.exc import OperationalError

from bot.store.sqlite import database as module
from bot.store.sqlite.database import Database, DatabaseLost
from bot.store.sqlite.file import back_up
from bot.store.sqlite.upgrade import upgrade
from tests.traces import traces_in
from tests.wire.waiting import until

FILE, LOG, BACKUP = Path("forever.db"), Path("forever.db-wal"), Path("backup.db")


@pytest.fixture
async def database():
    """The database holds servers 1 and 2, and its backup holds only server 1."""
    upgrade(FILE)
    opened = Database(FILE)
    await add_server(opened, 1)
    back_up(FILE, BACKUP)
    await add_server(opened, 2)
    yield opened
    await opened.close()


async def add_server(database, id_):
    async with database.writing() as connection:
        await connection.exec_driver_sql("INSERT INTO servers (id) VALUES (?)", (id_,))


def servers_in(path):
    with closing(sqlite3.connect(path)) as file:
        return [id_ for (id_,) in file.execute("SELECT id FROM servers")]


def delete_all():
    for file in Path().glob("forever.db*"):
        file.unlink()


@pytest.mark.parametrize(
    "take",
    [FILE.unlink, LOG.unlink, delete_all, lambda: FILE.rename("moved.db"), lambda: BACKUP.replace(FILE)],
    ids=["deleted", "its log deleted", "all deleted", "moved", "replaced"],
)
async def test_a_file_taken_away_refuses_to_save_says_so_once_and_is_rescued(database, caplog, take):
    take()

    for id_ in (3, 4):
        with pytest.raises(DatabaseLost):
            await add_server(database, id_)

    assert caplog.text.count("NOTHING IS BEING SAVED") == 1
    assert "forever.db.rescued.1" in caplog.text
    assert servers_in("forever.db.rescued.1") == [1, 2]


async def test_a_backup_moved_into_place_is_not_spoilt_by_the_old_log_even_with_no_press(database):
    BACKUP.replace(FILE)

    await database.close()

    assert (servers_in(FILE), servers_in("forever.db.rescued.1")) == ([1], [1, 2])


async def test_a_backup_copied_over_it_is_neither_read_nor_written(database, caplog):
    shutil.copyfile(BACKUP, FILE)

    with pytest.raises(DatabaseLost):
        await add_server(database, 3)
    with pytest.raises(DatabaseLost):
        async with database.reading():
            pass

    assert "No copy of the games could be made" in caplog.text


async def test_a_file_that_is_moved_back_carries_on(database):
    moved = FILE.rename("moved.db")
    with pytest.raises(DatabaseLost):
        await add_server(database, 3)
    moved.rename(FILE)

    await add_server(database, 4)

    assert servers_in(FILE) == [1, 2, 4]


async def test_a_scrub_does_not_wait_for_a_reader_and_is_finished_once_that_leaves(database, monkeypatch):
    monkeypatch.setattr(module, "SCRUB_RETRY_SECONDS", 0.02)
    with closing(sqlite3.connect(FILE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM servers").fetchall()
        await add_server(database, 3)
        await database.scrub()
        await add_server(database, 4)
        assert LOG.stat().st_size
    await until(lambda: not LOG.stat().st_size)

    assert servers_in(FILE) == [1, 2, 3, 4]


async def test_a_scrub_on_a_failing_disk_is_logged_and_finished_by_the_next_backup(database, monkeypatch, caplog):
    async def full(_):
        raise OperationalError("", None, sqlite3.OperationalError("database or disk is full"))

    async with database.erasing() as connection:
        await connection.exec_driver_sql("DELETE FROM servers WHERE id = 2")
    with monkeypatch.context() as patch:
        patch.setattr(module, "_empty_log", full)
        await database.scrub()
    assert "may still be in forever.db-wal: database or disk is full" in caplog.text

    await database.keep_backups()

    assert servers_in(next(Path().glob("*.daily-*"))) == [1]
    assert await database.read(module._number, module.NOTED_ERASURES) == 0


async def test_a_scrub_removes_the_stale_copies_of_rows_that_sqlite_leaves_in_its_pages(database):
    names = [f"player-{number}." for number in Random(1).sample(range(10**6), 3000)]
    async with database.writing() as connection:
        await connection.exec_driver_sql("INSERT INTO tallies VALUES (1, 'wins', ?, '', 1)", [(n,) for n in names])
    async with database.erasing() as connection:
        await connection.exec_driver_sql("DELETE FROM tallies WHERE key = ?", [(name,) for name in names[::2]])

    await database.scrub()

    assert traces_in(Path(), names=names[::2]) == []
    assert traces_in(Path(), names=names[1:2])
