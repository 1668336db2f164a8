"""Whatever is due at a time: forgotten lobbies, reminders, and erasing servers that removed the bot."""

import asyncio
from math import inf

from bot.chat.calls import now
from bot.chat.errands import Errands, report
from bot.chat.publisher import Publisher
from bot.games import Games
from bot.rules.evening import HOUR, wake
from bot.servers import Servers

_LONGEST_SLEEP = 12 * HOUR  # A timer stands still while its machine is suspended.
_AFTER_TROUBLE = 60


class Alarm:
    """One timer, set for the next thing due. The times are in the database, so they outlive a restart."""

    def __init__(self, games: Games, servers: Servers, publisher: Publisher, errands: Errands) -> None:
        self._games, self._servers, self._publisher, self._errands = games, servers, publisher, errands
        self._set_for = inf
        self._timer: asyncio.TimerHandle | None = None

    def ring_by(self, due: float | None) -> None:
        due = min(due or inf, now() + _LONGEST_SLEEP)
        if due < self._set_for:
            if self._timer:
                self._timer.cancel()
            self._set_for, self._timer = due, self._errands.later(max(0, due - now()), self.ring)

    async def ring(self) -> None:
        self._set_for = inf
        self.ring_by(None)
        for game_id in await self._games.due(now()):
            try:
                desk = self._publisher.desk(game_id)
                await self._publisher.publish(desk, await self._games.change(game_id, lambda g: wake(g, now()), now()))
            except Exception as error:
                report(error, f"waking game {game_id}")
        for server, erase_at in (await self._servers.departed()).items():
            if erase_at <= now():
                await self._servers.erase(server)
            else:
                self.ring_by(erase_at)
        if due := await self._games.next_due():
            self.ring_by(due if due > now() else now() + _AFTER_TROUBLE)
