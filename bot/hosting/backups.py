"""Carries out the `backup` and `restore` commands, and describes the bot's automatic backups."""

import os
import time
from datetime import datetime
from pathlib import Path

from bot.render.text import counted
from bot.store.sqlite.backups import copies_of
from bot.store.sqlite.file import UnusableDatabase, back_up, is_new
from bot.store.sqlite.restore import games_in, restore

_STRAY = Path("forever.db")


def save_backup(database: Path, file: Path) -> None:
    back_up(database, file)
    print(f"Saved to {file}. It holds the players' names and hidden cards, so keep it private.")


def restore_backup(database: Path, file: Path) -> None:
    try:
        games = games_in(file, thorough=True)
        replaced = restore(database, file)
    except UnusableDatabase as problem:
        raise UnusableDatabase(f"{problem.cause} Nothing was restored.") from None
    print(f"Restored {counted(games, 'game')} to {database.absolute()}.")
    if replaced:
        print(f"The database that was there ({_contents(replaced)}) is kept for a week, as {replaced.absolute()}")
    print("Start the bot, then type /forever status in each game's channel.")


def list_copies(database: Path) -> None:
    if not (copies := copies_of(database)):
        print(f"The bot has no backups of {database.absolute()} yet.")
    for copy in copies:
        made = datetime.fromtimestamp(copy.stat().st_mtime)
        print(f"{made:%Y-%m-%d %H:%M}  {_contents(copy):<10}  {copy.absolute()}")
    print("To restore a backup, stop the bot and type: forever-talisman restore FILE")


def newest_copy(database: Path) -> str:
    if not (copies := copies_of(database)):
        return "there are none yet. The bot makes one a day, once it has something to save"
    hours = max(0, int(time.time() - copies[0].stat().st_mtime) // 3600)
    age = counted(hours // 24, "day") if hours >= 48 else counted(hours, "hour") if hours else "less than an hour"
    return f"the newest is {age} old. It is {copies[0].absolute()}"


def check_current_folder(database: Path) -> str | None:
    """Warns about a stray forever.db in the current folder. If the bot's real database is empty, this is an error."""
    if not os.path.isfile(_STRAY) or is_new(_STRAY) or (not is_new(database) and _STRAY.samefile(database)):  # noqa: PTH113
        return None
    found = f"This folder has a {_STRAY} ({_contents(_STRAY)}), but the bot keeps its games in {database.absolute()}"
    if is_new(database):
        raise UnusableDatabase(
            f"{found}, which has no games yet. To use the games in this folder, type:\n"
            f"  forever-talisman restore {_STRAY}\n"
            f"To start with no games, move {_STRAY} out of this folder."
        )
    return (
        f"{found} ({_contents(database)}). To use the games in {_STRAY} instead, stop the bot and type "
        f"`forever-talisman restore {_STRAY}`. If you no longer need {_STRAY}, move it out of this folder."
    )


def _contents(file: Path) -> str:
    try:
        return counted(games_in(file), "game")
    except UnusableDatabase:
        return "unusable"
