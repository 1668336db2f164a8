"""Buttons now carry a stamp of the state that they were shown in, so the scoreboard needs no version."""

from bot.store.migrations.changes_0004 import StoredGame


def drop_versions(game: StoredGame) -> None:
    for scoreboard in game.scoreboards():
        scoreboard.pop("version", None)
    game.layout["panel"] = None  # An open panel named a version, so the turn card is redrawn without it.
