"""Whatever is due at a time: forgotten lobbies, reminders, and erasing servers that removed the bot."""

import asyncio
from math import inf

from bot.chat.calls import now
from bot.chat.publishing.publisher import Publisher
from bot.chat.tasks import BackgroundTasks, report
from bot.rules.game.waiting import HOUR, wake
from bot.services.games import Games
from bot.services.servers import Servers

_LONGEST_SLEEP = 12 * HOUR  # A timer stands still while its machine is suspended.
_AFTER_TROUBLE = 60


class Scheduler:
    """One timer, set for the next thing due. The times are in the database, so they outlive a restart."""

    def __init__(self, games: Games, servers: Servers, publisher: Publisher, tasks: BackgroundTasks) -> None:
        self._games, self._servers, self._publisher, self._tasks = games, servers, publisher, tasks
        self._set_for = inf
        self._timer: asyncio.TimerHandle | None = None

    def wake_by(self, due: float | None) -> None:
        due = min(due or inf, now() + _LONGEST_SLEEP)
        if due < self._set_for:
            if self._timer:
                self._timer.cancel()
            self._set_for, self._timer = due, self._tasks.later(max(0, due - now()), self.run_due)

    async def run_due(self) -> None:
        self._set_for = inf
        self.wake_by(None)
        for game_id in await self._games.due(now()):
            try:
                state = self._publisher.state(game_id)
                await self._publisher.publish(state, await self._games.change(game_id, lambda g: wake(g, now()), now()))
            except Exception as error:
                report(error, f"waking game {game_id}")
        for server, erase_at in (await self._servers.departed()).items():
            if erase_at <= now():
                await self._servers.erase(server)
            else:
                self.wake_by(erase_at)
        if due := await self._games.next_due():
            self.wake_by(due if due > now() else now() + _AFTER_TROUBLE)
