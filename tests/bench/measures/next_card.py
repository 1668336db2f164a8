"""From End turn to the next player's card, when taps on a sheet have just used up the channel's edits.

A channel allows 5 edits in 5 s. In every other turn the card counts as over an hour old, which allows only 3 in 6 s.
"""

import asyncio
import re
from statistics import mean

from discord.utils import snowflake_time

from bot.demo.autoplayer import Move
from tests.bench.figures import Figure, p95
from tests.wire.interactions import DEADLINE
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import buttons, labelled
from tests.wire.turns import TurnTable
from tests.wire.waiting import until

TABLES, TURNS = 10, 6
TAPS = 5  # And more, if those leave the channel an edit.
BETWEEN_TAPS, ROUND_TRIP = 0.3, 0.1


async def measure(folder):
    async with StandIn(channels_each=TABLES, deadline=DEADLINE) as discord, BotProcess(discord, folder / "next.db"):
        tables = [TurnTable(discord, number, number) for number in range(TABLES)]
        await asyncio.gather(*(table.play_turns(1) for table in tables))
        discord.latency = ROUND_TRIP
        waits = []
        for turn in range(TURNS):
            if turn % 2:
                discord.limits.old_before = discord.snowflake()
            waits += await asyncio.gather(*map(take_turn, tables))
    seconds, limited = zip(*waits, strict=True)
    detail = f"slowest of {len(seconds)}: {max(seconds):.2f} s"
    yield Figure("End turn to the next card under edit limits, p95, s", p95(seconds), 1, detail)
    yield Figure("Those End turns that met a used-up limit, %", 100 * mean(limited), least=90)


async def take_turn(table):
    """Gives the seconds that the next player waited, and whether the channel had no edits left at End turn."""
    discord = table.discord
    await asyncio.sleep(table.luck.random())
    while not (table.has_board and labelled(table.live, "End turn")):
        await table.take_step()
    card, player = table.live, table.pinged[0]
    sheet = (await table.say(player, "talisman sheet")).private
    for taps in range(4 * TAPS):
        if taps >= TAPS and discord.limits.edits_used_up(table.channel):
            break
        tap = await table.press(player, sheet, _more_gold(sheet))
        await asyncio.gather(until(lambda tap=tap: tap.private), asyncio.sleep(BETWEEN_TAPS))
        sheet = tap.private
    limited = discord.limits.edits_used_up(table.channel)
    end = await table.press(player, card, labelled(card, "End turn"))
    await end.handled()
    assert table.live is not card, f"End turn brought no new card: {end.said}"
    return (snowflake_time(int(table.live["id"])) - snowflake_time(end.id)).total_seconds(), limited


def _more_gold(sheet):
    """Or the first button, when the sheet asks whether a card allows it."""
    offered = buttons(sheet)
    gold = [button for button in offered if re.search(r"(?=.*\+).*(💰|gold)", button.get("label", ""), re.I)]
    return Move((gold or offered)[0]["custom_id"])
