"""Tracks background tasks, so that a shutdown can wait for them. Logs their failures without revealing secrets."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

log = logging.getLogger(__name__)

Job = Callable[[], Coroutine[Any, Any, object]]

_JOBS_AT_ONCE = 10
_SLOW_JOB_SECONDS = 1


def report(error: BaseException, doing: str) -> None:
    """The error's own text is left out of the log, since it may name a card that is secret from the players."""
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
        """Runs a few jobs at a time. A slow job carries on in the background, so that it does not delay the rest."""
        waiting = iter(jobs)

        async def worker() -> None:
            for job in waiting:
                if task := self.start(job):
                    await asyncio.wait([task], timeout=_SLOW_JOB_SECONDS)

        await asyncio.gather(*(worker() for _ in range(_JOBS_AT_ONCE)))

    def later(self, delay: float, job: Job) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(delay, self.start, job)

    async def finish(self, seconds: float) -> None:
        """Gives the tasks time to end, then cancels the rest. Unsent game messages are posted after a restart."""
        self.closing = True
        if tasks := self._tasks - {asyncio.current_task()}:
            _, unfinished = await asyncio.wait(tasks, timeout=seconds)
            for task in unfinished:
                task.cancel()
            if unfinished:
                await asyncio.wait(unfinished, timeout=1)
