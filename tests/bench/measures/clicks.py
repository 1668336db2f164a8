"""A click against a bare handler, and against a database full of finished games."""

from contextlib import AsyncExitStack
from statistics import mean

from tests.bench import archive
from tests.bench.bots import flat_out
from tests.bench.figures import Figure, click_times, ratios
from tests.bench.floor import Floor
from tests.wire.table import WireTable

SETUPS = 40


async def measure(folder):
    """Four bots take turns, a click each, so that all of them meet the same noise."""
    databases = [
        folder / "empty.db",
        await archive.fill(folder / "10k.db", 10_000),
        await archive.fill(folder / "100k.db", 100_000),
    ]
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(flat_out(path, channels_each=SETUPS + 1)) for path in databases]
        discords = [bot.discord for bot in bots]
        floor = await stack.enter_async_context(Floor(folder))
        played = [[], [], []]
        for number in range(SETUPS + 1):
            tables = [WireTable(discord, number, number) for discord in discords]
            while not all(table.ready for table in tables):
                for table in tables:
                    if not table.ready:
                        await table.step()
                await floor.click()
            if number == 0:  # It has warmed the bots up, and taught the server its boxes.
                discords[0].requests.clear()
                floor.presses.clear()
            else:
                for done, table in zip(played, tables, strict=True):
                    done.append(table)

        empty, small, large = map(click_times, played)
        for figure in (
            *ratios("Click against a bare handler", empty, click_times([floor]), 2),
            *ratios("Click, 100,000 games against 10,000", large, small, 1.2),
        ):
            yield figure
        yield Figure("Discord requests a setup", len(discords[0].requests) / SETUPS, 60)
        yield Figure("Interactions a setup", mean(len(table.presses) for done in played for table in done), 25)

        starts = [[], []]
        for _ in range(5):
            for times, bot in zip(starts, bots[1:], strict=True):
                await bot.kill()
                times.append(await bot.start())
        yield next(ratios("Start, 100,000 games against 10,000", starts[1], starts[0], 1.2))
