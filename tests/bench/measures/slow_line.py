"""Whole setups on a slow line, where every request must open a connection of its own.

A relay delays every byte by 200 ms each way, including the gateway's. A new connection takes three round trips to
open, for DNS, TCP and TLS.
"""

import asyncio
from statistics import median

from tests.bench.figures import Figure, presses_of
from tests.bench.line import Line
from tests.wire.interactions import DEADLINE
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable

ROUND_TRIP = 0.4
SETUPS = 12


async def measure(folder):
    line = Line(ROUND_TRIP)
    async with (
        StandIn(channels_each=SETUPS, line=line, idle=0, deadline=DEADLINE) as discord,
        BotProcess(discord, folder / "slow.db"),
    ):
        tables = [WireTable(discord, number, number) for number in range(SETUPS)]
        await asyncio.gather(*(table.play() for table in tables))
    presses = presses_of(tables)
    in_time = [press.took for press in presses if press.took and press.took <= DEADLINE]
    late = 100 * (1 - len(in_time) / len(presses))
    detail = f"of {len(presses)}; median {median(in_time):.2f} s, slowest {max(in_time):.2f} s" if in_time else ""
    yield Figure("Slow line: presses not answered within 3 s, %", late, 1, detail)
    attempts = sum(path.endswith("/callback") for _, path in discord.requests)
    yield Figure("Slow line: first responses sent for each press", attempts / len(presses))
