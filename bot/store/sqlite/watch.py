"""Notices when the database file is taken from under the bot. SQLite would go on writing where nobody will look."""

import os
from pathlib import Path

_JOURNAL_MODE_AT, _WRITE_AHEAD = 18, b"\x02\x02"  # In SQLite's file header.


class FileWatch:
    """Make it once SQLite has the file open, and close it after: closing any handle drops the process's locks."""

    def __init__(self, path: Path) -> None:
        self._path, self._log = path.absolute(), Path(f"{path.resolve()}-wal")
        self._handle = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))

    def moved(self) -> bool:
        """Deleted, moved away, or replaced by another file. What SQLite has open is still whole."""
        try:
            return not os.path.samestat(os.fstat(self._handle), self._path.stat())
        except OSError:
            return True

    def overwritten(self) -> bool:
        """Emptied, or a backup copied over it. Backups are never in write-ahead mode, and the live file always is."""
        os.lseek(self._handle, _JOURNAL_MODE_AT, os.SEEK_SET)
        return os.read(self._handle, len(_WRITE_AHEAD)) != _WRITE_AHEAD

    def log_deleted(self) -> bool:
        """Ask it with a connection open, since SQLite itself deletes the log when the last one closes."""
        return not os.access(self._log, os.F_OK)

    def close(self) -> None:
        os.close(self._handle)
