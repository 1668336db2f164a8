"""Which folder's settings and games are in use: the current one's, or else those of an earlier start."""

import os
from pathlib import Path

from platformdirs import user_data_path

from bot.settings.env_file import read_settings
from bot.settings.model import (
    DATABASE,
    FIELDS,
    OWN_NAMES,
    TOKEN,
    Settings,
    from_environment,
    settings_for_people,
)

_ENV, _ENV_FROM_NOTEPAD = Path(".env"), Path(".env.txt")
_LAST_USED = "last-used.txt"


def load_settings(env_file: Path | None = None) -> Settings:
    """The environment wins over the file. A relative database path in the file starts from the file's folder."""
    file = env_file or settings_file()
    saved = read_settings(file)
    if file.name == _ENV_FROM_NOTEPAD.name:
        saved |= read_settings(file.with_name(_ENV.name))
    values = {field: value for name, field in FIELDS.items() if (value := from_environment(name) or saved.get(name))}
    settings = settings_for_people(**values)
    if not from_environment("FOREVER_DATABASE"):
        # Games that are in the current folder stay in use, wherever the token is kept.
        games_are_here = file.is_absolute() and not env_file and _exists(DATABASE)
        settings.database = DATABASE if games_are_here else file.parent / settings.database
    return settings


def settings_file() -> Path:
    """The `.env` in use, or the one that a token would be saved in. It need not exist."""
    here = read_settings(_ENV)
    if from_environment(TOKEN) or TOKEN in here:
        return _ENV
    if TOKEN in read_settings(_ENV_FROM_NOTEPAD):
        return _ENV_FROM_NOTEPAD
    # A folder with settings of its own never borrows a saved token, which its address could send anywhere.
    if here.keys() & OWN_NAMES or not (home := _user_folder()):
        return _ENV
    saved = next((file for file in (home / _ENV, _last_used(home)) if file and _exists(file)), None)
    return saved or (_ENV if _exists(DATABASE) or _exists(_ENV) else home / _ENV)


def token_file() -> Path | None:
    """The file that the token is read from. None when the environment has it."""
    return None if from_environment(TOKEN) else settings_file()


def remember_token_file(file: Path) -> None:
    """So that a start from a folder with no settings finds this file. Raises OSError if that cannot be noted."""
    if (home := _user_folder()) and file.absolute() not in (home / _ENV, _last_used(home)):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / _LAST_USED).write_bytes(os.fsencode(file.absolute()))


def _user_folder() -> Path | None:
    try:
        return user_data_path("forever-talisman", appauthor=False)
    except RuntimeError:  # A service's user may have no home.
        return None


def _last_used(home: Path) -> Path | None:
    try:
        return Path(os.fsdecode((home / _LAST_USED).read_bytes()))
    except OSError:
        return None


def _exists(file: Path) -> bool:
    return os.path.isfile(file)  # noqa: PTH113 (Path.is_file raises in a folder that cannot be read)
