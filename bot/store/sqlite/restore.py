"""Puts a backup in place of the live database."""

import os
import time
from pathlib import Path

from bot.store.sqlite import file
from bot.store.sqlite.backups import delete_copies, save_copy
from bot.store.sqlite.database import NOTED_ERASURES
from bot.store.sqlite.file import CorruptDatabase, UnusableDatabase
from bot.store.sqlite.upgrade import known_revision


def games_in(backup: Path, *, thorough: bool = False) -> int:
    if file.is_new(backup) or backup.is_dir() or not known_revision(backup, thorough=thorough):
        raise UnusableDatabase(f"{backup} is empty." if backup.is_file() else f"There is no file called {backup}.")
    return file.number_in(backup, "SELECT count(*) FROM games")


def restore(path: Path, backup: Path) -> Path | None:
    """Returns the path at which the replaced database was saved, or None if there was no database."""
    live, staged = path.resolve(), path.resolve().with_name(f"{path.name}.restoring")
    if backup.resolve() == live:
        raise UnusableDatabase(f"{backup} is the live database. Name a backup instead.")
    with file.exclusive_lock(path):
        try:
            staged.unlink(missing_ok=True)
            file.back_up(backup, staged)  # A full disk stops the restore here, before anything has changed.
            replaced = _keep(path, staged)
            # The old -wal and -shm files are deleted, because SQLite would otherwise apply them to the restored file.
            for ending in ("-wal", "-shm"):
                Path(f"{live}{ending}").unlink(missing_ok=True)
            staged.replace(live)
        except OSError as error:
            raise UnusableDatabase(f"{path} could not be replaced: {error.strerror}.") from None
        finally:
            staged.unlink(missing_ok=True)
    return replaced


def _keep(path: Path, staged: Path) -> Path | None:
    try:
        if file.revision_of(path) is None:
            return None
    except CorruptDatabase:  # SQLite cannot copy a corrupt database, so the file is renamed instead.
        moved, log = file.unused_name(path, "before-restore"), Path(f"{path.resolve()}-wal")
        path.resolve().rename(moved)
        if log.exists():
            log.rename(f"{moved}-wal")
        os.utime(moved)
        file.make_private(moved)
        return moved
    copy = save_copy(path, "before-restore", time.time())
    if file.number_in(path, NOTED_ERASURES):  # Older backups are deleted if they may hold data that a user erased.
        delete_copies(path, keep=[copy, staged])
    return copy
