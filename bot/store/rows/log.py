"""A game's log, a row an event, so that a long game appends to it without reading it.

The table's record is the log's facts that have a `position`. An undo clears theirs, and they stay in the log.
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
    """The rows of the enclosing query's game that meet any of these, as one value, to save a second query."""
    each = (select(*_COLUMNS).where(log.c.game == games.c.id, condition).correlate(games) for condition in conditions)
    rows = union(*each).subquery().c
    row = func.json_array(rows.number, rows.page, rows.position, func.json(rows.players), func.json(rows.event))
    return select(func.json_group_array(row)).scalar_subquery()


IN_USE = _as_json(
    log.c.position >= 0,  # Not IS NOT NULL, for which SQLite walks the whole log instead of the index.
    log.c.page >= func.json_extract(games.c.posted, "$.page"),
    log.c.number >= func.json_extract(games.c.state, "$.moment") - LATEST,
)
_SOME = select(_as_json(log.c.number.between(bindparam("first"), bindparam("last")))).where(
    games.c.id == bindparam("game")
)


def read(rows: str) -> tuple[tuple[Entry, ...], tuple[Fact, ...]]:
    """The entries, and the table's record."""
    found = sorted(_ROWS.validate_json(rows), key=lambda row: row[0])
    entries = tuple(Entry(number, page, players, event) for number, page, _, players, event in found)
    return entries, tuple(event for _, _, position, _, event in found if position is not None and is_fact(event))


async def some(connection: AsyncConnection, game: int, numbers: range) -> str:
    """For `read`."""
    return await connection.scalar(_SOME, {"game": game, "first": numbers[0], "last": numbers[-1]}) or "[]"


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
