"""A thousand games at once."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.bench.figures import Figure
from tests.wire.interactions import DEADLINE
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable

DISCORDS_LIMIT = 50  # Requests a second, interaction responses aside.


async def measure(folder):
    async with StandIn(servers=275, channels_each=4) as discord, BotProcess(discord, folder / "crowd.db") as bot:
        tables = [WireTable(discord, number, number) for number in range(1000)]
        for start in range(0, len(tables), 20):
            await asyncio.gather(*(table.play("setup") for table in tables[start : start + 20]))
        await discord.quiet(1)

        def versions():
            with closing(sqlite3.connect(bot.database)) as database:
                return dict(database.execute("SELECT channel, version FROM games"))

        before = versions()
        moves = [(table, table.next_move()) for table in tables[:200]]
        began = time.perf_counter()
        presses = [await table.press(*move) for table, move in moves]
        await discord.quiet(1)
        after = versions()
        slowest = max(press.sent_at + press.took - began if press.took else float("inf") for press in presses)
        yield Figure("200 clicks at once: slowest acknowledgement, s", slowest, DEADLINE)
        yield Figure(
            "200 clicks at once: not applied", sum(after[t.channel] != before[t.channel] + 1 for t, _ in moves), 0
        )

        # Whole setups flat out: more limited requests a second than Discord allows means that it binds first.
        asked, began = len(discord.requests), time.perf_counter()
        for start in range(1000, 1100, 20):
            await asyncio.gather(*(WireTable(discord, n, n).play() for n in range(start, start + 20)))
        took = time.perf_counter() - began
        rate = sum(not path.startswith("/api/interactions") for _, path in discord.requests[asked:]) / took
        first = "Discord's limit" if rate > DISCORDS_LIMIT else "the machine"
        yield Figure(
            "Rate-limited requests a second, flat out",
            rate,
            detail=f"Discord allows {DISCORDS_LIMIT}, so {first} binds first",
        )
        status = Path(f"/proc/{bot.process.pid}/status").read_text()  # noqa: ASYNC240
        yield Figure("Peak memory with 1,000 games, MB", int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6, 150)
