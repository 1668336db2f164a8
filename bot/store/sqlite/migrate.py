"""Runs Alembic's migrations. A game that cannot be migrated is set aside, so that the others can still be played.

To find such games, the bot tries the migration on a few games at a time, in an in-memory database.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import URL, Connection, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError, IntegrityError

from bot.store.rows import games
from bot.store.sqlite import set_aside
from bot.store.sqlite.database import tune
from bot.store.sqlite.file import UnusableDatabase
from bot.store.sqlite.set_aside import Rows

_TRIED_AT_ONCE = 50


def migrate(path: Path, migrations: Path, head: str) -> list[str]:
    """Upgrades the database. Returns a report, as lines to print for whoever runs the bot."""
    try:
        with _transaction(str(path)) as connection:
            revision = MigrationContext.configure(connection).get_current_revision()
            if revision is None:
                _run(connection, migrations)
            elif revision != head:
                _upgrade_around_the_unreadable(connection, migrations, revision)
            return list(_retry(connection, migrations))
    except Exception as error:
        # Only SQLite's error text is shown, because any other exception's text may name a secret card.
        cause = error.orig if isinstance(error, DBAPIError) else type(error).__name__
        raise UnusableDatabase(f"{path} could not be upgraded ({cause}). It has not been changed.") from None


def _upgrade_around_the_unreadable(connection: Connection, migrations: Path, revision: str) -> None:
    try:
        with connection.begin_nested():
            _upgrade_and_read(connection, migrations)
        return
    except Exception:
        # This tries the upgrade on an empty database. If that fails too, no game is at fault, and the error is raised.
        _upgraded_alone([], migrations, revision)

    # `throws` is emptied so that a bad row in it cannot fail the upgrade. Revision 0004 drops that table anyway.
    if inspect(connection).has_table("throws"):
        connection.exec_driver_sql("DELETE FROM throws")
    unreadable: list[Rows] = []
    everything = set_aside.everything(connection)
    while batch := list(islice(everything, _TRIED_AT_ONCE)):
        unreadable += _failing(batch, migrations, revision)
    for rows in unreadable:
        set_aside.remove(connection, rows)
    _upgrade_and_read(connection, migrations)
    for rows in unreadable:
        set_aside.keep(connection, rows, revision)


def _retry(connection: Connection, migrations: Path) -> Iterator[str]:
    for revision, rows in set_aside.kept(connection):
        game = rows["games"][0]
        name = f"Game {game['id']} (server {game['server']}, channel {game['channel']})"
        try:
            (upgraded,) = _upgraded_alone([rows], migrations, revision)
        except Exception as error:
            yield (
                f"{name} cannot be read ({type(error).__name__}), so it is kept but cannot be played. "
                "The bot will try to read it at every start. Please report this message as a bug."
            )
            continue
        try:
            with connection.begin_nested():
                set_aside.put_back(connection, upgraded)
            yield f"{name} could not be read before, but can now be played again."
        except IntegrityError:
            yield f"{name} cannot resume, because a newer game has its channel. Finish that game, then restart the bot."


def _failing(batch: Sequence[Rows], migrations: Path, revision: str) -> list[Rows]:
    try:
        _upgraded_alone(batch, migrations, revision)
    except Exception:
        if len(batch) == 1:
            return list(batch)
        halves = batch[::2], batch[1::2]
        return [rows for half in halves for rows in _failing(half, migrations, revision)]
    return []


def _upgraded_alone(batch: Sequence[Rows], migrations: Path, revision: str) -> list[Rows]:
    with _transaction(":memory:") as trial:
        _run(trial, migrations, revision)
        for rows in batch:
            set_aside.insert(trial, rows)
        _upgrade_and_read(trial, migrations)
        return list(set_aside.everything(trial))


def _upgrade_and_read(connection: Connection, migrations: Path) -> None:
    _run(connection, migrations)
    games.read_all(connection)
    games.mark_for_redrawing(connection)


def _run(connection: Connection, migrations: Path, revision: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, revision)


def _transaction(database: str) -> AbstractContextManager[Connection]:
    # Without a pool, the file is closed as soon as the transaction ends.
    engine = create_engine(URL.create("sqlite", database=database), poolclass=NullPool)
    # Alembic alters a table by dropping and recreating it. With foreign keys on, that would delete other tables' rows.
    tune(engine, foreign_keys=False)
    return engine.begin()
