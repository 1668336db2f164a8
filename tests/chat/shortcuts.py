"""Work that hundreds of tests would repeat for the same result. tests/store and tests/wire take none of these."""

from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sqlalchemy import event

from bot.chat.publishing import picture_worker
from bot.render.picture.drawing import draw
from bot.store.sqlite.upgrade import upgrade

_draw_once = lru_cache(maxsize=64)(draw)


@cache
def empty_database():
    """The bytes of one that the real migrations made."""
    with TemporaryDirectory() as folder:
        upgrade(path := Path(folder, "empty.db"))
        return path.read_bytes()


def skip_fsync(bot):
    """It matters only in a power cut."""

    @event.listens_for(bot.services.games.database.engine.sync_engine, "connect")
    def connect(connection, _):
        connection.cursor().execute("PRAGMA synchronous=OFF")


def pictures_drawn_once():
    return patch.object(picture_worker, "draw", _draw_once)
