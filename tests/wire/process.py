"""The real `forever-talisman run`, as a process of its own."""

import asyncio
import os
import sys
import time
from pathlib import Path

from tests.user_folder import user_folder_in
from tests.wire.standin import TOKEN
from tests.wire.waiting import until

COMMAND = Path(sys.executable).with_name("forever-talisman")
INSTRUMENTED = (sys.executable, "-m", "tests.wire.instruments", "run")
ROOT = Path(__file__).parents[2]


class BotProcess:
    def __init__(self, discord, database, command=INSTRUMENTED, token=TOKEN, **environment):
        self.discord, self.database, self._command = discord, database, command
        self._log = database.with_name(f"{database.stem}-{id(self)}.log")
        self._environment = os.environ | {
            "DISCORD_TOKEN": token,
            "FOREVER_DATABASE": str(database),
            "FOREVER_DISCORD_URL": f"http://{discord.address}/api",
            "FOREVER_DOUBLE_TAP": "0",
            "PYTHONPATH": str(ROOT),
            **user_folder_in(database.absolute().parent),
            **environment,
        }
        self.process = None

    @property
    def output(self):
        return self._log.read_text()

    async def launch(self):
        self.discord.instrumented |= self._command == INSTRUMENTED
        self._log.touch()
        self.process = await self._spawn()

    async def _spawn(self):
        with self._log.open("a") as log:
            return await asyncio.create_subprocess_exec(
                *self._command, env=self._environment, cwd=self.database.parent, stdout=log, stderr=log
            )

    async def start(self):
        """Returns how long it took to reach the gateway."""
        began = time.perf_counter()
        self.discord.connected.clear()
        await self.launch()
        await until(lambda: self.discord.connected.is_set() or self.process.returncode is not None)
        assert self.discord.connected.is_set(), f"The bot did not connect:\n{self.output}"
        took = time.perf_counter() - began
        if self.discord.stopped_clock:
            await self.discord.instruct("stop_clock", self.discord.haste)
        return took

    async def exit_status(self):
        await until(lambda: self.process.returncode is not None)
        return self.process.returncode

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.exit_status()

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()
