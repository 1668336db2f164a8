"""The bot as most measures want it."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from tests.wire.interactions import DEADLINE
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn


@asynccontextmanager
async def flat_out(database, **options):
    """For players far faster than fingers, so with no limit on edits or on a user's presses."""
    async with StandIn(deadline=DEADLINE, **options) as discord, BotProcess(discord, database) as bot:
        discord.limits.lift_from_edits()
        await discord.instruct("lift_throttle")
        await discord.settled()
        yield bot


def memory(pid, field):
    """In MB. The field VmRSS is the resident size now, and VmHWM is its peak so far."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6


async def twenty_at_a_time(tables, play):
    places = asyncio.Semaphore(20)

    async def in_turn(table):
        async with places:
            await play(table)

    await asyncio.gather(*map(in_turn, tables))
