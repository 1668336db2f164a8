"""Work in flight, so that a shutdown can wait for it and a failure is logged without its secrets."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)

Job = Callable[[], Coroutine[Any, Any, None]]


def report(error: BaseException, doing: str) -> None:
    """Logs where it happened and its type. Its text is left out, since that may name a hidden card."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s while %s\n%s", type(error).__name__, doing, frames)


class BackgroundTasks:
    def __init__(self) -> None:
        self.closing = False
        self._tasks: set[asyncio.Task[Any]] = set()

    def include(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def start(self, job: Job) -> None:
        async def guarded() -> None:
            try:
                await job()
            except Exception as error:
                report(error, "working in the background")

        if not self.closing:
            self.include(asyncio.create_task(guarded()))

    def later(self, delay: float, job: Job) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(delay, self.start, job)

    async def finish(self, patience: float) -> None:
        """Whatever is cut short is still owed, and the next start posts it."""
        self.closing = True
        if tasks := self._tasks - {asyncio.current_task()}:
            _, unfinished = await asyncio.wait(tasks, timeout=patience)
            for task in unfinished:
                task.cancel()
            if unfinished:
                await asyncio.wait(unfinished, timeout=1)
