"""The only writer of lasting messages: one run a game at a time, always from the latest state."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

import discord

from bot.chat.calls import AUTOMOD, FAILURES, THREAD_LOCKED, UNKNOWN_CHANNEL, code_of, is_transient, now
from bot.chat.publishing.delivery import Delivery, NoPermission
from bot.chat.routing.reply import Reply
from bot.chat.tasks import BackgroundTasks, report
from bot.services.games import Games, Gone
from bot.store.database import NotSaved
from bot.store.games import Stored

log = logging.getLogger(__name__)

_FIRST_RETRY, _SLOWEST_RETRY = 8, 900
_RESUMED_AT_ONCE = 10
_REFUSED = "Discord refused my message. Check that I have View Channel and Send Messages in the game's channel."
_REFUSALS = {
    UNKNOWN_CHANNEL: "The game's channel is gone. Use /forever status in another channel to move the game there.",
    THREAD_LOCKED: "The game's thread is locked. Unlock it, or use /forever status elsewhere to move the game.",
    AUTOMOD: "AutoMod blocked my message. A moderator can exempt the game's channel from that rule.",
}


@dataclass
class PublishingState:
    """Where the runs for one game meet. Take it before reading the game, and hold it until it is published.

    What has been posted is then either in the state or, once the last holder has saved it, in the database.
    """

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    latest: Stored | None = None
    owed_since: float = 0
    in_doubt: bool = False
    published: int | None = None

    def receive(self, stored: Stored) -> None:
        if self.latest is None:
            self.latest, self.in_doubt = stored, stored.owed_since is not None
            self.owed_since = stored.owed_since or now()
        elif stored.game.version > self.latest.game.version:
            self.latest = replace(self.latest, game=stored.game, pages=stored.pages)


class Publisher:
    def __init__(self, client: discord.Client, games: Games, tasks: BackgroundTasks) -> None:
        self._client, self._games, self._tasks = client, games, tasks
        self._states: WeakValueDictionary[int, PublishingState] = WeakValueDictionary()
        self._retries: dict[int, tuple[float, asyncio.TimerHandle]] = {}

    def state(self, game_id: int) -> PublishingState:
        return self._states.setdefault(game_id, PublishingState())

    async def publish(self, state: PublishingState, stored: Stored, reply: Reply | None = None) -> str | None:
        """Brings Discord up to date, or says what is in the way."""
        state.receive(stored)
        async with state.turn:
            assert state.latest is not None
            game, posted = state.latest.game, state.latest.posted
            if state.published == game.version:
                return None
            trouble = await self._deliver(
                Delivery(
                    self._client, game, state.latest.pages, posted, state.owed_since if state.in_doubt else None, reply
                )
            )
            state.in_doubt, state.published = (True, None) if trouble else (False, game.version)
            try:
                await self._games.note_posted(game.id, posted, state.published)
            except NotSaved as error:
                log.warning("Game %s stays marked as owed: %s", game.id, error)
            return trouble

    async def resume(self, game_id: int) -> None:
        """Posts what is owed, without waiting for a press."""
        state = self.state(game_id)
        with suppress(Gone):
            stored = await self._games.load(game_id)
            if stored.owed_since is not None:
                await self.publish(state, stored)

    async def resume_all(self, server: int | None = None) -> None:
        owed = iter(await self._games.owed(server))

        async def work() -> None:
            for game_id in owed:
                try:
                    await self.resume(game_id)
                except Exception as error:
                    report(error, f"resuming game {game_id}")

        await asyncio.gather(*(work() for _ in range(_RESUMED_AT_ONCE)))

    async def _deliver(self, delivery: Delivery) -> str | None:
        game_id = delivery.game.id
        waited, timer = self._retries.pop(game_id, (_FIRST_RETRY / 2, None))
        if timer:
            timer.cancel()
        try:
            await delivery.run()
        except NoPermission as missing:
            return str(missing)
        except FAILURES as error:
            log.warning("Game %s could not be posted: %s %s", game_id, type(error).__name__, code_of(error))
            if not is_transient(error):  # Only a press, a changed permission or a restart tries again.
                return _REFUSALS.get(code_of(error), _REFUSED)
            wait = min(2 * waited, _SLOWEST_RETRY)
            self._retries[game_id] = wait, self._tasks.later(wait, lambda: self.resume(game_id))
            return "Discord is not taking my messages just now. I will keep trying."
        except Exception as error:
            report(error, f"posting game {game_id}")
            return "Something went wrong on my side while posting."
        return None
