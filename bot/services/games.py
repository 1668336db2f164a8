"""The one way to change a game: load, step and save, in one transaction."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game.lifecycle import stamp
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Refusal
from bot.store import collections, history
from bot.store import games as rows
from bot.store.database import Database
from bot.store.games import CURRENT, GameRows, Stored
from bot.store.posted import Posted
from bot.store.tables import games

MOST_SETUPS = 50  # In the lobby or in setup at once, on one server.

Step = Callable[[Game], Game]


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That game is no longer stored. Open a new one with /forever start.")


class Games:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.rows = GameRows()

    async def open(self, lobby: Game, posted: Posted, now: float) -> Stored:
        async with self.database.writing() as connection:
            return await self._open(connection, lobby, posted, now)

    async def change(self, game_id: int, step: Step, now: float, actor: Actor | None = None) -> Stored:
        """The changed game, with what had been posted and was owed before the change."""
        async with self.database.writing() as connection:
            return await self._change(connection, game_id, step, now, actor)

    async def supersede(self, old: int, close: Step, lobby: Game, posted: Posted, now: float) -> tuple[Stored, Stored]:
        """Closes one game and opens the next, or does neither."""
        async with self.database.writing() as connection:
            return await self._change(connection, old, close, now), await self._open(connection, lobby, posted, now)

    async def load(self, game_id: int) -> Stored:
        async with self.database.reading() as connection:
            if stored := await self.rows.load(connection, game_id):
                return stored
        raise Gone

    async def in_channel(self, channel: int) -> Game | None:
        async with self.database.reading() as connection:
            return await self.rows.in_channel(connection, channel)

    async def on_server(self, server: int) -> list[Game]:
        """The newest current games."""
        current = games.c.stage.in_(("lobby", "setup", "playing"))
        async with self.database.reading() as connection:
            return await self.rows.find(connection, games.c.server == server, current, most=2 * MOST_SETUPS)

    async def last_finished(self, server: int, channel: int) -> Game | None:
        """The last game that was dealt in this channel."""
        here = games.c.server == server, games.c.stage == "finished", games.c.channel == channel
        async with self.database.reading() as connection:
            return next(iter(await self.rows.find(connection, *here, games.c.card_set.is_not(None), most=1)), None)

    async def owed(self, server: int | None = None) -> list[int]:
        """The games that Discord may be behind on."""
        # Adding 0 keeps SQLite on the small index of owed games, off the server's whole history.
        here = () if server is None else (games.c.server + 0 == server,)
        async with self.database.reading() as connection:
            return await rows.ids(connection, games.c.owed_since.is_not(None), *here)

    async def due(self, now: float) -> list[int]:
        async with self.database.reading() as connection:
            return await rows.ids(connection, games.c.due_at <= now)

    async def next_due(self) -> float | None:
        async with self.database.reading() as connection:
            return await rows.next_due(connection)

    async def note_posted(self, game_id: int, posted: Posted, published: int | None) -> None:
        async with self.database.writing() as connection:
            await rows.save_posted(connection, game_id, posted, published)

    async def _open(self, connection: AsyncConnection, lobby: Game, posted: Posted, now: float) -> Stored:
        await collections.add_server(connection, lobby.server)
        await self._require_free(connection, lobby.channel)
        unready = games.c.server == lobby.server, games.c.stage.in_(("lobby", "setup"))
        if len(await rows.ids(connection, *unready)) >= MOST_SETUPS:
            raise Refusal(
                f"This server has {MOST_SETUPS} games in the lobby or in setup, which is the limit. "
                "Cancel one with /forever cancel in its channel."
            )
        return Stored(await self.rows.add(connection, replace(lobby, touched_at=now), posted), posted, None)

    async def _change(
        self, connection: AsyncConnection, game_id: int, step: Step, now: float, actor: Actor | None = None
    ) -> Stored:
        stored = await self.rows.load(connection, game_id)
        if stored is None:
            raise Gone
        before = stored.game
        game = replace(stamp(before, step(before), actor, now), version=before.version + 1)
        if game.channel != before.channel:
            await self._require_free(connection, game.channel)
        await self.rows.save(connection, before, game, stored.owed_since or now)
        if (game.boxes, game.options) != (before.boxes, before.options):
            await collections.remember(connection, game)
        if game.closed and not before.closed:
            await history.record_result(connection, game, game.closed)
        return replace(stored, game=game)

    async def _require_free(self, connection: AsyncConnection, channel: int) -> None:
        if await rows.ids(connection, games.c.channel == channel, CURRENT):
            raise Refusal("This channel has a game already. See it with /forever status.")
