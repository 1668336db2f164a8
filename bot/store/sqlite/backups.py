"""Makes and deletes the bot's own copies of its database. They lie beside it, with names like forever.db.from-0003.1.

These functions wait for the disk, so a running bot calls them in a thread.
"""

import filecmp
import logging
import os
import re
import shutil
from datetime import datetime
from pathlib import Path

from bot.store.sqlite.file import UnusableDatabase, back_up, unused_name

log = logging.getLogger(__name__)

_KEPT_SECONDS = 7 * 24 * 3600
_ROOM_FOR_PLAY = 8 * 1024 * 1024  # A backup must leave this many bytes free: twice the usual size of the -wal file.
_OWN_NAME = r"\.(daily-[\d-]+|from-\d+|before-restore|rescued)\.\d+"


def copies_of(path: Path) -> list[Path]:
    return sorted(_beside(path, _OWN_NAME), key=lambda copy: copy.stat().st_mtime, reverse=True)


def save_copy(path: Path, label: str, now: float) -> Path:
    """To save space, a backup that equals the previous one is deleted, and the previous one is given the new date."""
    kind = f"{path.name}.{label.partition('-')[0]}-"
    last = next((copy for copy in copies_of(path) if copy.name.startswith(kind)), None)
    back_up(path, copy := unused_name(path, label))
    if last and filecmp.cmp(copy, last, shallow=False):
        copy.unlink()
        copy = last
    os.utime(copy, (now, now))
    return copy


def delete_expired(path: Path, now: float) -> None:
    copies = copies_of(path)
    delete_copies(path, keep=copies[:1] + [copy for copy in copies if now - copy.stat().st_mtime < _KEPT_SECONDS])


def delete_copies(path: Path, keep: list[Path]) -> None:
    """Also deletes half-written backups, and the -journal, -wal and -shm files that SQLite leaves beside a backup."""
    for file in _beside(path, rf"({_OWN_NAME}|\.restoring)(\.partial)?(-journal|-wal|-shm)?"):
        if file.name.removesuffix("-wal") not in (kept.name for kept in keep):
            file.unlink(missing_ok=True)


def save_daily(path: Path, now: float) -> Path | None:
    try:
        # A backup that might fill the disk is not started, because a full disk stops games from being saved.
        if _room_after_copying(path) < 0:
            raise UnusableDatabase("The disk is nearly full. Free some space on it.")
        return save_copy(path, _daily_label(now), now)
    except (UnusableDatabase, OSError) as problem:
        log.warning("The database could not be backed up, and the bot will try again later. %s", problem)
        return None


def has_daily(path: Path, now: float) -> bool:
    return any(_daily_label(now) in copy.name for copy in copies_of(path))


def replace_copies(path: Path, now: float) -> bool:
    """Replaces all the backups with a new one. If that fails, the newest old backup stays and this returns False."""
    if not (fresh := save_daily(path, now)):
        newest = copies_of(path)[:1]
        delete_copies(path, keep=newest)
        if newest and -newest[0].stat().st_size <= _room_after_copying(path) < 0:
            # The last old backup is deleted too, because that frees just enough space for a new one.
            delete_copies(path, keep=[])
        fresh = save_daily(path, now)
    if fresh:
        delete_copies(path, keep=[fresh])
    elif copies_of(path):
        log.warning("The last backup still has the data that was erased. It is deleted once a new backup can be made.")
    return fresh is not None


def _room_after_copying(path: Path) -> int:
    return shutil.disk_usage(path.absolute().parent).free - path.stat().st_size - _ROOM_FOR_PLAY


def _daily_label(now: float) -> str:
    return f"daily-{datetime.fromtimestamp(now):%Y-%m-%d}"


def _beside(path: Path, ending: str) -> list[Path]:
    try:
        return [file for file in path.parent.iterdir() if re.fullmatch(re.escape(path.name) + ending, file.name)]
    except OSError:  # An unreadable folder is ignored here, because the bot reports it on opening the database.
        return []
