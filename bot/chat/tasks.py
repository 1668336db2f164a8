"""Work in flight, so that a shutdown can wait for it and a failure is logged without its secrets."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

log = logging.getLogger(__name__)

Job = Callable[[], Coroutine[Any, Any, object]]

_JOBS_AT_ONCE = 10
_SLOW_JOB = 1  # Seconds.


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

    def start(self, job: Job) -> asyncio.Task[None] | None:
        async def guarded() -> None:
            try:
                await job()
            except Exception as error:
                report(error, "working in the background")

        task = None if self.closing else asyncio.create_task(guarded())
        self.include(task)
        return task

    async def run_paced(self, jobs: Iterable[Job]) -> None:
        """A few at a time. A slow one goes on by itself and gives up its place, so it holds up no other."""
        waiting = iter(jobs)

        async def worker() -> None:
            for job in waiting:
                if task := self.start(job):
                    await asyncio.wait([task], timeout=_SLOW_JOB)

        await asyncio.gather(*(worker() for _ in range(_JOBS_AT_ONCE)))

    def later(self, delay: float, job: Job) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(delay, self.start, job)

    async def finish(self, seconds: float) -> None:
        """Whatever is cut short is still owed, and the next start posts it."""
        self.closing = True
        if tasks := self._tasks - {asyncio.current_task()}:
            _, unfinished = await asyncio.wait(tasks, timeout=seconds)
            for task in unfinished:
                task.cancel()
            if unfinished:
                await asyncio.wait(unfinished, timeout=1)
