"""Notes which servers have removed the bot, and erases a server or a person."""

from collections.abc import Collection

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.tables import collections, people, servers, tallies


async def note_members(connection: AsyncConnection, present: Collection[int], now: float) -> None:
    for server, left_at in (await connection.execute(select(servers.c.id, servers.c.left_at))).all():
        came_or_went = (server in present) != (left_at is None)
        if came_or_went or (left_at or 0) > now:  # `left_at` is in the future if the clock was set back.
            this = update(servers).where(servers.c.id == server)
            await connection.execute(this.values(left_at=None if server in present else now))


async def departed(connection: AsyncConnection) -> dict[int, float]:
    rows = await connection.execute(select(servers.c.id, servers.c.left_at).where(servers.c.left_at.is_not(None)))
    return {row.id: row.left_at for row in rows}


async def erase_server(connection: AsyncConnection, server: int) -> None:
    await connection.execute(delete(servers).where(servers.c.id == server))


async def unlist(connection: AsyncConnection, user: int, most: int) -> list[int]:
    batch = list(await connection.scalars(select(people.c.game).where(people.c.user == user).limit(most)))
    await connection.execute(delete(people).where(people.c.user == user, people.c.game.in_(batch)))
    return batch


async def forget_hosts(connection: AsyncConnection, server: int, users: Collection[int]) -> None:
    await connection.execute(delete(collections).where(collections.c.server == server, collections.c.host.in_(users)))


async def erase_outside_games(connection: AsyncConnection, user: int) -> None:
    await connection.execute(delete(tallies).where(tallies.c.kind == "wins", tallies.c.key == str(user)))
    await connection.execute(delete(collections).where(collections.c.host == user))
