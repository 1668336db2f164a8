"""The real `forever-talisman run`, as a process of its own."""

import asyncio
import os
import sys
import time
from pathlib import Path

from tests.user_folder import user_folder_in
from tests.wire.standin import TOKEN

COMMAND = Path(sys.executable).with_name("forever-talisman")
ROOT = Path(__file__).parents[2]


class BotProcess:
    def __init__(self, discord, database, command=(COMMAND, "run"), token=TOKEN, **environment):
        self.discord, self.database, self._command = discord, database, command
        self._log = database.with_name(f"{database.stem}-{id(self)}.log")
        self._environment = os.environ | {
            "DISCORD_TOKEN": token,
            "FOREVER_DATABASE": str(database),
            "FOREVER_DISCORD_URL": f"http://{discord.address}/api",
            "PYTHONPATH": str(ROOT),
            **user_folder_in(database.absolute().parent),
            **environment,
        }
        self.process = None

    @property
    def output(self):
        return self._log.read_text()

    async def launch(self):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, env=self._environment, cwd=self.database.parent, stdout=log, stderr=log
            )

    async def start(self):
        """Returns how long it took to reach the gateway."""
        began = time.perf_counter()
        self.discord.connected.clear()
        await self.launch()
        try:
            await asyncio.wait_for(self.discord.connected.wait(), 60)
        except TimeoutError:
            raise AssertionError(f"The bot did not connect:\n{self.output}") from None
        return time.perf_counter() - began

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
