"""Numbers a server's finished games, and keeps running totals over them."""

from collections.abc import Iterator

from sqlalchemy import delete, func, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game.state import Game
from bot.rules.names import fold
from bot.store.tables import games, people, servers, tallies

KINDS = ("wins", "characters", "endings", "boards")


async def record_result(connection: AsyncConnection, before: Game, game: Game) -> None:
    """Call this when a game has just ended, and when its result has been corrected."""
    named = [{"game": game.id, "user": person.id} for person in game.people if person.id]
    if named:
        await connection.execute(insert(people).on_conflict_do_nothing(), named)
    if game.in_history:
        await _add_to_totals(connection, game, +1, refresh_names=not before.closed)
    if before.in_history:
        await _add_to_totals(connection, before, -1, refresh_names=False)
        await connection.execute(delete(tallies).where(tallies.c.server == game.server, tallies.c.times <= 0))
    if game.in_history and not before.in_history:
        await _give_number(connection, game, newest=not before.closed)
    elif before.in_history and not game.in_history:
        await _take_number(connection, game)


async def games_played(connection: AsyncConnection, server: int) -> int:
    return int(await connection.scalar(select(servers.c.games_played).where(servers.c.id == server)) or 0)


async def leaders(connection: AsyncConnection, server: int, kind: str, most: int) -> list[tuple[str, int]]:
    ranked = select(tallies.c.name, tallies.c.times).where(tallies.c.server == server, tallies.c.kind == kind)
    rows = await connection.execute(ranked.order_by(tallies.c.times.desc()).limit(most))
    return [(name, times) for name, times in rows]


async def _add_to_totals(connection: AsyncConnection, game: Game, times: int, *, refresh_names: bool) -> None:
    """Pass `refresh_names=False` for an old game. Otherwise the totals will show the players' outdated names."""
    upsert = insert(tallies)
    name = upsert.excluded.name if refresh_names else tallies.c.name
    add = upsert.on_conflict_do_update(set_={"times": tallies.c.times + times, "name": name})
    rows = [{"kind": kind, "key": key, "name": name} for kind, key, name in _seen(game)]
    await connection.execute(add.values(server=game.server, times=times), rows)


async def _give_number(connection: AsyncConnection, game: Game, *, newest: bool) -> None:
    number = await _count_played(connection, game.server, +1)
    if not newest:
        earlier = games.c.server == game.server, games.c.id < game.id
        number = (await connection.scalar(select(func.max(games.c.number)).where(*earlier)) or 0) + 1
        await _renumber(connection, game.server, number, +1)
    await connection.execute(update(games).where(games.c.id == game.id).values(number=number))


async def _take_number(connection: AsyncConnection, game: Game) -> None:
    number = (await connection.execute(select(games.c.number).where(games.c.id == game.id))).scalar_one()
    await connection.execute(update(games).where(games.c.id == game.id).values(number=None))
    await _renumber(connection, game.server, number, -1)
    await _count_played(connection, game.server, -1)


async def _renumber(connection: AsyncConnection, server: int, first: int, by: int) -> None:
    later = update(games).where(games.c.server == server, games.c.number >= first)
    await connection.execute(later.values(number=games.c.number + by))


async def _count_played(connection: AsyncConnection, server: int, more: int) -> int:
    change = update(servers).where(servers.c.id == server).values(games_played=servers.c.games_played + more)
    return int((await connection.execute(change.returning(servers.c.games_played))).scalar_one())


def _seen(game: Game) -> Iterator[tuple[str, str, str]]:
    """Yields (kind, key, name) for each statistic that this game counts towards, such as a player's wins."""
    table, closed = game.table, game.closed
    assert table and closed
    for seat in (game.seats[winner] for winner in closed.winners):
        winner = game.people[seat.player]
        if seat.player != seat.holder:
            yield "wins", f"guest {fold(winner.name)}", winner.name
        elif winner.id:  # A user who erased their data has no id, and their wins are not counted.
            yield "wins", str(winner.id), winner.name
    for character in table.played:
        yield "characters", character, table.cards.characters[character].name
    ending = table.ending or closed.unseen_ending
    yield "endings", ending or "", table.cards.endings[ending].name if ending else "Crown of Command"
    for board in table.in_play - {"harbinger", "reaper"}:
        yield "boards", board, table.cards.boxes[board].name
