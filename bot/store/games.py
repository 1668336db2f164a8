"""Moved to `bot.store.rows.games`."""

from bot.store.rows.games import Stored

__all__ = ["Stored"]
