"""simcord, made independent of the machine's speed. Check its private parts here when simcord's pin moves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from typing import Any

import discord
import simcord
from simcord._runtime import _CallbackRecord

_HUNG = 300  # Seconds. simcord gives up on an action after 5, which a slow machine can need.
_LONGEST_PAUSE = 5  # A longer sleep is left for `advance_time`.
_USUAL_TASK, _POLL = 0.05, 0.001


class Simulation(simcord.Env):
    """The bot's deadlines and timers go by the simulated clock alone, and an action waits for all that it starts."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=_HUNG)

    async def _settle_internal(
        self,
        *,
        timeout: float | None = None,  # noqa: ASYNC109
        idle: float = _POLL,
        dispatch: str | None = None,
        _deadline: float | None = None,
    ) -> None:
        # Cheaper than simcord's polling, which is left to deal with whatever takes longer or is asleep.
        while running := [task for task in self._work.tasks if not task.done()]:
            finished, _ = await asyncio.wait(running, timeout=_USUAL_TASK)
            if not finished:
                break
        await super()._settle_internal(idle=_POLL, dispatch=dispatch, _deadline=_deadline)

    def _schedule_timer(
        self, record: _CallbackRecord, callback: Any, args: tuple[Any, ...], schedule_context: Context | None
    ) -> None:
        """simcord would also fire every timer in real time. Only a short sleep needs that, for its action to end."""
        is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
        if is_sleep and record.when is not None and record.when - self._virtual_time <= _LONGEST_PAUSE:
            super()._schedule_timer(record, callback, args, schedule_context)


@asynccontextmanager
async def simulated(bot: discord.Client) -> AsyncIterator[Simulation]:
    """In place of `simcord.run`. Unlike that, it may end in another task than it began in, as a fixture does."""
    env = Simulation(bot)
    await env.start()
    try:
        yield env
    finally:
        await env.shutdown()
    env.raise_errors()
