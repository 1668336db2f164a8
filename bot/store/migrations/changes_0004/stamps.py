"""Drops the version number from the state of play, because buttons now detect a late press without it."""

from bot.store.migrations.changes_0004 import StoredGame


def drop_versions(game: StoredGame) -> None:
    for scoreboard in game.scoreboards():
        scoreboard.pop("version", None)
    game.layout["panel"] = None  # An open submenu stored a version, so the turn's message is redrawn with it closed.
