"""Checks the database file, copies it, and keeps a second bot from using it."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

# At startup, a file larger than this many bytes is not checked for corruption. The `doctor` command checks any file.
CHECKED_AT_START = 32 * 1024 * 1024
_LONGEST_NAME = 230  # File names are limited to 255 bytes, and this leaves room for a backup's suffix.


class UnusableDatabase(Exception):
    """`fix` is advice about the live database. A failed restore shows only `cause`, as the backup may be at fault."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(f"{cause} {fix}".strip())
        self.cause = cause


class CorruptDatabase(UnusableDatabase):
    """The file is so damaged that SQLite can neither read it nor copy it."""


@contextmanager
def _naming_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnusableDatabase(
            f"{path} cannot be used: {error.strerror}. Set FOREVER_DATABASE to another file."
        ) from None


def require_writable(path: Path) -> None:
    if len(os.fsencode(path.name)) > _LONGEST_NAME:
        raise UnusableDatabase(f"The database's name, {path.name[:30]}..., is too long. Shorten FOREVER_DATABASE.")
    folder = path.absolute().parent
    with suppress(OSError):  # If this fails, the check for write access below reports it.
        folder.mkdir(parents=True, exist_ok=True)
    with _naming_errors(path), suppress(FileNotFoundError, NotADirectoryError):
        if stat.S_ISDIR(path.stat().st_mode):
            raise UnusableDatabase(
                f"{path} is a folder. Set FOREVER_DATABASE to a file, such as {path / 'forever.db'}."
            )
    needed = (folder, path) if path.exists() else (folder,)
    if blocked := next((p for p in needed if not (folder.is_dir() and os.access(p, os.W_OK))), None):
        raise UnusableDatabase(
            f"The bot cannot write to {blocked}. Change its owner to the user that runs the bot "
            "(in Docker: chown 10001), or set FOREVER_DATABASE to a file somewhere else."
        )


@contextmanager
def exclusive_lock(path: Path) -> Iterator[None]:
    """Keeps other bots off the file. The operating system releases the lock if this process crashes."""
    require_writable(path)
    lock = FileLock(f"{path.resolve()}.lock")
    with _naming_errors(Path(lock.lock_file)):
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            raise UnusableDatabase(f"Another bot is running with this database ({path}). Stop it first.") from None
    with held:
        yield


def is_new(path: Path) -> bool:
    with _naming_errors(path):
        return not path.exists() or path.stat().st_size == 0


def unused_name(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}.{attempt}") for attempt in count(1))
    return next(name for name in names if not name.exists())


def revision_of(path: Path, *, thorough: bool = False) -> str | None:
    """Checks the file without changing it, and returns its schema revision, or None if it is new."""
    if is_new(path):
        return None
    try:
        with _read_only(path) as database:
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            if thorough or path.stat().st_size <= CHECKED_AT_START:
                (verdict,) = database.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)").fetchone()
                if verdict != "ok":
                    raise sqlite3.DatabaseError("its integrity check failed")
            if not tables:
                return None
            if not {"alembic_version", "games"} <= tables:
                raise UnusableDatabase(f"{path} belongs to another program.", "Set FOREVER_DATABASE to another file.")
            return str(database.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"{path} cannot be read ({error}). Check its permissions and its disk.") from None
    except sqlite3.DatabaseError as error:
        raise CorruptDatabase(
            f"{path} is corrupt or is not a database ({error}).",
            "The file was not changed. Restore a backup with `forever-talisman restore`, or move the file away.",
        ) from None


def games_set_aside(path: Path) -> list[int]:
    """Lists the games that an upgrade could not read. Upgrade first, because old databases lack this table."""
    with _read_only(path) as database:
        return [game for (game,) in database.execute("SELECT game FROM set_aside")]


def number_in(path: Path, query: str) -> int:
    with _read_only(path) as database:
        return int(database.execute(query).fetchone()[0])


def make_private(path: Path) -> None:
    """Lets only the owner read the database, which holds names and hidden cards."""
    for ending in ("", "-wal", "-shm"):
        with suppress(OSError):  # The file may be missing, or its file system may not support permissions.
            Path(f"{path.resolve()}{ending}").chmod(0o600)


def back_up(path: Path, copy: Path) -> None:
    """Makes a consistent copy, even while the bot writes. The copy appears whole or not at all."""
    if revision_of(path) is None:
        raise UnusableDatabase(f"There is no database at {path}. Set FOREVER_DATABASE to your database's path.")
    if os.path.lexists(copy):
        raise UnusableDatabase(f"{copy} exists already. Name a new file, so that nothing is overwritten.")
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with _read_only(path) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")  # This mode needs no -wal file beside the copy.
            target.execute("PRAGMA user_version=0")  # `user_version` counts unfinished erasures. A fresh copy has none.
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        if os.access(partial, os.W_OK):
            partial.unlink()
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(f"{copy} could not be written: {cause}. Check its folder and the disk.") from None


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=30))
