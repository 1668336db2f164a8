"""Loads and changes games. Each change loads a game, applies a function to it and saves it, in one transaction."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import reduce
from itertools import count

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.layout import Entry, Layout, Pages, lay_out
from bot.rules.game import playing, regulars, seats, typing_in
from bot.rules.game.events import OptionsChanged
from bot.rules.game.state import Actor, Game
from bot.rules.game.waiting import stamp
from bot.rules.refusal import GameOver, Refusal
from bot.services import erasing, photos
from bot.services.randomness import Randomness
from bot.store.rows import collections, earlier, history, log
from bot.store.rows import games as rows
from bot.store.rows.games import GameRows, Stored
from bot.store.rows.posted import Posted
from bot.store.sqlite.database import Database

MOST_SETUPS = 50  # A server may have this many games in the lobby or in setup at once.
_ENTRIES_AT_ONCE = 500
Step = Callable[[Game], Game]
# A Step changes a game. A LayoutStep can also change how the game's status message is displayed.
LayoutStep = Callable[[Game, Layout], tuple[Game, Layout]]


class Gone(GameOver):
    def __init__(self, why: str = "That game is no longer stored.") -> None:
        super().__init__(why)


def with_layout(step: Step) -> LayoutStep:
    return lambda game, layout: (step(game), layout)


class Games:
    def __init__(self, database: Database, randomness: Randomness | None = None) -> None:
        self.database = database
        self.randomness = randomness or Randomness()
        self.rows = GameRows()

    async def open(self, lobby: Game, posted: Posted, now: float) -> Stored:
        return await self.database.write(self._open, lobby, posted, now)

    async def change(self, game_id: int, step: Step, now: float, actor: Actor | None = None) -> Stored:
        """The result's `owed_since` is None if the game's Discord messages were up to date before this change."""
        return await self.change_layout(game_id, with_layout(step), now, actor)

    async def change_layout(self, game_id: int, step: LayoutStep, now: float, actor: Actor | None = None) -> Stored:
        changed = await self.database.write(self._change, game_id, step, now, actor)
        if changed.game.closed:
            await self.database.scrub_if_noted()
        return changed

    async def supersede(self, old: int, close: Step, lobby: Game, posted: Posted, now: float) -> tuple[Stored, Stored]:
        async with self.database.writing() as connection:
            closed = await self._change(connection, old, with_layout(close), now)
            opened = await self._open(connection, lobby, posted, now)
        await self.database.scrub_if_noted()
        return closed, opened

    async def load(self, game_id: int) -> Stored:
        return await self.database.read(self._load, game_id)

    async def log_in_batches(self, game_id: int) -> AsyncIterator[tuple[Entry, ...]]:
        """Yields the log in batches, because loading it all at once could fill the memory and block the event loop."""
        for first in count(0, _ENTRIES_AT_ONCE):
            text = await self.database.read(log.as_text, game_id, range(first, first + _ENTRIES_AT_ONCE))
            entries, _ = await asyncio.to_thread(log.read, text)
            yield entries
            if len(entries) < _ENTRIES_AT_ONCE:
                return

    async def in_channel(self, channel: int) -> Game | None:
        stored = await self.database.read(self.rows.in_channel, channel)
        return stored.game if stored else None

    async def on_server(self, server: int) -> list[Game]:
        return await self.database.read(rows.current, server, 2 * MOST_SETUPS)

    async def last_finished(self, server: int, channel: int) -> Game | None:
        """Games that were cancelled in the lobby, before any cards were dealt, do not count."""
        return await self.database.read(rows.last_dealt, server, channel)

    async def last_played(self, server: int, channel: int) -> Game | None:
        """If no game was played in this channel, returns the server's newest game from any channel."""
        return await self.database.read(rows.last_played, server, channel)

    async def owed(self, server: int | None = None) -> list[int]:
        """Lists the games whose latest changes may not have reached Discord."""
        return await self.database.read(rows.owed, server)

    async def due(self, now: float) -> list[int]:
        return await self.database.read(rows.due, now)

    async def next_due(self) -> float | None:
        return await self.database.read(rows.next_due)

    async def note_posted(self, game_id: int, posted: Posted, published: int | None) -> None:
        await self.database.write(rows.save_posted, game_id, posted, published)

    async def _load(self, connection: AsyncConnection, game_id: int) -> Stored:
        if stored := await self.rows.load(connection, game_id):
            return stored
        if await rows.is_set_aside(connection, game_id):
            raise Gone(
                "I cannot load that game since I was upgraded, but it is still saved. Tell whoever runs this bot."
            )
        raise Gone

    async def _open(self, connection: AsyncConnection, lobby: Game, posted: Posted, now: float) -> Stored:
        await collections.add_server(connection, lobby.server)
        await _require_free(connection, lobby.channel)
        if await rows.count_unready(connection, lobby.server) >= MOST_SETUPS:
            raise Refusal(
                f"This server has {MOST_SETUPS} games in the lobby or in setup, which is the limit. "
                "Cancel one with /forever cancel in its channel."
            )
        blank = replace(lobby, happened=(), moment=0, setup=None)
        layout, entries = lay_out(Layout(), blank, lobby)
        game = await self.rows.add(connection, replace(lobby, touched_at=now, happened=()), layout, posted)
        await log.append(connection, blank, game, entries)
        return Stored(game, Pages(layout, tuple(entries)), posted, None)

    async def _change(
        self, connection: AsyncConnection, game_id: int, step: LayoutStep, now: float, actor: Actor | None = None
    ) -> Stored:
        stored = await self._load(connection, game_id)
        before = stored.game
        game, layout = step(before, stored.pages.layout)
        game = playing.follow(before, game, self.randomness)
        game = await _recall_regulars(connection, before, game)
        game = replace(stamp(before, game, actor, now), version=before.version + 1)
        if game.channel != before.channel:
            await _require_free(connection, game.channel)
        to_erase = [person.id for person in game.people if person.id and person.to_erase] if game.closed else []
        game = reduce(seats.erase, to_erase, game)
        layout, entries = lay_out(layout, before, game)
        pages = Pages(layout, (*stored.pages.entries, *entries))
        changed = replace(stored, game=replace(game, happened=()), pages=pages)
        await self.rows.save(connection, before, replace(changed, owed_since=stored.owed_since or now), entries)
        chose_options = any(isinstance(entry.event, OptionsChanged) for entry in entries)
        if chose_options or game.boxes != before.boxes:
            await collections.remember(connection, game, boxes=game.boxes != before.boxes, options=chose_options)
        for old, new in typing_in.for_the_server(before, game):
            await collections.fill_in(connection, game.server, old, new)
        await photos.follow(connection, before, game)
        if game.closed and entries:
            await history.record_result(connection, before, game)
        return await erasing.finish_erasing(connection, changed, to_erase) if to_erase else changed


async def _require_free(connection: AsyncConnection, channel: int) -> None:
    if await rows.has_game(connection, channel):
        raise Refusal("This channel has a game already. See it with /forever status.")


async def _recall_regulars(connection: AsyncConnection, before: Game, game: Game) -> Game:
    if game.table and not before.table:
        game = replace(game, boxes_familiar=await earlier.has_played_with(connection, game.server, game.table.owned))
    if game.stage == "setup" and (not before.table or game.seats != before.seats):
        unknown = {person.id for person in game.people if person.id and not person.present}
        joined = [user for user in unknown if await earlier.has_joined(connection, game.server, user)]
        game = regulars.recognise(game, joined)
    return game
