"""Posts each game's messages. Only one task posts for a game at a time, and it uses the game's latest state."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.calls import FAILURES, cause, is_transient, now
from bot.chat.permissions import explain
from bot.chat.publishing.delivery import Delivery, NoPermission
from bot.chat.routing.reply import Reply
from bot.chat.tasks import BackgroundTasks, report
from bot.services.games import Games, Gone, Step
from bot.store.rows.games import Stored
from bot.store.sqlite.database import NotSaved

log = logging.getLogger(__name__)

_FIRST_RETRY, _SLOWEST_RETRY = 8, 900


@dataclass
class PublishingState:
    """All the tasks that post one game's messages share this object. It is freed when no task refers to it.

    Get this object before loading the game, and hold it until posting ends. Otherwise you may load an outdated list of
    sent messages while another task is still posting.
    """

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    latest: Stored | None = None
    unconfirmed: bool = False
    published: int | None = None

    def receive(self, stored: Stored) -> None:
        if self.latest is None:
            self.latest, self.unconfirmed = stored, stored.owed_since is not None
        elif stored.game.version > self.latest.game.version:
            self.latest = replace(self.latest, game=stored.game, pages=stored.pages)


class Publisher:
    def __init__(self, client: discord.Client, games: Games, tasks: BackgroundTasks) -> None:
        self._client, self._games, self._tasks = client, games, tasks
        self._states: WeakValueDictionary[int, PublishingState] = WeakValueDictionary()
        # Maps a game's id to (delay in seconds, timer) for its next attempt to post. Each failure doubles the delay.
        self._retries: dict[int, tuple[float, asyncio.TimerHandle]] = {}
        self._only_postponed: set[int] = set()  # These games are waiting only for edits that a rate limit delayed.
        self._not_restored: set[int] = set()  # These games can skip the slow check that follows restoring a backup.

    def state(self, game_id: int) -> PublishingState:
        return self._states.setdefault(game_id, PublishingState())

    async def publish(self, state: PublishingState, stored: Stored, reply: Reply | None = None) -> str | None:
        """Returns None on success, or else an explanation for the players."""
        state.receive(stored)
        async with state.lock:
            assert state.latest is not None
            game, pages, posted = state.latest.game, state.latest.pages, state.latest.posted
            if state.published == game.version:
                return None
            unconfirmed = state.unconfirmed and game.id not in self._only_postponed
            self._only_postponed.discard(game.id)
            may_be_restored = posted.newest > 0 and game.id not in self._not_restored
            delivery = Delivery(self._client, game, pages, posted, unconfirmed, may_be_restored, reply)
            trouble = await self._deliver(delivery)
            if not delivery.may_be_restored:
                self._not_restored.add(game.id)
            state.unconfirmed = trouble is not None
            state.published = None if trouble or delivery.postponed else game.version
            try:
                await self._games.note_posted(game.id, posted, state.published)
            except NotSaved as error:
                log.warning("The list of messages posted for game %s could not be saved: %s", game.id, error)
            else:
                if delivery.postponed and not trouble:
                    self._only_postponed.add(game.id)
            return trouble

    async def change(self, game_id: int, step: Step) -> None:
        state = self.state(game_id)
        with suppress(Gone):
            await self.publish(state, await self._games.change(game_id, step, now()))

    async def resume(self, game_id: int, only_in: int | None = None) -> None:
        """Posts the game's unsent changes. If `only_in` is a channel id, a game in any other channel is skipped."""
        state = self.state(game_id)
        with suppress(Gone):
            stored = await self._games.load(game_id)
            if stored.owed_since is not None and only_in in (None, stored.game.channel):
                await self.publish(state, stored)

    async def resume_all(self, server: int | None = None, channel: int | None = None) -> None:
        await self._tasks.run_paced([partial(self.resume, game, channel) for game in await self._games.owed(server)])

    async def _deliver(self, delivery: Delivery) -> str | None:
        game, retry = delivery.game.id, partial(self.resume, delivery.game.id)
        last_wait, timer = self._retries.pop(game, (0, None))
        if timer:
            timer.cancel()
        try:
            await delivery.run()
        except NoPermission as missing:
            return str(missing)
        except FAILURES as error:
            log.warning("Game %s could not be posted: %s", game, cause(error))
            # Only a temporary error gets a timer. Other errors are retried after a press, permission change or restart.
            if is_transient(error):
                asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
                wait = max(min(2 * last_wait, _SLOWEST_RETRY), _FIRST_RETRY, asked)
                self._retries[game] = wait, self._tasks.later(wait, retry)
            interaction = delivery.reply.interaction if delivery.reply else None
            return explain(error, self._client, delivery.game.channel, interaction)
        except Exception as error:
            report(error, f"posting: Game {game}")
            return "Something went wrong on my side while posting."
        if postponed := delivery.postponed:
            self._retries[game] = 0, self._tasks.later(min(postponed.values()), retry)
        return None
