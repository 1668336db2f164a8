"""A slow line stops no press, and a stuck channel stops no other."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.wire.interactions import UPDATED
from tests.wire.table import WireTable
from tests.wire.waiting import HUNG, until


def callbacks(discord):
    return sum(path.endswith("/callback") for _, path in discord.requests)


async def as_time_passes(discord, condition):
    """For a bot that never settles."""
    async with asyncio.timeout(HUNG):
        while not condition():
            await discord.advance(0.1)


async def test_an_answer_that_is_slow_on_the_way_is_never_cut_short_or_repeated(discord, bot):
    table = WireTable(discord)
    await table.play("lobby")
    discord.requests.clear()
    answering = discord.hold("POST", "/callback")

    press = await table.press(*table.next_move())
    await answering.reached.wait()
    await discord.advance(2.9)
    answering.released.set()
    await press.handled()

    assert (press.kind, callbacks(discord)) == (UPDATED, 1)
    assert "could not be answered" not in bot.output


@pytest.mark.parametrize("discord", [{"haste": 20}], indirect=True, ids=["short pauses"])
async def test_server_errors_are_retried_in_time_and_then_left_alone(discord, bot):
    table = WireTable(discord)
    discord.planned = [("POST", "/callback", 500)] * 3
    assert (await table.say(table.players[0], "forever help")).kind
    assert callbacks(discord) == 4

    discord.requests.clear()
    discord.planned = [("POST", "/callback", "dropped")] * 100
    await table.say(table.players[0], "forever help")
    await until(lambda: "could not be answered" in bot.output)
    assert callbacks(discord) <= 7


@pytest.mark.parametrize("discord", [{"channels_each": 13, "haste": 0.001}], indirect=True, ids=["13 channels"])
async def test_stuck_channels_hold_up_neither_the_catch_up_nor_the_timers(discord, bot):
    *stuck, free = tables = [WireTable(discord, number) for number in range(13)]
    discord.hidden = {table.channel for table in tables}
    for table in tables:
        await table.say(table.players[0], "forever start")
    await bot.kill()
    discord.hidden.clear()
    # discord.py sleeps through the shorter wait, which at this haste outlasts the test.
    discord.limits.retry_after = {table.channel: 25 for table in stuck} | {stuck[-1].channel: 600}

    await bot.start()
    await as_time_passes(discord, lambda: free.stage == "lobby")
    told = await stuck[-1].say(stuck[-1].players[0], "forever status")
    assert "I will keep trying" in str(told.said)

    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE games SET due_at = 1, state = json_set(state, '$.touched_at', 1)")
    await bot.start()
    await as_time_passes(discord, lambda: free.messages and free.stage is None)
    assert not any(table.messages for table in stuck)
