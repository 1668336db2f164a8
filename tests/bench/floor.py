"""The bare handler, running against a stand-in of its own."""

import asyncio
import sys
from contextlib import AsyncExitStack

from bot.demo.autoplayer import Move
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable


class Floor(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self._database, self.presses = folder / "bare.db", []

    async def __aenter__(self):
        discord = await self.enter_async_context(StandIn())
        await self.enter_async_context(BotProcess(discord, self._database, (sys.executable, "-m", "tests.bench.bare")))
        self._table = WireTable(discord)
        self._button = discord.post(self._table.channel, {"content": "Click"})
        return self

    async def click(self):
        self.presses.append(await self._table.press(1, self._button, Move("click")))
        await self.presses[-1].answered.wait()
        await asyncio.sleep(0.003)  # It reports nothing, and has only a receipt left to read.
