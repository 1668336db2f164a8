"""A slow line stops no press, and a stuck channel stops no other."""

import sqlite3
from contextlib import closing

import pytest

from tests.wire.interactions import UPDATED
from tests.wire.line import Line
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable, until


def callbacks(discord):
    return sum(path.endswith("/callback") for _, path in discord.requests)


async def test_on_a_slow_line_each_press_is_answered_by_one_request(tmp_path):
    line = Line()
    async with StandIn(line=line, idle=0) as discord, BotProcess(discord, tmp_path / "wire.db"):
        table = WireTable(discord)
        await table.play("lobby")
        await discord.quiet(0.2)
        line.round_trip, line.opened = 0.3, 0  # So that a connection takes 0.9 s to open.
        discord.requests.clear()

        press = await table.press(*table.next_move())
        await until(lambda: press.kind, 5)
        await discord.quiet(1)

        assert (press.kind, callbacks(discord), line.opened) == (UPDATED, 1, 1)


async def test_server_errors_are_retried_in_time_and_then_left_alone(discord, bot, table):
    discord.requests.clear()
    discord.planned = [("POST", "/callback", 500)] * 3
    answered = await table.slash(table.players[0], "forever help")
    await until(lambda: answered.kind, 5)
    assert callbacks(discord) == 4

    discord.requests.clear()
    discord.planned = [("POST", "/callback", "dropped")] * 100
    await table.slash(table.players[0], "forever help")
    await until(lambda: "could not be answered" in bot.output)
    assert callbacks(discord) <= 7


@pytest.mark.parametrize("discord", [{"channels_each": 13}], indirect=True, ids=["13 channels"])
async def test_stuck_channels_hold_up_neither_the_catch_up_nor_the_timers(discord, bot):
    *stuck, free = tables = [WireTable(discord, number) for number in range(13)]
    discord.hidden = {table.channel for table in tables}
    for table in tables:
        start = await table.slash(table.players[0], "forever start")
        await until(lambda start=start: start.said)
    await bot.kill()
    discord.hidden.clear()
    # discord.py sleeps through the shorter wait, again and again.
    discord.retry_after = {table.channel: 25 for table in stuck} | {stuck[-1].channel: 600}

    await bot.start()
    await until(lambda: free.stage == "lobby", 20)
    told = await stuck[-1].slash(stuck[-1].players[0], "forever status")
    await until(lambda: "I will keep trying" in str(told.said), 20)

    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE games SET due_at = 1, state = json_set(state, '$.touched_at', 1)")
    await bot.start()
    await until(lambda: free.messages and free.stage is None, 20)
    assert not any(table.messages for table in stuck)
