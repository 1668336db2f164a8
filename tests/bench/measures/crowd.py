"""Two hundred games at once."""

import asyncio
import sqlite3
import time
from contextlib import closing

from tests.bench.bots import flat_out, twenty_at_a_time
from tests.bench.figures import Figure
from tests.wire.interactions import DEADLINE
from tests.wire.table import WireTable

GAMES, FINISHED = 200, 60
DISCORDS_LIMIT = 50  # Requests a second, interaction responses aside.


async def measure(folder):
    async with flat_out(folder / "crowd.db", servers=GAMES // 4) as bot:
        discord = bot.discord
        tables = [WireTable(discord, number, number) for number in range(GAMES)]
        await twenty_at_a_time(tables, lambda table: table.play("setup"))

        def versions():
            with closing(sqlite3.connect(bot.database)) as database:
                return dict(database.execute("SELECT channel, version FROM games"))

        before = versions()
        moves = [(table, table.next_move()) for table in tables]
        began = time.perf_counter()
        presses = [await table.press(*move) for table, move in moves]
        await asyncio.gather(*(press.handled() for press in presses))
        after = versions()
        slowest = max(press.sent_at + press.took - began if press.took else float("inf") for press in presses)
        yield Figure("200 clicks at once: slowest acknowledgement, s", slowest, DEADLINE)
        yield Figure(
            "200 clicks at once: not applied", sum(after[t.channel] != before[t.channel] + 1 for t in tables), 0
        )

        # With more limited requests a second than Discord allows, its limit binds before the machine's.
        asked, began = len(discord.requests), time.perf_counter()
        await twenty_at_a_time(tables[:FINISHED], WireTable.play)
        took = time.perf_counter() - began
        rate = sum(not path.startswith("/api/interactions") for _, path in discord.requests[asked:]) / took
        yield Figure("Rate-limited requests a second, flat out", rate, detail=f"Discord allows {DISCORDS_LIMIT}")
