"""Opens transactions on the database, wipes erased data from the disk, and decides when to make a backup."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.store.sqlite import backups
from bot.store.sqlite.file import unused_name
from bot.store.sqlite.watch import FileWatch

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

SCRUB_RETRY_SECONDS = 5
QUICK_TO_REWRITE_MB = 8  # VACUUM on a file of this size blocks other writes for about a fifth of a second.
NOTED_ERASURES = "PRAGMA user_version"
_LOCK_WAIT_MS, _CHECKPOINT_WAIT_MS = 30_000, 100


class NotSaved(Exception):
    """A transaction could not be written to the disk, and all of it was rolled back."""


class DatabaseLost(NotSaved):
    """The database file was deleted, moved or replaced while the bot ran. Nothing can be saved until a restart."""


def tune(engine: Engine, *, foreign_keys: bool = True) -> None:
    # The cache is only 256 KiB per connection, because the operating system already caches the file.
    pragmas = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "cache_size=-256")

    @event.listens_for(engine, "connect")
    def connect(connection: DBAPIConnection, _: object) -> None:
        # sqlite3's automatic BEGIN is turned off, because it takes the write lock too late.
        # The `begin` listener below starts each transaction instead.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in (f"busy_timeout={_LOCK_WAIT_MS}", *pragmas, f"foreign_keys={int(foreign_keys)}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if not connection.get_execution_options().get("reading"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")


class Database:
    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
        # Query parameters include players' secret cards, so they are kept out of error messages.
        self.engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(path)), hide_parameters=True, pool_size=3, max_overflow=0
        )
        tune(self.engine.sync_engine)
        # Each new connection first checks that the database file is still in place. Otherwise SQLite would create an
        # empty database, or corrupt a replacement file with the old -wal file.
        event.listen(self.engine.sync_engine, "do_connect", lambda *_: self._require_file())
        event.listen(self.engine.sync_engine, "connect", self._after_connecting)
        self._reader = self.engine.execution_options(reading=True)
        # Writers queue on this lock in order. With only SQLite's lock, they would have to sleep and retry.
        self._write_lock = asyncio.Lock()
        self._backup_lock = asyncio.Lock()
        self._written_since_backup = True
        self._watch: FileWatch | None = None
        self._loss_reported = False
        self._next_rewrite = 0.0
        self._retrying: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """Opens a write transaction. Never call Discord inside it, because all other writes wait for it to end."""
        await self._report_if_lost()
        try:
            async with self._write_lock, self.engine.begin() as connection:
                yield connection
                self._require_file(with_log=True)  # If the file is gone, this raises and nothing is committed.
        except DatabaseLost:
            await self._report_loss()
            raise
        except (DBAPIError, sqlite3.Error) as error:  # Queries that skip SQLAlchemy raise sqlite3.Error.
            await self._report_if_lost()
            raise NotSaved(str(error.orig if isinstance(error, DBAPIError) else error)) from error
        self._loss_reported, self._written_since_backup = False, True

    @asynccontextmanager
    async def erasing(self) -> AsyncIterator[AsyncConnection]:
        """Opens a transaction that deletes personal data. Call `scrub` after the last such transaction."""
        async with self.writing() as connection:
            before = await _number(connection, "SELECT total_changes()")
            yield connection
            if await _number(connection, "SELECT total_changes()") != before:
                await note_erasure(connection)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        await self._report_if_lost()
        async with self._reader.connect() as connection:
            yield connection

    async def read(self, query: Callable[[AsyncConnection, *Ts], Awaitable[T]], *arguments: *Ts) -> T:
        async with self.reading() as connection:
            return await query(connection, *arguments)

    async def write(self, change: Callable[[AsyncConnection, *Ts], Awaitable[T]], *arguments: *Ts) -> T:
        async with self.writing() as connection:
            return await change(connection, *arguments)

    async def scrub(self) -> None:
        """Wipes the traces of deleted rows from the disk. If that cannot be done now, it retries in the background."""
        if not await self._try_scrub() and (self._retrying is None or self._retrying.done()):
            self._retrying = asyncio.create_task(self._retry_scrub())

    async def scrub_if_noted(self) -> None:
        if await self.read(_number, NOTED_ERASURES):
            await self.scrub()

    async def keep_backups(self) -> None:
        await self.scrub_if_noted()
        # An empty database is not backed up. Otherwise the last backup with games in it could expire and be deleted.
        in_use = await self.read(_number, "SELECT EXISTS (SELECT * FROM servers)")
        async with self._backup_lock:
            await asyncio.to_thread(self._back_up_daily, self._clock(), in_use=bool(in_use))

    async def close(self) -> None:
        if self._retrying:
            async with self._backup_lock:  # Taking the lock waits for any running `scrub` to finish.
                self._retrying.cancel()
        with suppress(DatabaseLost):  # If the database file was deleted, this saves a copy of its games.
            await self._report_if_lost()
        await self.engine.dispose()
        if self._watch:
            self._watch.close()
            self._watch = None

    def _back_up_daily(self, now: float, *, in_use: bool) -> None:
        backups.delete_expired(self.path, now)  # Expired backups are deleted first, to free disk space.
        if in_use and self._written_since_backup and not backups.has_daily(self.path, now):
            self._written_since_backup = False
            if backups.save_daily(self.path, now):
                backups.delete_expired(self.path, now)
            else:
                self._written_since_backup = True

    async def _try_scrub(self) -> bool:
        """Wipes erased data from the disk. Returns False if the wipe was put off and must be tried again soon."""
        async with self._backup_lock:
            erasures = await self.read(_number, NOTED_ERASURES)
            if erasures and time.monotonic() < self._next_rewrite:
                return False
            rewritten = erasures and await self._rewrite_file()
            try:
                async with self._write_lock, self._reader.connect() as connection:
                    emptied = await _empty_log(connection)
            except DBAPIError as error:  # This only logs a warning, because the deletion itself succeeded.
                log.warning("What was erased may still be in %s-wal: %s", self.path, error.orig)
                return True
            if erasures and await asyncio.to_thread(backups.replace_copies, self.path, self._clock()) and rewritten:
                with suppress(NotSaved):  # A failure is harmless: the next `scrub` just repeats the wipe.
                    await self.write(note_erasure, -erasures)
            return emptied

    async def _retry_scrub(self) -> None:
        with suppress(DatabaseLost):  # `_report_loss` has already logged this error.
            await asyncio.sleep(SCRUB_RETRY_SECONDS)
            while not await self._try_scrub():  # noqa: ASYNC110 (another program's reader sends no signal)
                await asyncio.sleep(SCRUB_RETRY_SECONDS)

    async def _rewrite_file(self) -> bool:
        """Runs VACUUM to wipe erased data. `secure_delete` is not enough: moving a row can leave an old copy behind."""
        megabytes = self.path.stat().st_size / 2**20
        try:
            async with self._write_lock, self._reader.connect() as connection:
                await connection.exec_driver_sql("VACUUM")
        except DBAPIError as error:
            log.warning("Traces of what was erased stay in %s until it can be rewritten: %s", self.path, error.orig)
            return False
        finally:
            # VACUUM blocks other writes. So a large file gets a pause between VACUUMs, of one second per megabyte.
            self._next_rewrite = time.monotonic() + megabytes if megabytes > QUICK_TO_REWRITE_MB else 0
        return True

    def _after_connecting(self, *_: object) -> None:
        self._watch = self._watch or FileWatch(self.path)

    def _require_file(self, *, with_log: bool = False) -> None:
        if (watch := self._watch) and (watch.moved() or watch.overwritten() or (with_log and watch.log_deleted())):
            raise DatabaseLost(f"{self.path} or its -wal file was deleted, moved or replaced while the bot ran")

    async def _report_if_lost(self) -> None:
        try:
            self._require_file()
        except DatabaseLost:
            await self._report_loss()
            raise

    async def _report_loss(self) -> None:
        if self._loss_reported:
            return
        self._loss_reported = True
        copy = await self._rescue()
        log.error(
            "NOTHING IS BEING SAVED: %s or its -wal file was deleted, moved or replaced while the bot ran. %s "
            "Stop the bot, and type `forever-talisman restore` to see the copies that you can put back.",
            self.path.absolute(),
            f"A copy of the games was saved in {copy}." if copy else "No copy of the games could be made.",
        )

    async def _rescue(self) -> Path | None:
        """Saves a copy of a deleted or moved database. This works because SQLite still has the file open."""
        if self._watch is None or self._watch.overwritten():
            return None
        copy = unused_name(self.path.absolute(), "rescued")
        try:
            async with self._write_lock, self._reader.connect() as connection:
                # The -wal file is emptied. Otherwise it would corrupt any new database created at the same path.
                await _empty_log(connection)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.touch(mode=0o600)
                await connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
        except (OSError, DBAPIError, DatabaseLost):
            with suppress(OSError):
                copy.unlink()
            return None
        return copy


async def note_erasure(connection: AsyncConnection, count: int = 1) -> None:
    """Adds to the count of erasures that must still be wiped from the disk. Call `Database.scrub` afterwards.

    The count is kept in SQLite's `user_version`, so it is committed in the same transaction as the erasure.
    """
    noted = await _number(connection, NOTED_ERASURES)
    await connection.exec_driver_sql(f"PRAGMA user_version={noted + count}")


async def _number(connection: AsyncConnection, query: str) -> int:
    return int((await connection.exec_driver_sql(query)).scalar_one())


async def _empty_log(connection: AsyncConnection) -> bool:
    """Empties the -wal file. If a reader is using that file, this returns False rather than hold up other writes."""
    await connection.exec_driver_sql(f"PRAGMA busy_timeout={_CHECKPOINT_WAIT_MS}")
    try:
        blocked = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
    finally:
        await connection.exec_driver_sql(f"PRAGMA busy_timeout={_LOCK_WAIT_MS}")
    return not blocked
