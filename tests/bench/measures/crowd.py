"""A thousand games at once."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.demo.autoplayer import Move
from bot.render.actions.spells import ShowSpells
from tests.bench.figures import Figure
from tests.wire.interactions import DEADLINE
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import actions_on
from tests.wire.turns import TurnTable

DISCORDS_LIMIT = 50  # Requests a second, interaction responses aside.
QUESTIONS = ("Sentinel", "can I keep my trophies as a toad", "how many Spells can I have", "Chapel")


async def measure(folder):
    async with StandIn(servers=250, channels_each=4) as discord, BotProcess(discord, folder / "crowd.db") as bot:
        tables = [TurnTable(discord, number, number) for number in range(1000)]
        await twenty_at_a_time(tables, lambda table: table.play("setup"))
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

        # The rest of each setup: more limited requests a second than Discord allows means that it binds first.
        asked, began = len(discord.requests), time.perf_counter()
        await twenty_at_a_time(tables, TurnTable.play)
        took = time.perf_counter() - began
        rate = sum(not path.startswith("/api/interactions") for _, path in discord.requests[asked:]) / took
        first = "Discord's limit" if rate > DISCORDS_LIMIT else "the machine"
        yield Figure(
            "Rate-limited requests a second, flat out",
            rate,
            detail=f"Discord allows {DISCORDS_LIMIT}, so {first} binds first",
        )
        await twenty_at_a_time(tables, play_a_little)
        status = Path(f"/proc/{bot.process.pid}/status").read_text()  # noqa: ASYNC240
        peak = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
        yield Figure("Peak memory with 1,000 games in play, MB", peak, 150)


async def twenty_at_a_time(tables, play):
    places = asyncio.Semaphore(20)

    async def in_turn(table):
        async with places:
            await play(table)

    await asyncio.gather(*map(in_turn, tables))


async def play_a_little(table):
    """Spells are dealt, a turn is taken, and someone opens their Spells and looks something up."""
    await table.play_turns(1)
    (spells,) = actions_on(table.live, ShowSpells)
    for asked in (
        await table.press(table.players[0], table.live, Move(spells.id)),
        await table.slash(table.players[1], "talisman rule", topic=table.luck.choice(QUESTIONS)),
    ):
        await asyncio.wait_for(asked.answered.wait(), DEADLINE)
