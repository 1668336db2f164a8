"""The one way to change sheets and dice: load, step and save, in one transaction."""

from collections.abc import Callable

from pydantic import TypeAdapter
from sqlalchemy import Table, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.play.dice.throws import Throw
from bot.rules.play.party import Kept
from bot.rules.play.tabletop import Tabletop
from bot.services.games import Games
from bot.store.collections import add_server
from bot.store.tables import sheets, throws

_KEPT, _THROWS = TypeAdapter(Kept), TypeAdapter(tuple[Throw, ...])


class Aids:
    def __init__(self, games: Games, server: int | None, channel: int) -> None:
        self._games, self._server, self._channel = games, server, channel

    async def look(self) -> Tabletop:
        async with self._games.database.reading() as connection:
            return await self._load(connection)

    async def change(self, step: Callable[[Tabletop], Tabletop]) -> Tabletop:
        async with self._games.database.writing() as connection:
            before = await self._load(connection)
            after = step(before)
            if after.game and after.kept != before.kept:
                await _save(connection, sheets, _KEPT.dump_json(after.kept), game=after.game.id)
            if after.throws != before.throws:
                if self._server:
                    await add_server(connection, self._server)
                state = _THROWS.dump_json(after.throws)
                await _save(connection, throws, state, channel=self._channel, server=self._server)
        return after

    async def _load(self, connection: AsyncConnection) -> Tabletop:
        stored = await self._games.rows.in_channel(connection, self._channel)
        game = stored.game if stored else None
        kept = await connection.scalar(select(sheets.c.state).where(sheets.c.game == game.id)) if game else None
        thrown = await connection.scalar(select(throws.c.state).where(throws.c.channel == self._channel))
        return Tabletop(game, _KEPT.validate_json(kept or "{}"), _THROWS.validate_json(thrown or "[]"))


async def _save(connection: AsyncConnection, table: Table, state: bytes, **keys: int | None) -> None:
    row = insert(table).values(state=state.decode(), **keys)
    await connection.execute(row.on_conflict_do_update(set_={"state": row.excluded.state}))
