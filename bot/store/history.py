"""A server's past games, and the running totals over them."""

from collections.abc import Iterator

from sqlalchemy import select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game.events import Closed
from bot.rules.game.state import Game
from bot.rules.names import fold
from bot.rules.setup.table import Table
from bot.store.tables import games, people, servers, tallies

KINDS = ("wins", "characters", "endings", "boards")


async def record_result(connection: AsyncConnection, game: Game, closed: Closed) -> None:
    """Indexes a game that has just closed, and counts it if it was played."""
    await connection.execute(insert(people), [{"game": game.id, "user": p.id} for p in game.people if p.id])
    if closed.how == "cancelled" or not game.setup or not game.setup.table.revealed:
        return
    bump = update(servers).where(servers.c.id == game.server).values(games_played=servers.c.games_played + 1)
    number = await connection.scalar(bump.returning(servers.c.games_played))
    await connection.execute(update(games).where(games.c.id == game.id).values(number=number))
    upsert = insert(tallies)
    await connection.execute(
        upsert.on_conflict_do_update(set_={"times": tallies.c.times + 1, "name": upsert.excluded.name}),
        [
            {"server": game.server, "kind": kind, "key": key, "name": name, "times": 1}
            for kind, key, name in _seen(game, game.setup.table, closed)
        ],
    )


async def games_played(connection: AsyncConnection, server: int) -> int:
    return int(await connection.scalar(select(servers.c.games_played).where(servers.c.id == server)) or 0)


async def leaders(connection: AsyncConnection, server: int, kind: str, most: int) -> list[tuple[str, int]]:
    ranked = select(tallies.c.name, tallies.c.times).where(tallies.c.server == server, tallies.c.kind == kind)
    rows = await connection.execute(ranked.order_by(tallies.c.times.desc()).limit(most))
    return [(name, times) for name, times in rows]


def _seen(game: Game, table: Table, closed: Closed) -> Iterator[tuple[str, str, str]]:
    for seat in closed.winners:
        winner = game.people[game.seats[seat].player]
        yield "wins", str(winner.id or f"guest {fold(winner.name)}"), winner.name
    for character in table.played:
        yield "characters", character, table.cards.characters[character].name
    ending = table.ending or closed.unseen_ending
    yield "endings", ending or "", table.cards.endings[ending].name if ending else "Crown of Command"
    for board in table.in_play - {"harbinger", "reaper"}:
        yield "boards", board, table.cards.boxes[board].name
