"""Work that hundreds of tests would repeat for the same result. tests/wire takes only the empty database."""

import asyncio
from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiosqlite
from discord.app_commands import commands
from sqlalchemy import event

from bot.chat.publishing import picture_worker
from bot.render.picture.drawing import draw
from bot.store.sqlite.upgrade import upgrade


class _CompiledStatements(dict):
    """SQLAlchemy's keys begin with the engine's own dialect object. Leaving that out lets every engine share these."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, statement):
        super().__setitem__(key[1:], statement)


_compiled = _CompiledStatements()
_draw_once = lru_cache(maxsize=256)(draw)
_shorten_once = cache(commands._shorten)
_read_options, _options = commands._extract_parameters_from_callback, {}


@cache
def empty_database():
    """Returns the bytes of a database that the real migrations made."""
    with TemporaryDirectory() as folder:
        upgrade(path := Path(folder, "empty.db"))
        return path.read_bytes()


def skip_fsync(bot):
    """Waiting for the disk matters only in a power cut."""

    @event.listens_for(bot.services.games.database.engine.sync_engine, "connect")
    def connect(connection, _):
        connection.cursor().execute("PRAGMA synchronous=OFF")


def share_compiled_statements(bot):
    database = bot.services.games.database
    for engine in (database.engine, database._reader):
        engine.update_execution_options(compiled_cache=_compiled)


def queries_without_threads():
    """Runs each query on the event loop. Other tasks still get a turn at each one, so presses still overlap."""

    async def execute(_, query, *arguments, **options):
        result = query(*arguments, **options)
        if query.__name__ not in ("cursor", "fetchall", "close"):  # These only begin and end a query.
            await asyncio.sleep(0)
        return result

    return patch.object(aiosqlite.Connection, "_execute", execute)


def commands_read_once():
    """discord.py reads each handler's signature and docstring. It alters the options later, so each bot gets copies."""

    def options_of(callback, names):
        if (handler := callback.__wrapped__) not in _options:
            _options[handler] = _read_options(callback, names)
        return {name: copy(option) for name, option in _options[handler].items()}

    return patch.multiple(commands, _extract_parameters_from_callback=options_of, _shorten=_shorten_once)


def pictures_drawn_once():
    return patch.object(picture_worker, "draw", _draw_once)
