"""Stores a game's log with one row for each event, so that a long game can append to it without reading it.

Events that the setup rules depend on also have a `position`. Undoing one clears its position but keeps its row.
"""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, bindparam, func, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.layout import LATEST, Entry
from bot.rules.game.events import Event
from bot.rules.game.state import Game
from bot.rules.setup.facts import Fact, is_fact
from bot.store.rows.prepared import Prepared
from bot.store.tables import games, log

_ROWS = TypeAdapter(list[tuple[int, int | None, int | None, tuple[int, ...], Event]])
_EVENT: TypeAdapter[Event] = TypeAdapter(Event)
_COLUMNS = log.c.number, log.c.page, log.c.position, log.c.players, log.c.event
_APPEND = Prepared(insert(log))
_TAKE_BACK = update(log).where(log.c.game == bindparam("id"), log.c.position >= bindparam("kept")).values(position=None)


def _as_json(*conditions: ColumnElement[bool]) -> ColumnElement[Any]:
    each = (select(*_COLUMNS).where(log.c.game == games.c.id, condition).correlate(games) for condition in conditions)
    rows = union(*each).subquery().c
    row = func.json_array(rows.number, rows.page, rows.position, func.json(rows.players), func.json(rows.event))
    return select(func.json_group_array(row)).scalar_subquery()


IN_USE = _as_json(
    log.c.position >= 0,  # `>= 0` is used because SQLite would not use the index for IS NOT NULL.
    log.c.page >= func.json_extract(games.c.posted, "$.page"),
    log.c.number >= func.json_extract(games.c.state, "$.moment") - LATEST,
)


def read(rows: str) -> tuple[tuple[Entry, ...], tuple[Fact, ...]]:
    """Parses a JSON array of log rows. Returns two tuples: all the entries, and the events with a `position`."""
    found = sorted(_ROWS.validate_json(rows), key=lambda row: row[0])
    entries = tuple(Entry(number, page, players, event) for number, page, _, players, event in found)
    return entries, tuple(event for _, _, position, _, event in found if position is not None and is_fact(event))


async def as_text(connection: AsyncConnection, game: int, numbers: range) -> str:
    rows = _as_json(log.c.number.between(numbers[0], numbers[-1]))
    return await connection.scalar(select(rows).where(games.c.id == game)) or "[]"


async def append(connection: AsyncConnection, before: Game, game: Game, entries: Sequence[Entry]) -> None:
    facts = [entry.number for entry in entries if is_fact(entry.event)]
    kept = (len(game.table.record) if game.table else 0) - len(facts)
    if before.table and kept < len(before.table.record):
        await connection.execute(_TAKE_BACK, {"id": game.id, "kept": kept})
    positions = {number: position for position, number in enumerate(facts, kept)}
    rows = [
        {
            "game": game.id,
            "number": entry.number,
            "page": entry.page,
            "position": positions.get(entry.number),
            "players": str(list(entry.players)),
            "event": _EVENT.dump_json(entry.event).decode(),
        }
        for entry in entries
    ]
    if rows:
        await _APPEND.write(connection, rows)
