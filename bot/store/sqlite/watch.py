"""Detects that the database file was deleted, moved or replaced, because SQLite itself does not notice."""

import os
from pathlib import Path

_JOURNAL_MODE_AT, _WRITE_AHEAD = 18, b"\x02\x02"  # Bytes 18 and 19 of a database in write-ahead mode are both 2.


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path, self._log = path.absolute(), Path(f"{path.resolve()}-wal")
        self._handle = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))

    def moved(self) -> bool:
        try:
            return not os.path.samestat(os.fstat(self._handle), self._path.stat())
        except OSError:
            return True

    def overwritten(self) -> bool:
        """Detects an emptied file, or a backup copied over the file. In both cases the header no longer says WAL."""
        os.lseek(self._handle, _JOURNAL_MODE_AT, os.SEEK_SET)
        return os.read(self._handle, len(_WRITE_AHEAD)) != _WRITE_AHEAD

    def log_deleted(self) -> bool:
        """Call this while a connection is open, since SQLite deletes the -wal file when the last connection closes."""
        return not os.access(self._log, os.F_OK)

    def close(self) -> None:
        """Close SQLite's connections first. Closing any handle on the database file releases SQLite's locks on it."""
        os.close(self._handle)
