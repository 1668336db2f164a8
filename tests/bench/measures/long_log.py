"""Presses in games that have a long log behind them, against the same presses in new games."""

from tests.bench import archive
from tests.bench.bots import flat_out
from tests.bench.figures import click_times, presses_of, ratios
from tests.wire.table import WireTable

EVENTS = 5000
SETUPS = 12
SHEETS = 10  # Opened in each game.


async def measure(folder):
    """The two kinds of game take turns, a press each, so that both meet the same noise."""
    async with flat_out(folder / "long.db", channels_each=2 * SETUPS + 1) as bot:
        discord = bot.discord
        await WireTable(discord, 2 * SETUPS).play()  # Warms the bot up.
        pairs = [(WireTable(discord, 2 * n, n), WireTable(discord, 2 * n + 1, n)) for n in range(SETUPS)]
        sheets = [], []
        for pair in pairs:
            for table in pair:
                await table.fill_lobby()
                table.presses.clear()
            await archive.lengthen(bot.database, pair[1].channel, EVENTS)
            while not all(table.ready for table in pair):
                for table in pair:
                    if not table.ready:
                        await table.step()
            for _ in range(SHEETS):
                for times, table in zip(sheets, pair, strict=True):
                    times.append((await table.say(table.players[0], "talisman sheet")).took)
    new, long = (click_times(presses_of(tables)) for tables in zip(*pairs, strict=True))
    yield next(ratios(f"Press, {EVENTS:,} log events against none", long, new, 1.2))
    yield next(ratios(f"Sheet, {EVENTS:,} log events against none", sheets[1], sheets[0], 1.2))
