"""Drops the version number from the state of play. The bot no longer needs it to detect an outdated button."""

from bot.store.migrations.changes_0004 import StoredGame


def drop_versions(game: StoredGame) -> None:
    for scoreboard in game.scoreboards():
        scoreboard.pop("version", None)
    game.layout["panel"] = None  # Any open submenu is closed, because its saved state held the version number.
