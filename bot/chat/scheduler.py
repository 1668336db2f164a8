"""Runs the timed jobs: closing idle lobbies, sending reminders, and erasing data after the bot leaves a server."""

import asyncio
from functools import partial
from math import inf

from bot.chat.calls import now
from bot.chat.publishing.publisher import Publisher
from bot.chat.tasks import BackgroundTasks
from bot.rules.game.waiting import HOUR, wake
from bot.services.games import Games
from bot.services.servers import Servers

_LONGEST_SLEEP = 12 * HOUR  # Wake at least this often, because timers pause while the computer is suspended.
_AFTER_TROUBLE = 60


class Scheduler:
    """Keeps one timer, set for the next job. The jobs' due times are in the database, so they survive a restart."""

    def __init__(self, games: Games, servers: Servers, publisher: Publisher, tasks: BackgroundTasks) -> None:
        self._games, self._servers, self._publisher, self._tasks = games, servers, publisher, tasks
        self._timer: asyncio.TimerHandle | None = None

    def wake_by(self, due: float | None) -> None:
        delay = max(0, min((due or inf) - now(), _LONGEST_SLEEP))
        # Use the event loop's clock, because it does not jump when the computer's clock is corrected.
        if self._timer is None or asyncio.get_running_loop().time() + delay < self._timer.when():
            self._set_timer(delay)

    async def run_due(self) -> None:
        self._set_timer(_LONGEST_SLEEP)
        wake_game = partial(self._publisher.change, step=lambda game: wake(game, now()))
        await self._tasks.run_paced(partial(wake_game, game_id) for game_id in await self._games.due(now()))
        for server, erase_at in (await self._servers.departed()).items():
            if erase_at <= now():
                await self._servers.erase(server)
            else:
                self.wake_by(erase_at)
        if due := await self._games.next_due():
            self.wake_by(due if due > now() else now() + _AFTER_TROUBLE)

    def _set_timer(self, delay: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._tasks.later(delay, self.run_due)
