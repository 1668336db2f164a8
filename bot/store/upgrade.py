"""Brings a database file up to this release's schema."""

import logging
from itertools import count
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, create_engine
from sqlalchemy.exc import DBAPIError

from bot.store.database import tune
from bot.store.file import UnusableDatabase, back_up, require_writable, revision_of

MIGRATIONS = Path(__file__).parent / "migrations"

log = logging.getLogger(__name__)


def needs_upgrade(path: Path, migrations: Path = MIGRATIONS, *, thorough: bool = False) -> bool:
    """Refuses a file that this release must not touch."""
    require_writable(path)
    revision = revision_of(path, thorough=thorough)
    scripts = ScriptDirectory(migrations)
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase(
            f"{path} was written by a newer release of the bot (revision {revision}). It has not been changed. "
            "Upgrade the bot, or restore a backup from before that release."
        )
    return revision != scripts.get_current_head()


def upgrade(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Migrates in one transaction, after a backup."""
    if not needs_upgrade(path, migrations):
        return
    if revision := revision_of(path):
        names = (path.with_name(f"{path.name}.from-{revision}.{attempt}") for attempt in count(1))
        copy = next(name for name in names if not name.exists())
        back_up(path, copy)
        log.info("Upgrading the database. The old one is saved as %s", copy)
    else:
        path.touch(mode=0o600)  # It will hold secrets.
    engine = create_engine(URL.create("sqlite", database=str(path)))
    # Altering a table in SQLite drops and remakes it, which must not cascade to its children.
    tune(engine, foreign_keys=False)
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except DBAPIError as error:
        raise UnusableDatabase(f"{path} could not be upgraded ({error.orig}). It is as it was.") from None
    finally:
        engine.dispose()
