"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine


class NotSaved(Exception):
    """The disk would not take a transaction, which was rolled back whole."""


def tune(engine: Engine, *, foreign_keys: bool = True) -> None:
    # The cache is small (in KiB) because each connection has its own, and the operating system has the pages too.
    pragmas = ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "cache_size=-256")

    @event.listens_for(engine, "connect")
    def connect(connection: DBAPIConnection, _: object) -> None:
        connection.isolation_level = None  # The driver's own BEGIN is deferred, and loses races.
        cursor = connection.cursor()
        for pragma in (*pragmas, f"foreign_keys={int(foreign_keys)}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if not connection.get_execution_options().get("reading"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Parameters hold hands and endings, so they stay out of error messages.
        self.engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(path)), hide_parameters=True, pool_size=3, max_overflow=0
        )
        tune(self.engine.sync_engine)
        self._reader = self.engine.execution_options(reading=True)
        # Writers queue here in order, where SQLite would have them sleep and poll.
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One durable transaction. Never call Discord inside it."""
        try:
            async with self._turn, self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise NotSaved(str(error.orig)) from error

    def reading(self) -> AsyncConnection:
        return self._reader.connect()

    async def scrub(self) -> None:
        """Empties the write-ahead log, which may still hold what has just been erased."""
        async with self._turn, self.reading() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self.engine.dispose()
