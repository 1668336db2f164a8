"""Runs the real command with what a test needs inside its process: seeded luck, word of finished work, and a clock.

The stand-in asks through gateway events of its own, so that each comes after whatever was sent before it.
All that the wire tests use of asyncio's, discord.py's and the bot's private parts is here.
"""

import asyncio
import json
import sys
import threading
import time
from contextlib import suppress
from contextvars import ContextVar
from random import Random

from discord.state import ConnectionState

from bot.chat.routing.throttle import Throttle
from bot.cli import main
from bot.services.randomness import Randomness

_HANDLERS = ("discord.py: on_", "CommandTree-invoker")  # The names of their tasks.
_TICK = 0.002
_luck = ContextVar("luck", default=Random(0))  # noqa: B039 (work that no interaction began shares it)


class _Seeded:
    """Each interaction brings its seed, so that a game's luck does not depend on what other games do."""

    def __getattr__(self, name):
        return getattr(_luck.get(), name)


class _Instruments:
    def __init__(self):
        self.now = None  # The event loop's time, once a test has stopped it.
        self._handle = ConnectionState.parse_interaction_create
        self._reporting, self._longest_hold = set(), None

    def install(self):
        Randomness.__init__ = lambda randomness: setattr(randomness, "source", _Seeded())
        ConnectionState.parse_interaction_create = lambda state, data: self._interaction(state, data)
        ConnectionState.parse_instruct = lambda state, data: self._instruct(state, data)

    def _interaction(self, state, data):
        loop, tasks = asyncio.get_running_loop(), []

        def recorded(loop, work, **options):
            tasks.append(asyncio.Task(work, loop=loop, **options))
            return tasks[-1]

        seeded = _luck.set(Random(data["seed"]))
        loop.set_task_factory(recorded)
        try:
            self._handle(state, data)
        finally:
            loop.set_task_factory(None)
            _luck.reset(seeded)
        self._report(state._get_client(), data["id"], _finished(tasks))

    def _instruct(self, state, data):
        client = state._get_client()
        self._report(client, data["id"], getattr(self, data["do"])(client, *data["with"]))

    def _report(self, client, request, work):
        async def report():
            done = {"op": "done", "id": request, "result": await work}
            with suppress(ConnectionError):  # The stand-in knows that it has gone.
                await client._get_websocket(shard_id=0).socket.send_str(json.dumps(done))

        task = asyncio.create_task(report())
        self._reporting.add(task)
        task.add_done_callback(self._reporting.discard)

    async def stop_clock(self, client, haste):
        """No timer or deadline comes until it is advanced. A sleep is only a pause, so it goes by the real clock."""
        await client.wait_until_ready()
        if self.now is None:
            loop = asyncio.get_running_loop()
            self.now, loop.time = loop.time(), lambda: self.now
            asyncio.sleep = _real_sleep(haste)

    async def advance(self, _client, seconds):
        await _blocked()
        self.now += seconds
        await _blocked()

    async def settle(self, client, skip):
        """Until nothing is left but timers. Then the clock may skip, with no press in flight to be made late."""
        await client.wait_until_ready()
        await _idle(client)
        if skip:
            self.now += skip
            await _idle(client)

    async def lift_throttle(self, _client):
        Throttle.allows = lambda *_: True

    async def longest_hold(self, _client):
        """The most that the event loop has been late for a timer, since this was last asked."""
        loop = asyncio.get_running_loop()

        def tick(due):
            self._longest_hold = max(self._longest_hold, time.perf_counter() - due)
            loop.call_later(_TICK, tick, time.perf_counter() + _TICK)

        await _blocked()
        longest, self._longest_hold = self._longest_hold, 0
        if longest is None:
            tick(time.perf_counter())
        return longest


async def _finished(tasks):
    await asyncio.gather(*tasks, return_exceptions=True)


async def _blocked():
    """Until timers that are due have fired, and all that needs no reply or thread has run."""
    for _ in range(20):
        await asyncio.tasks.sleep(0)


async def _idle(client):
    while True:
        await _blocked()
        handlers = {task for task in asyncio.all_tasks() if task.get_name().startswith(_HANDLERS)}
        if not (working := handlers | client.tasks._tasks):
            return
        await asyncio.wait(working)


def _real_sleep(haste):
    async def sleep(seconds):
        loop, over = asyncio.get_running_loop(), asyncio.Event()
        timer = threading.Timer(seconds / haste, loop.call_soon_threadsafe, [over.set])
        timer.daemon = True
        timer.start()
        try:
            await over.wait()
        finally:
            timer.cancel()

    return sleep


def run(arguments):
    _Instruments().install()
    sys.exit(main(arguments))


if __name__ == "__main__":
    run(sys.argv[1:])
