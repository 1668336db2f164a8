"""The bot's own copies: made daily, kept for a week, and replaced after an erasure."""

# ruff: noqa: ASYNC240 (these files are tiny)

import os
import shutil
import sqlite3
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from bot.store.sqlite import backups, file
from bot.store.sqlite import database as module
from bot.store.sqlite.backups import copies_of
from bot.store.sqlite.database import Database
from bot.store.sqlite.file import back_up
from bot.store.sqlite.upgrade import upgrade
from tests.store.test_database import add_server, servers_in
from tests.wire.waiting import until

FILE, DAY = Path("forever.db"), 24 * 3600


@pytest.fixture
def clock():
    return SimpleNamespace(now=time.time())


@pytest.fixture
async def database(clock):
    """The database and its one copy both hold servers 1 and 2."""
    upgrade(FILE)
    opened = Database(FILE, lambda: clock.now)
    await add_server(opened, 1)
    await add_server(opened, 2)
    await opened.keep_backups()
    yield opened
    await opened.close()


def in_copies():
    return [servers_in(copy) for copy in copies_of(FILE)]


def fill_disk(monkeypatch, free=lambda: 0):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free()))


async def erase(database, server):
    async with database.erasing() as connection:
        await connection.exec_driver_sql("DELETE FROM servers WHERE id = ?", (server,))


async def test_one_copy_is_made_a_day_and_kept_for_a_week(database, clock):
    for day in range(1, 11):
        clock.now += DAY
        for server in (100 + day, 200 + day):
            await add_server(database, server)
            await database.keep_backups()

    assert [max(s for s in servers if s < 200) for servers in in_copies()] == [110, 109, 108, 107, 106, 105, 104]
    assert 210 not in in_copies()[0]
    assert all(copy.stat().st_mode & 0o077 == 0 for copy in copies_of(FILE))


async def test_an_idle_bot_makes_no_copy_even_after_a_restart_and_keeps_its_last(database, clock):
    before = copies_of(FILE)
    clock.now += 30 * DAY

    await database.keep_backups()
    await database.close()
    restarted = Database(FILE, lambda: clock.now)
    await restarted.keep_backups()
    await restarted.close()

    assert copies_of(FILE) == before


async def test_an_earlier_releases_copies_expire_but_never_one_that_the_host_named(database, clock):
    for name in ("forever.db.from-0002.1", "forever.db.rescued.1", "forever.db.saturday.1", "saturday.db"):
        back_up(FILE, Path(name))
        os.utime(name, (clock.now - 8 * DAY,) * 2)
    back_up(FILE, Path("forever.db.from-0003.1"))
    for name in ("forever.db.daily-2026-01-01.1.partial", "forever.db.restoring"):
        Path(name).write_text("A crash left this.")

    await database.keep_backups()

    left = {path.name for path in Path().iterdir()} - {"forever.db", "forever.db-wal", "forever.db-shm"}
    assert {name for name in left if "daily" not in name} == {
        "forever.db.from-0003.1",
        "forever.db.saturday.1",
        "saturday.db",
    }
    assert len(left) == 4


async def test_an_empty_database_does_not_push_out_the_copy_of_a_lost_one(database, clock):
    await database.close()
    FILE.unlink()
    upgrade(FILE)
    clock.now += 30 * DAY

    await (empty := Database(FILE, lambda: clock.now)).keep_backups()
    await empty.close()

    assert in_copies() == [[1, 2]]


@pytest.mark.parametrize("fills", ["beforehand", "while copying"])
async def test_a_full_disk_leaves_the_last_copy_whole_and_is_tried_again(database, clock, monkeypatch, caplog, fills):
    def small_disk(target, connect=sqlite3.connect, **options):
        connection = connect(target, **options)
        if str(target).endswith(".partial"):
            connection.execute("PRAGMA max_page_count=3")
        return connection

    clock.now += 9 * DAY
    await add_server(database, 3)
    with monkeypatch.context() as patch:
        fill_disk(patch) if fills == "beforehand" else patch.setattr(file.sqlite3, "connect", small_disk)
        await database.keep_backups()

    assert "full" in caplog.text
    assert (in_copies(), list(Path().glob("*.partial*"))) == ([[1, 2]], [])
    await database.keep_backups()
    assert in_copies() == [[1, 2, 3]]


async def test_an_erasure_leaves_one_fresh_copy_and_one_that_changed_nothing_leaves_them_all(database):
    back_up(FILE, Path("forever.db.from-0002.1"))

    await erase(database, 99)
    await database.scrub()
    assert in_copies() == [[1, 2], [1, 2]]

    await erase(database, 2)
    await database.scrub()
    assert in_copies() == [[1]]

    back_up(FILE, Path("forever.db.from-0003.1"))
    await database.keep_backups()
    assert in_copies() == [[1], [1]]


async def test_a_bot_that_dies_just_after_an_erasure_replaces_its_copies_when_it_starts(database, clock):
    await erase(database, 2)
    await database.close()

    await (restarted := Database(FILE, lambda: clock.now)).keep_backups()
    await restarted.close()

    assert in_copies() == [[1]]


@pytest.mark.parametrize("old_copies", [1, 3])
async def test_on_a_disk_with_room_for_one_copy_the_fresh_one_takes_the_place_of_the_old(
    database, monkeypatch, old_copies
):
    await database.scrub()  # This moves the log into the file, whose size is then final.
    for number in range(1, old_copies):
        back_up(FILE, Path(f"forever.db.from-0002.{number}"))
    room = backups._ROOM_FOR_PLAY + FILE.stat().st_size
    fill_disk(monkeypatch, lambda: room - sum(copy.stat().st_size for copy in copies_of(FILE)))

    await erase(database, 2)
    await database.scrub()

    assert in_copies() == [[1]]


async def test_an_erasure_on_a_full_disk_keeps_the_last_good_copy_until_there_is_room(database, monkeypatch, caplog):
    back_up(FILE, Path("forever.db.from-0002.1"))
    with monkeypatch.context() as patch:
        fill_disk(patch)
        await erase(database, 2)
        await database.scrub()

    assert in_copies() == [[1, 2]]
    assert "The last backup still has the data that was erased" in caplog.text
    await database.keep_backups()
    assert in_copies() == [[1]]


async def test_erasures_in_a_row_rewrite_a_large_file_once_and_then_once_more_after_a_rest(database, monkeypatch):
    seconds = SimpleNamespace(passed=0)
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: seconds.passed))
    monkeypatch.setattr(module, "QUICK_TO_REWRITE_MB", 0)
    monkeypatch.setattr(module, "SCRUB_RETRY_SECONDS", 0.01)
    statements = []
    event.listen(database.engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for server in (3, 4, 5):
        await add_server(database, server)

    for server in (5, 4, 3, 2):
        await erase(database, server)
        await database.scrub()
    assert (statements.count("VACUUM"), in_copies()) == (1, [[1, 2, 3, 4]])

    seconds.passed = 1
    await until(lambda: "PRAGMA user_version=0" in statements[statements.index("PRAGMA user_version=3") :])
    assert (statements.count("VACUUM"), in_copies()) == (2, [[1]])
