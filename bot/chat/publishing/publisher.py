"""The only writer of lasting messages: one run a game at a time, always from the latest state."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.calls import FAILURES, code_of, is_transient
from bot.chat.permissions import explain
from bot.chat.publishing.delivery import Delivery, NoPermission
from bot.chat.routing.reply import Reply
from bot.chat.tasks import BackgroundTasks, report
from bot.services.games import Games, Gone
from bot.store.database import NotSaved
from bot.store.games import Stored

log = logging.getLogger(__name__)

_FIRST_RETRY, _SLOWEST_RETRY = 8, 900


@dataclass
class PublishingState:
    """Where the runs for one game meet. Take it before reading the game, and hold it until it is published.

    What has been posted is then either in the state or, once the last holder has saved it, in the database.
    """

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    latest: Stored | None = None
    in_doubt: bool = False
    published: int | None = None

    def receive(self, stored: Stored) -> None:
        if self.latest is None:
            self.latest, self.in_doubt = stored, stored.owed_since is not None
        elif stored.game.version > self.latest.game.version:
            self.latest = replace(self.latest, game=stored.game, pages=stored.pages)


@dataclass(frozen=True)
class _Retry:
    wait: float
    timer: asyncio.TimerHandle


class Publisher:
    def __init__(self, client: discord.Client, games: Games, tasks: BackgroundTasks) -> None:
        self._client, self._games, self._tasks = client, games, tasks
        self._states: WeakValueDictionary[int, PublishingState] = WeakValueDictionary()
        self._retries: dict[int, _Retry] = {}

    def state(self, game_id: int) -> PublishingState:
        return self._states.setdefault(game_id, PublishingState())

    async def publish(self, state: PublishingState, stored: Stored, reply: Reply | None = None) -> str | None:
        """Brings Discord up to date, or says what is in the way."""
        state.receive(stored)
        async with state.lock:
            assert state.latest is not None
            game, pages, posted = state.latest.game, state.latest.pages, state.latest.posted
            if state.published == game.version:
                return None
            trouble = await self._deliver(Delivery(self._client, game, pages, posted, state.in_doubt, reply))
            state.in_doubt = trouble is not None
            state.published = None if trouble else game.version
            try:
                await self._games.note_posted(game.id, posted, state.published)
            except NotSaved as error:
                log.warning("Game %s stays marked as owed: %s", game.id, error)
            return trouble

    async def resume(self, game_id: int, only_in: int | None = None) -> None:
        """Posts what is owed, without waiting for a press."""
        state = self.state(game_id)
        with suppress(Gone):
            stored = await self._games.load(game_id)
            if stored.owed_since is not None and only_in in (None, stored.game.channel):
                await self.publish(state, stored)

    async def resume_all(self, server: int | None = None, channel: int | None = None) -> None:
        owed = await self._games.owed(server)
        await self._tasks.run_paced(partial(self.resume, game_id, channel) for game_id in owed)

    async def _deliver(self, delivery: Delivery) -> str | None:
        game = delivery.game
        last_retry = self._retries.pop(game.id, None)
        if last_retry:
            last_retry.timer.cancel()
        try:
            await delivery.run()
        except NoPermission as missing:
            return str(missing)
        except FAILURES as error:
            log.warning("Game %s could not be posted: %s %s", game.id, type(error).__name__, code_of(error))
            if is_transient(error):  # After any other, only a press, a changed channel or a restart tries again.
                self._retry_later(game.id, error, last_retry)
            return explain(error, self._client, game.channel, delivery.reply.interaction if delivery.reply else None)
        except Exception as error:
            report(error, f"posting game {game.id}")
            return "Something went wrong on my side while posting."
        return None

    def _retry_later(self, game_id: int, error: BaseException, last: _Retry | None) -> None:
        wait = min(2 * last.wait, _SLOWEST_RETRY) if last else _FIRST_RETRY
        if isinstance(error, discord.RateLimited):
            wait = max(wait, error.retry_after)
        self._retries[game_id] = _Retry(wait, self._tasks.later(wait, partial(self.resume, game_id)))
