"""Moved to `bot.store.sqlite.database`."""

from bot.store.sqlite.database import Database, NotSaved

__all__ = ["Database", "NotSaved"]
