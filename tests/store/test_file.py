"""The database file: migrating it, backing it up, and refusing what must not be touched."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from bot.services.games import Games
from bot.store.rows.posted import Posted
from bot.store.sqlite.database import Database
from bot.store.sqlite.file import UnusableDatabase, back_up, revision_of
from bot.store.sqlite.upgrade import MIGRATIONS, revisions, upgrade, upgrade_in_subprocess
from bot.store.tables import metadata
from tests.deals import EVERYTHING, begun, lobby_of, played_out

NEXT_REVISION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{head}"


def upgrade():
    with op.batch_alter_table("servers", recreate="always") as servers:
        servers.add_column(sa.Column("motto", sa.Text))
    op.execute("{then}")
"""


@pytest.fixture
async def stored(tmp_path):
    """Returns a file that holds one game, and that game."""
    path = tmp_path / "forever.db"
    upgrade(path)
    games = Games(Database(path))
    await games.open(lobby_of(6, EVERYTHING), Posted(0), now=1)
    saved = await games.change(1, lambda game: played_out(begun(game), Random(0)), now=1)
    await games.database.close()
    return path, saved.game


async def game_in(path):
    games = Games(Database(path))
    found = await games.load(1)
    await games.database.close()
    return found.game


def next_release(path, then="SELECT 1"):
    folder = shutil.copytree(MIGRATIONS, path.with_name("migrations"))
    (folder / "versions" / "9999_fixture.py").write_text(NEXT_REVISION.format(head=revision_of(path), then=then))
    return folder


def test_the_migrations_make_the_tables_that_the_code_uses(stored):
    engine = create_engine(f"sqlite:///{stored[0]}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_each_migration_is_numbered_as_its_file_is():
    assert revisions()[::-1] == [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


async def test_a_game_opens_whole_is_small_and_is_committed_durably(stored):
    path, game = stored
    database = Database(path)
    async with database.writing() as connection:
        assert (await connection.exec_driver_sql("PRAGMA synchronous")).scalar() == 2  # SQLite's code for FULL is 2.
        assert (await connection.exec_driver_sql("SELECT length(state) FROM games")).scalar() < 12_000
    await database.close()

    assert await game_in(path) == game


async def test_a_migration_takes_a_backup_first_and_keeps_every_game(stored, capfd):
    path, game = stored
    old = revision_of(path)

    upgrade_in_subprocess(path, next_release(path))

    backup = path.with_name(f"forever.db.from-{old}.1")
    assert f"saved as {backup}" in capfd.readouterr().out
    assert (revision_of(backup), revision_of(path)) == (old, "9999")
    assert await game_in(backup) == await game_in(path) == game


async def test_a_migration_that_fails_changes_nothing_and_leaves_one_backup(stored):
    path, game = stored
    old = revision_of(path)
    broken = next_release(path, then="SELECT nothing FROM nowhere")

    for start in (upgrade_in_subprocess, upgrade, upgrade):
        with pytest.raises(UnusableDatabase, match=r"^[^\n]* It has not been changed\.$"):
            start(path, broken)

    assert [copy.name for copy in path.parent.glob("forever.db.from*")] == [f"forever.db.from-{old}.1"]
    assert (revision_of(path), await game_in(path)) == (old, game)


def from_a_newer_release(path):
    upgrade(path, next_release(path))


def damaged(path):
    contents = path.read_bytes()
    path.write_bytes(contents[:8192] + b"\xff" * 8192 + contents[16384:])


def cut_short(path):
    path.write_bytes(path.read_bytes()[:20_000])


def someone_elses(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (from_a_newer_release, "newer release"),
        (damaged, "corrupt"),
        (cut_short, "corrupt"),
        (someone_elses, "another program"),
    ],
)
def test_a_file_that_must_not_be_touched_is_refused_and_left_as_it_was(stored, spoil, cause):
    path, _ = stored
    spoil(path)
    before = path.read_bytes()

    with pytest.raises(UnusableDatabase, match=cause):
        upgrade(path)

    assert path.read_bytes() == before


def test_a_new_volume_is_used_and_an_unwritable_one_is_named_with_the_fix(tmp_path, monkeypatch):
    upgrade(tmp_path / "new" / "volume" / "forever.db")
    assert revision_of(tmp_path / "new" / "volume" / "forever.db")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root, as in CI, can write anywhere.

    with pytest.raises(UnusableDatabase, match="chown 10001") as refusal:
        upgrade(tmp_path / "forever.db")

    assert f"cannot write to {tmp_path}" in str(refusal.value)


@pytest.mark.parametrize(
    ("copy", "cause"), [("forever.db", "exists already"), ("nowhere/copy.db", "could not be written")]
)
async def test_a_backup_never_overwrites_and_names_its_trouble(stored, copy, cause):
    path, game = stored

    with pytest.raises(UnusableDatabase, match=cause):
        back_up(path, Path(copy))

    assert await game_in(path) == game
