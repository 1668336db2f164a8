"""Presses in games that have a long log behind them, against the same presses in new games."""

import time

from bot.rules.game.events import Acted
from bot.services.games import Games
from bot.store.sqlite.database import Database
from tests.bench.figures import click_times, ratios
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable

EVENTS = 5000
SETUPS = 12
SHEETS = 10  # Opened in each game.


async def measure(folder):
    """The two kinds of game take turns, a press each, so that both meet the same noise."""
    async with StandIn(channels_each=2 * SETUPS + 1) as discord, BotProcess(discord, folder / "long.db") as bot:
        await WireTable(discord, 2 * SETUPS).play()  # Warms the bot up.
        pairs = [(WireTable(discord, 2 * n, n), WireTable(discord, 2 * n + 1, n)) for n in range(SETUPS)]
        sheets = [], []
        for pair in pairs:
            for table in pair:
                await table.fill_lobby()
                table.presses.clear()
            await discord.quiet(0.1)
            await lengthen(bot.database, pair[1].channel)
            while not all(table.ready for table in pair):
                for table in pair:
                    await table.step()
                    await discord.quiet(0.02)
            for _ in range(SHEETS):
                for times, table in zip(sheets, pair, strict=True):
                    opened = await table.slash(table.players[0], "talisman sheet")
                    await opened.answered.wait()
                    times.append(opened.took)
                    await discord.quiet(0.02)
    new, long = (click_times(tables) for tables in zip(*pairs, strict=True))
    yield next(ratios(f"Press, {EVENTS:,} log events against none", long, new, 1.2))
    yield next(ratios(f"Sheet, {EVENTS:,} log events against none", sheets[1], sheets[0], 1.2))


async def lengthen(path, channel):
    """Logs the events, and records their pages as posted."""
    database = Database(path)
    games = Games(database)
    game = await games.in_channel(channel)
    stored = await games.change(game.id, lambda game: game.log(*[Acted(game.host, "nudged")] * EVENTS), time.time())
    stored.posted.page = stored.pages.layout.page
    await games.note_posted(game.id, stored.posted, stored.game.version)
    assert len(await games.whole_log(game.id)) >= EVENTS
    await database.close()
