"""Erases a user's data: from finished games at once, and from a running game when it ends."""

from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game import seats
from bot.store.rows import servers, set_aside_people
from bot.store.rows.games import GameRows, Stored, running_with, save_posted
from bot.store.sqlite.database import Database, note_erasure

_AT_ONCE = 50  # Games are erased in batches of this size, so that other database writes can run in between.


@dataclass(frozen=True)
class Erased:
    finished: int
    running: int
    set_aside: int


async def erase_user(database: Database, rows: GameRows, user: int) -> Erased:
    # Running games are searched before finished games. Otherwise a game that ended in between would be missed.
    running = await database.read(running_with, user)  # This search is slow, so it runs outside the write lock.
    async with database.erasing() as connection:
        for game in running:
            stored = await rows.load(connection, game)
            if stored and (marked := seats.erase_at_the_end(stored.game, user)) != stored.game:
                await rows.save(connection, stored.game, replace(stored, game=marked), ())
    finished = 0
    while batch := await _erase_from_some_games(database, rows, user):
        finished += batch
    async with database.erasing() as connection:
        await servers.erase_outside_games(connection, user)
        set_aside = await set_aside_people.erase(connection, user)
    await database.scrub()
    return Erased(finished, len(running), set_aside)


async def finish_erasing(connection: AsyncConnection, closed: Stored, users: list[int]) -> Stored:
    """Call this when the game ends, to delete the DM ids and saved options of `users`. Then call `Database.scrub`."""
    posted = closed.posted.only_for({person.id for person in closed.game.people})
    await save_posted(connection, closed.game.id, posted, published=None)
    await servers.forget_hosts(connection, closed.game.server, users)
    await note_erasure(connection)
    return replace(closed, posted=posted)


async def _erase_from_some_games(database: Database, rows: GameRows, user: int) -> int:
    async with database.erasing() as connection:
        batch = await servers.unlist(connection, user, _AT_ONCE)
        for game in batch:
            if stored := await rows.load(connection, game):
                await rows.save(connection, stored.game, replace(stored, game=seats.erase(stored.game, user)), ())
                await save_posted(connection, game, stored.posted, published=None)
    return len(batch)
