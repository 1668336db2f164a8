"""Compiles the most frequent SQL statements once, and runs them directly on aiosqlite for speed.

SQLAlchemy makes three or four round trips to the database's thread for each statement, while aiosqlite makes one. The
speed is needed: even with this shortcut, a slow machine served only 48 requests a second.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import aiosqlite
from sqlalchemy import ClauseElement
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Values = Mapping[str, object]


class Prepared:
    """Holds a compiled SQL statement. Its parameters are passed by name, and must be text, numbers or None."""

    def __init__(self, statement: ClauseElement) -> None:
        compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"))
        self._sql = str(compiled)
        self._constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}

    async def all(self, connection: AsyncConnection, values: Values) -> Iterable[Sequence[Any]]:
        return await _driver(connection).execute_fetchall(self._sql, {**self._constants, **values})

    async def first(self, connection: AsyncConnection, values: Values) -> Sequence[Any] | None:
        return next(iter(await self.all(connection, values)), None)

    async def write(self, connection: AsyncConnection, rows: Iterable[Values]) -> None:
        await _driver(connection).executemany(self._sql, [{**self._constants, **row} for row in rows])


def _driver(connection: AsyncConnection) -> aiosqlite.Connection:
    assert connection.sync_connection is not None
    driver = connection.sync_connection.connection.driver_connection
    assert isinstance(driver, aiosqlite.Connection)
    return driver
