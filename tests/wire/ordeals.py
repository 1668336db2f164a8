"""Setups and turns under kills and under faults. The tests run a few, and the benchmark runs them in full."""

import asyncio
from contextlib import suppress
from random import Random

from tests.wire.forked import ForkedBot
from tests.wire.standin import StandIn
from tests.wire.turns import TurnTable
from tests.wire.waiting import until

_ASIDES, _DESCRIBING = 0.2, 0.6


async def with_kills(database, kills, seed, turns, *, in_setup=True, **clock):
    """SIGKILL at random moments. Returns the number of games played, and the faults found."""
    luck, faults, games = Random(seed), [], 0
    async with StandIn(servers=kills + 1, channels_each=1, **clock) as discord, ForkedBot(discord, database) as bot:
        discord.latency = 0.004  # Widens the moment between Discord acting and the bot hearing of it.
        while kills:
            table = TurnTable(discord, games, luck.random(), asides=_ASIDES, describing=_DESCRIBING)
            if not in_setup:
                await table.play()
            while kills and table.turns < turns:
                playing = asyncio.create_task(table.play_turns(turns))
                # With no press first, the kill lands in the recovery from the last one.
                await _grown(table.presses, luck.randint(0, 5), playing)
                await _grown(discord.requests, luck.randint(0, 8), playing)
                await asyncio.sleep(luck.uniform(0, 0.012))
                playing.cancel()
                await bot.kill()
                kills -= 1
                with suppress(asyncio.CancelledError):
                    await playing
                if luck.random() < 0.5:
                    discord.nonces.clear()  # As if it had been down for a day.
                await bot.start()
            await table.play_turns(turns)
            faults += await table.audit(database)
            games += 1
    return games, faults


async def with_faults(database, games, seed, turns, **clock):
    """A fifth of all requests fail, those of the start included, and no nonce helps. Returns the faults found."""
    async with StandIn(channels_each=games, **clock) as discord:
        discord.fault_rate, discord.luck, discord.nonces_work = 0.2, Random(seed), False
        async with ForkedBot(discord, database):
            tables = [
                TurnTable(discord, number, seed + number, asides=_ASIDES, describing=_DESCRIBING)
                for number in range(games)
            ]
            await asyncio.gather(*(table.play_turns(turns) for table in tables))
            return [fault for table in tables for fault in await table.audit(database)]


async def _grown(record, by, playing):
    wanted = len(record) + by
    await until(lambda: len(record) >= wanted or playing.done())
