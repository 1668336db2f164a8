"""Games as rows. The state is one JSON value; the other columns are copies of it, to search by."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import ColumnElement, Row, bindparam, case, func, insert, literal_column, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game.lifecycle import due_at
from bot.rules.game.state import Game
from bot.store.card_sets import CardSets
from bot.store.posted import Posted
from bot.store.tables import games

_GAME, _POSTED = TypeAdapter(Game), TypeAdapter(Posted)

# Spelt out, since SQLite uses a partial index only for a literal.
CURRENT = games.c.stage != literal_column("'finished'")

_ROWS = select(games.c.id, games.c.state, games.c.posted, games.c.card_set, games.c.owed_since)
_THIS = games.c.id == bindparam("game")
_LOAD = _ROWS.where(_THIS)
_UPDATE = update(games).where(_THIS)
_PUBLISHED = _UPDATE.values(
    owed_since=case((games.c.version == bindparam("published"), None), else_=games.c.owed_since)
)


@dataclass(frozen=True)
class Stored:
    game: Game
    posted: Posted
    owed_since: float | None


class GameRows:
    def __init__(self) -> None:
        self._card_sets = CardSets()

    async def load(self, connection: AsyncConnection, game: int) -> Stored | None:
        row = (await connection.execute(_LOAD, {"game": game})).first()
        return await self._open(connection, row) if row else None

    async def in_channel(self, connection: AsyncConnection, channel: int) -> Game | None:
        return next(iter(await self.find(connection, games.c.channel == channel, CURRENT, most=1)), None)

    async def find(
        self,
        connection: AsyncConnection,
        *where: ColumnElement[bool],
        by: ColumnElement[Any] = games.c.id,
        most: int,
    ) -> list[Game]:
        """The newest games that match."""
        rows = await connection.execute(_ROWS.where(*where).order_by(by.desc()).limit(most))
        return [(await self._open(connection, row)).game for row in rows.all()]

    async def add(self, connection: AsyncConnection, game: Game, posted: Posted) -> Game:
        values = _columns(game) | {
            "posted": _POSTED.dump_json(posted).decode(),
            "owed_since": game.touched_at,
        }
        added = await connection.execute(insert(games).values(server=game.server, **values).returning(games.c.id))
        return replace(game, id=added.scalar_one())

    async def save(self, connection: AsyncConnection, before: Game, game: Game, owed_since: float | None) -> None:
        values = _columns(game) | {"game": game.id, "owed_since": owed_since}
        if game.setup and not before.setup:
            values["card_set"] = await self._card_sets.keep(connection, game.server, game.setup.table.cards)
        await connection.execute(_UPDATE, values)

    async def _open(self, connection: AsyncConnection, row: Row[*tuple[Any, ...]]) -> Stored:
        state = from_json(row.state)
        state["id"] = row.id
        if row.card_set:
            state["setup"]["table"]["cards"] = await self._card_sets.load(connection, row.card_set)
        return Stored(_GAME.validate_python(state), _POSTED.validate_json(row.posted), row.owed_since)


async def save_posted(connection: AsyncConnection, game: int, posted: Posted, published: int | None) -> None:
    """Nothing is owed any more if the version that Discord has in full is still the latest."""
    await connection.execute(
        _PUBLISHED, {"game": game, "published": published, "posted": _POSTED.dump_json(posted).decode()}
    )


async def ids(connection: AsyncConnection, *where: ColumnElement[bool]) -> list[int]:
    # Sorted here: an ORDER BY would tempt SQLite to walk the whole table instead of an index.
    return sorted(await connection.scalars(select(games.c.id).where(*where)))


async def next_due(connection: AsyncConnection) -> float | None:
    due: float | None = await connection.scalar(select(func.min(games.c.due_at)).where(games.c.due_at.is_not(None)))
    return due


def _columns(game: Game) -> dict[str, object]:
    state = _GAME.dump_json(game, exclude={"id": True, "setup": {"table": {"cards"}}})
    return {
        "channel": game.channel,
        "stage": game.stage,
        "version": game.version,
        "due_at": due_at(game),
        "state": state.decode(),
    }
