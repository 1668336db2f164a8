"""The `restore` command, the backups that a running bot makes, and a stray forever.db."""

# ruff: noqa: ASYNC240 (these files are tiny)

import os
import sqlite3
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.cli import main
from bot.store.sqlite.backups import copies_of
from bot.store.sqlite.file import exclusive_lock
from bot.store.sqlite.restore import games_in
from bot.store.sqlite.upgrade import upgrade
from tests.chat.club import open_club
from tests.hosting.servers import closed_port
from tests.wire.forked import ForkedBot
from tests.wire.standin import TOKEN, StandIn
from tests.wire.table import WireTable
from tests.wire.waiting import until

BACKUP = Path("saturday.db")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def add_game(path):
    run_sql(
        path,
        "INSERT OR IGNORE INTO servers (id) VALUES (1);"
        "INSERT INTO games (server, channel, stage, version, posted, state) VALUES (1, 1, 'finished', 1, '{}', '{}')",
    )


@pytest.fixture
def live(monkeypatch, tmp_path, capsys):
    """The database holds two games, and the backup holds the first."""
    path = tmp_path / "data" / "forever.db"
    monkeypatch.setenv("FOREVER_DATABASE", str(path))
    upgrade(path)
    add_game(path)
    assert main(["backup", str(BACKUP)]) == 0
    add_game(path)
    capsys.readouterr()
    return path


def test_a_restore_counts_the_games_and_can_itself_be_taken_back(live, capsys):
    assert main(["restore", str(BACKUP)]) == 0

    (replaced,) = copies_of(live)
    said = capsys.readouterr().out
    assert "Restored 1 game to" in said
    assert f"(2 games) is kept for a week, as {replaced}" in said
    assert (games_in(live), live.stat().st_mode & 0o077) == (1, 0)

    assert main(["restore"]) == 0
    assert f"2 games     {replaced}" in capsys.readouterr().out
    assert main(["restore", str(replaced)]) == 0
    assert games_in(live) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (BACKUP.unlink, "no file called"),
        (lambda: (BACKUP.unlink(), BACKUP.mkdir()), "no file called"),
        (lambda: BACKUP.write_text(""), "is empty"),
        (lambda: BACKUP.write_text("a shopping list " * 99), "not a database"),
        (lambda: BACKUP.write_bytes(BACKUP.read_bytes()[:20_000]), "corrupt"),
        (lambda: run_sql(BACKUP, "DROP TABLE alembic_version"), "another program"),
        (lambda: run_sql(BACKUP, "UPDATE alembic_version SET version_num = '9999'"), "newer release"),
    ],
)
def test_a_file_that_is_no_backup_changes_nothing(live, capsys, spoil, cause):
    spoil()

    assert main(["restore", str(BACKUP)]) == 1

    assert cause in capsys.readouterr().err
    assert (games_in(live), copies_of(live)) == (2, [])


def test_it_is_refused_while_the_bot_runs_and_for_the_live_file_itself(live, capsys):
    with exclusive_lock(live):
        assert main(["restore", str(BACKUP)]) == 1
    assert "Stop it first. Nothing was restored." in capsys.readouterr().err

    assert main(["restore", str(live)]) == 1
    assert "is the live database" in capsys.readouterr().err
    assert games_in(live) == 2


def test_a_corrupt_database_is_replaced_and_kept_as_it_was(live):
    live.write_bytes(damaged := live.read_bytes()[:20_000])

    assert main(["restore", str(BACKUP)]) == main(["restore"]) == 0

    assert (games_in(live), [copy.read_bytes() for copy in copies_of(live)]) == (1, [damaged])


def test_a_restore_finishes_an_erasure_that_a_crash_interrupted(live):
    assert main(["backup", f"{live}.from-0002.1"]) == 0
    run_sql(live, "PRAGMA user_version=1")

    assert main(["restore", str(BACKUP)]) == 0

    assert [copy.name for copy in copies_of(live)] == ["forever.db.before-restore.1"]


def test_a_forever_db_in_the_current_folder_stops_a_start_that_would_have_no_games(live, capsys, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("FOREVER_DISCORD_URL", f"http://127.0.0.1:{closed_port()}")
    BACKUP.rename("forever.db")
    live.unlink()

    for command in ("run", "doctor"):
        assert main([command]) == 1
        assert "forever-talisman restore forever.db" in "".join(capsys.readouterr())
    assert not live.exists()

    assert main(["restore", "forever.db"]) == 0
    assert games_in(live) == 1


async def test_a_forever_db_in_the_current_folder_is_pointed_out_when_the_bot_uses_another(live, discord, doctor):
    assert "This folder has" not in (await doctor())[1]
    BACKUP.rename("forever.db")
    warning = "This folder has a forever.db (1 game), but the bot keeps its games in"

    status, said = await doctor()
    assert (status, f"{warning} {live} (2 games)" in said) == (0, True)

    upgrade(other := Path("other.db").absolute())
    async with ForkedBot(discord, other) as bot:
        await until(lambda: f"{warning} {other} (0 games)" in bot.output)


def test_the_doctor_says_how_old_the_newest_copy_is(live, capsys):
    main(["doctor"])
    assert "Backups: there are none yet" in capsys.readouterr().out

    os.utime(BACKUP.rename(f"{live}.from-0002.1"), (time.time() - 3.5 * 24 * 3600,) * 2)
    main(["doctor"])
    assert "Backups: the newest is 3 days old" in capsys.readouterr().out


@pytest.mark.parametrize("contents", ["empty", "with games"])
def test_a_database_that_others_could_read_becomes_private(live, contents):
    if contents == "empty":
        live.write_text("")
    live.chmod(0o644)

    upgrade(live)

    assert {file.stat().st_mode & 0o077 for file in live.parent.glob("forever.db*")} == {0}


async def test_a_running_bot_backs_itself_up_each_day(tmp_path):
    async with open_club(tmp_path / "forever.db") as club:
        for day, name in enumerate(("monday", "tuesday"), start=1):
            member = club.env.create_guild(name).add_member(club.env.create_user("Alys"))
            await member.slash(member.guild.create_text_channel(name), "forever start")
            await club.env.advance_time(24 * 3600)

            assert games_in(copies_of(club.database)[0]) == day


async def test_the_copy_made_at_a_start_is_restored_over_a_killed_bots_log(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREVER_DATABASE", str(live := tmp_path / "forever.db"))
    async with StandIn(stopped_clock=True) as discord:
        for channel in (0, 1):
            async with ForkedBot(discord, live) as bot:
                await discord.settled()
                await WireTable(discord, channel).step()
                await until(lambda: f"Forever Talisman {version('forever-talisman')}" in bot.output)
    (daily,) = copies_of(live)

    assert main(["restore", str(daily)]) == 0

    assert (games_in(live), games_in(tmp_path / "forever.db.before-restore.1")) == (1, 2)
