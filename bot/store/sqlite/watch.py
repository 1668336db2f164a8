"""Notices when the database file is deleted, moved or replaced. SQLite would keep writing to the lost file."""

import os
from pathlib import Path

_JOURNAL_MODE_AT, _WRITE_AHEAD = 18, b"\x02\x02"  # These two bytes are in SQLite's file header.


class FileWatch:
    """Close this only after SQLite has closed the file, because closing any handle drops the process's locks."""

    def __init__(self, path: Path) -> None:
        self._path, self._log = path.absolute(), Path(f"{path.resolve()}-wal")
        self._handle = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))

    def moved(self) -> bool:
        """Returns whether the file was deleted, moved or replaced. SQLite can then still read the original."""
        try:
            return not os.path.samestat(os.fstat(self._handle), self._path.stat())
        except OSError:
            return True

    def overwritten(self) -> bool:
        """Returns whether the file was emptied or a backup was copied over it. No backup is in write-ahead mode."""
        os.lseek(self._handle, _JOURNAL_MODE_AT, os.SEEK_SET)
        return os.read(self._handle, len(_WRITE_AHEAD)) != _WRITE_AHEAD

    def log_deleted(self) -> bool:
        """Call this while a connection is open, since SQLite deletes the -wal file when the last connection closes."""
        return not os.access(self._log, os.F_OK)

    def close(self) -> None:
        os.close(self._handle)
