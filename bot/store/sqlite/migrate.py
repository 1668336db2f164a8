"""Runs Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, create_engine
from sqlalchemy.exc import DBAPIError

from bot.store.sqlite.database import tune
from bot.store.sqlite.file import UnusableDatabase


def migrate(path: Path, migrations: Path) -> None:
    """To the newest revision, in one transaction."""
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
