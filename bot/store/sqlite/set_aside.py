"""Moves the games that an upgrade cannot read out of the usual tables, and puts them back later."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, select

from bot.store.tables import set_aside

# This holds one game's rows by table name, including the shared rows that the game refers to.
Rows = dict[str, list[dict[str, Any]]]

_SHARED = ("servers", "card_sets")
_TABLES_UNDER_A_GAME = """
    SELECT owner.name FROM sqlite_master AS owner, pragma_foreign_key_list(owner.name) AS reference
    WHERE owner.type = 'table' AND reference."table" = 'games'
"""
_as_it_is = partial(bytes.decode, errors="surrogateescape")  # A damaged game may hold invalid UTF-8.


def everything(connection: Connection) -> Iterator[Rows]:
    tables = connection.exec_driver_sql(_TABLES_UNDER_A_GAME).scalars().all()
    for game in connection.exec_driver_sql("SELECT id FROM games").scalars().all():
        (row,) = _select(connection, "games", "id", game)
        yield {
            "servers": _select(connection, "servers", "id", row["server"]),
            "card_sets": _select(connection, "card_sets", "digest", row["card_set"]),
            "games": [row],
            **{table: _select(connection, table, "game", game) for table in tables},
        }


def insert(connection: Connection, rows: Rows) -> None:
    for table, values in rows.items():
        if values:
            columns, places = ", ".join(f'"{name}"' for name in values[0]), ", ".join("?" * len(values[0]))
            statement = f"INSERT {'OR IGNORE' if table in _SHARED else ''} INTO {table} ({columns}) VALUES ({places})"
            connection.exec_driver_sql(statement, [tuple(row.values()) for row in values])


def remove(connection: Connection, rows: Rows) -> None:
    for table in rows.keys() - _SHARED:
        key = "id" if table == "games" else "game"
        connection.exec_driver_sql(f"DELETE FROM {table} WHERE {key} = ?", (rows["games"][0]["id"],))


def keep(connection: Connection, rows: Rows, revision: str) -> None:
    (game,) = rows["games"]
    text = json.dumps(rows, default=_as_it_is)
    connection.execute(set_aside.insert().values(game=game["id"], server=game["server"], revision=revision, rows=text))


def kept(connection: Connection) -> list[tuple[str, Rows]]:
    return [(row.revision, json.loads(row.rows)) for row in connection.execute(select(set_aside))]


def put_back(connection: Connection, upgraded: Rows) -> None:
    insert(connection, upgraded)
    connection.execute(delete(set_aside).where(set_aside.c.game == upgraded["games"][0]["id"]))


def _select(connection: Connection, table: str, key: str, value: object) -> list[dict[str, Any]]:
    driver = connection.connection.driver_connection
    assert driver is not None
    driver.text_factory = _as_it_is
    found = connection.exec_driver_sql(f"SELECT * FROM {table} WHERE {key} = ?", (value,))
    return [dict(row) for row in found.mappings()]
