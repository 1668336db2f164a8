"""A click against a bare handler, and against a database full of finished games.

The bots take turns a click at a time with the bare handler, so that all meet the same noise. A click is timed from
the gateway event to its response. The time to start is the median of five, from launch to the gateway.
"""

from contextlib import AsyncExitStack
from itertools import chain
from random import Random
from statistics import mean

from bot.demo.autoplayer import Move
from bot.render.actions.game import Cancel
from bot.render.actions.lobby import SamePlayers
from tests.bench import archive
from tests.bench.bots import flat_out
from tests.bench.figures import Figure, click_times, ratios
from tests.bench.floor import Floor
from tests.wire.table import WireTable, actions_on

SETUPS = 40


class Regulars(WireTable):
    """The same four, in the same channel, week after week."""

    def next_move(self):
        if self.stage == "lobby" and len(self.presses) == 1 and (offered := actions_on(self.live, SamePlayers)):
            return self.players[0], self.live, Move(offered[0].id)
        return super().next_move()

    async def clear_away(self, next_seed):
        """Closes the game, and lets its messages scroll out of sight."""
        prompt = (await self.say(self.players[0], "forever cancel")).private
        await (await self.press(self.players[0], prompt, Move(actions_on(prompt, Cancel)[0].id))).handled()
        self.discord.messages.clear()
        self.presses, self.seed, self.luck = [], next_seed, Random(next_seed)


async def measure(folder):
    """Four bots take turns, a click each, so that all of them meet the same noise."""
    databases = [
        folder / "empty.db",
        await archive.fill(folder / "10k.db", 10_000),
        await archive.fill(folder / "100k.db", 100_000),
    ]
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(flat_out(path)) for path in databases]
        discords = [bot.discord for bot in bots]
        floor = await stack.enter_async_context(Floor(folder))
        tables = [Regulars(discord) for discord in discords]
        played, requests = [[], [], []], []
        for number in range(SETUPS + 1):
            asked = len(discords[0].requests)
            while not all(table.ready for table in tables):
                for table in tables:
                    if not table.ready:
                        await table.step()
                await floor.click()
            if number == 0:  # It has warmed the bots up, and taught the server its boxes and its players.
                floor.presses.clear()
            else:
                requests.append(len(discords[0].requests) - asked)
                for setups, table in zip(played, tables, strict=True):
                    setups.append(table.presses)
            for table in tables:
                await table.clear_away(next_seed=number + 1)

        empty, small, large = (click_times(chain(*setups)) for setups in played)
        for figure in (
            *ratios("Click against a bare handler", empty, click_times(floor.presses)),
            *ratios("Click, 100,000 games against 10,000", large, small, 1.2),
        ):
            yield figure
        yield Figure("Discord requests a setup", mean(requests))
        yield Figure("Interactions a setup, for a regular group of four", mean(map(len, played[0])))

        starts = [[], []]
        for _ in range(5):
            for times, bot in zip(starts, bots[1:], strict=True):
                await bot.kill()
                times.append(await bot.start())
        yield next(ratios("Start, 100,000 games against 10,000", starts[1], starts[0], 1.2))
