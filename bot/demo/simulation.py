"""Overrides private methods of simcord, the Discord simulator. Check this file after upgrading simcord."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from typing import Any

import discord
import simcord
from simcord._runtime import _CallbackRecord

_HUNG = 300  # A simulated press may take this many seconds. simcord's default of 5 is too short for a slow machine.
_LONGEST_PAUSE = 5  # This is in seconds. A longer `asyncio.sleep` ends only when `advance_time` is called.
_USUAL_TASK, _POLL = 0.05, 0.001


class Simulation(simcord.Env):
    """Runs the bot's timers on a simulated clock. Each simulated press waits until the bot has finished with it."""

    async def _settle_internal(
        self,
        *,
        timeout: float | None = None,  # noqa: ASYNC109
        idle: float = _POLL,
        dispatch: str | None = None,
        _deadline: float | None = None,
    ) -> None:
        # Wait for the bot's quick tasks here, because simcord's polling is slower. Leave slow tasks to simcord.
        while running := [task for task in self._work.tasks if not task.done()]:
            finished, _ = await asyncio.wait(running, timeout=_USUAL_TASK)
            if not finished:
                break
        await super()._settle_internal(idle=_POLL, dispatch=dispatch, _deadline=_deadline)

    def _schedule_timer(
        self, record: _CallbackRecord, callback: Any, args: tuple[Any, ...], schedule_context: Context | None
    ) -> None:
        """Lets a short sleep end in real time, so that a handler can finish. Other timers need `advance_time`."""
        is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
        if is_sleep and record.when is not None and record.when - self._virtual_time <= _LONGEST_PAUSE:
            super()._schedule_timer(record, callback, args, schedule_context)


@asynccontextmanager
async def simulated(bot: discord.Client) -> AsyncIterator[Simulation]:
    """Replaces `simcord.run`, which fails in a pytest fixture because setup and teardown run in different tasks."""
    env = Simulation(bot, settle_timeout=_HUNG)
    await env.start()
    try:
        yield env
    finally:
        await env.shutdown()
    env.raise_errors()
