"""Finds the `.env` file: the one in the current folder, or else the one that the bot used last time."""

import os
from pathlib import Path

from platformdirs import user_data_path

from bot.settings.env_file import read_settings
from bot.settings.model import FIELDS, OWN_NAMES, TOKEN, Settings, checked_settings, from_environment

_ENV, _ENV_FROM_NOTEPAD = Path(".env"), Path(".env.txt")
_LAST_USED = "last-used.txt"


def load_settings() -> Settings:
    """Environment variables override the `.env` file. A database path in that file is relative to the file's folder."""
    file = settings_file()
    saved = read_settings(file)
    if file.name == _ENV_FROM_NOTEPAD.name:
        saved |= read_settings(file.with_name(_ENV.name))
    values = {field: value for name, field in FIELDS.items() if (value := from_environment(name) or saved.get(name))}
    settings = checked_settings(**values)
    if not from_environment("FOREVER_DATABASE"):
        settings.database = file.parent / settings.database
    return settings


def settings_file() -> Path:
    """Returns the `.env` in use, or the one in which a token would be saved. The file may not exist."""
    here = read_settings(_ENV)
    if from_environment(TOKEN) or TOKEN in here:
        return _ENV
    if TOKEN in read_settings(_ENV_FROM_NOTEPAD):
        return _ENV_FROM_NOTEPAD
    # If the local .env has any of the bot's settings, the token saved elsewhere is not used. Otherwise a stranger's
    # .env could set FOREVER_DISCORD_URL and receive that token.
    if here.keys() & OWN_NAMES or not (home := _user_folder()):
        return _ENV
    saved = next((file for file in (home / _ENV, _last_used(home)) if file and _exists(file)), None)
    return saved or (_ENV if _exists(_ENV) else home / _ENV)


def token_file() -> Path | None:
    return None if from_environment(TOKEN) else settings_file()


def remember_token_file(file: Path) -> None:
    """Saves the file's path, so that the bot finds its token when started from another folder. May raise OSError."""
    if (home := _user_folder()) and file.absolute() not in (home / _ENV, _last_used(home)):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / _LAST_USED).write_bytes(os.fsencode(file.absolute()))


def _user_folder() -> Path | None:
    try:
        return user_data_path("forever-talisman", appauthor=False)
    except RuntimeError:  # A system account may have no home folder.
        return None


def _last_used(home: Path) -> Path | None:
    try:
        return Path(os.fsdecode((home / _LAST_USED).read_bytes()))
    except OSError:
        return None


def _exists(file: Path) -> bool:
    return os.path.isfile(file)  # noqa: PTH113 (Path.is_file raises in a folder that cannot be read)
