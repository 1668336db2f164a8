"""The one way to change sheets and dice: load, step and save, in one transaction."""

from collections.abc import Callable

from pydantic import TypeAdapter
from sqlalchemy import delete, or_, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games import Games
from bot.rules.aids.party import Kept
from bot.rules.aids.tabletop import Tabletop
from bot.rules.aids.throws import Throw
from bot.store.collections import meet_server
from bot.store.games import CURRENT
from bot.store.tables import games, sheets, throws

_KEPT, _THROW = TypeAdapter(Kept), TypeAdapter(Throw)


class Aids:
    def __init__(self, games: Games, server: int | None, channel: int) -> None:
        self._games, self._server, self._channel = games, server, channel

    async def look(self) -> Tabletop:
        async with self._games.database.reading() as connection:
            return await self._load(connection, None)

    async def change(self, step: Callable[[Tabletop], Tabletop], roller: int | None = None) -> Tabletop:
        """`roller` is the user whose latest throw the step may read and replace."""
        async with self._games.database.writing() as connection:
            before = await self._load(connection, roller)
            after = step(before)
            if after.game and after.kept != before.kept:
                state = _KEPT.dump_json(after.kept).decode()
                row = insert(sheets).values(game=after.game.id, state=state)
                await connection.execute(row.on_conflict_do_update(set_={"state": state}))
            if roller and after.throw and after.throw != before.throw:
                await self._save_throw(connection, roller, after.throw)
        return after

    async def _load(self, connection: AsyncConnection, roller: int | None) -> Tabletop:
        game = next(
            iter(await self._games.rows.find(connection, games.c.channel == self._channel, CURRENT, most=1)), None
        )
        kept = await connection.scalar(select(sheets.c.state).where(sheets.c.game == game.id)) if game else None
        theirs = select(throws.c.state).where(throws.c.channel == self._channel, throws.c.user == roller)
        throw = await connection.scalar(theirs) if roller else None
        return Tabletop(
            game, _KEPT.validate_json(kept) if kept else Kept(), _THROW.validate_json(throw) if throw else None
        )

    async def _save_throw(self, connection: AsyncConnection, roller: int, throw: Throw) -> None:
        """It makes final whatever its players rolled before."""
        rival = next((side.roller.user for side in throw.sides[1:] if side.roller), None)
        players = (roller, rival or roller)
        earlier = or_(throws.c.user.in_(players), throws.c.rival.in_(players))
        await connection.execute(delete(throws).where(throws.c.channel == self._channel, earlier))
        if self._server:
            await meet_server(connection, self._server)
        state = _THROW.dump_json(throw).decode()
        row = {"channel": self._channel, "user": roller, "server": self._server, "rival": rival, "state": state}
        await connection.execute(insert(throws), row)
