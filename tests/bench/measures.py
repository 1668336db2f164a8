"""Each measure yields its figures. The method is in docs/performance.md."""

import asyncio
import sqlite3
import sys
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median, quantiles

from bot.catalogue.load import catalogue
from bot.chat.publishing import picture_worker
from bot.demo.autoplayer import Move
from bot.render.picture import scene
from bot.services.games import Games
from bot.services.servers import Servers
from bot.store.database import Database
from tests.bench import archive
from tests.wire import ordeals
from tests.wire.interactions import DEADLINE
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable

UPDATED = 7
SETUPS = 40
DISCORDS_LIMIT = 50  # Requests a second, interaction responses aside.


@dataclass
class Figure:
    name: str
    value: float
    most: float | None = None
    detail: str = ""

    @property
    def missed(self):
        return self.most is not None and self.value > self.most


def p95(times):
    return quantiles(times, n=20)[-1]


def ratios(name, times, floor, most):
    for statistic in (median, p95):
        detail = f"{statistic(times) * 1000:.1f} ms against {statistic(floor) * 1000:.1f} ms"
        yield Figure(f"{name}, {statistic.__name__}", statistic(times) / statistic(floor), most, detail)


def click_times(tables):
    """A click that was deferred or refused counts as the whole deadline."""
    clicks = [press for table in tables for press in table.presses if press.message]
    return [click.took if click.kind == UPDATED else DEADLINE for click in clicks]


async def clicks(folder):
    """Four bots take turns, a click each, so that all of them meet the same noise."""
    databases = [
        folder / "empty.db",
        await archive.fill(folder / "10k.db", 10_000),
        await archive.fill(folder / "100k.db", 100_000),
    ]
    async with AsyncExitStack() as stack:
        discords = [await stack.enter_async_context(StandIn(channels_each=SETUPS + 1)) for _ in range(4)]
        bots = [await stack.enter_async_context(BotProcess(*pair)) for pair in zip(discords, databases, strict=False)]
        bare = (sys.executable, "-m", "tests.bench.bare")
        await stack.enter_async_context(BotProcess(discords[3], folder / "bare.db", bare))
        floor = WireTable(discords[3])
        button = discords[3].post(floor.channel, {"content": "Click"})
        played = [[], [], []]
        for number in range(SETUPS + 1):
            tables = [WireTable(discord, number, number) for discord in discords[:3]]
            while not all(table.ready for table in tables):
                for table in tables:
                    if not table.ready:
                        await table.step()
                        await table.discord.quiet(0.02)
                floor.presses.append(await floor.press(1, button, Move("click")))
                await floor.presses[-1].answered.wait()
                await floor.discord.quiet(0.02)
            if number == 0:  # It has warmed the bots up, and taught the server its boxes.
                await discords[0].quiet(0.5)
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
        await discords[0].quiet(0.5)
        yield Figure("Discord requests a setup", len(discords[0].requests) / SETUPS, 60)
        yield Figure("Interactions a setup", mean(len(table.presses) for table in played[0]), 25)

        starts = [[], []]
        for _ in range(7):
            for times, bot in zip(starts, bots[1:], strict=True):
                await bot.kill()
                times.append(await bot.start())
        yield next(ratios("Start, 100,000 games against 10,000", starts[1], starts[0], 1.2))


async def crowd(folder):
    async with StandIn(servers=275, channels_each=4) as discord, BotProcess(discord, folder / "crowd.db") as bot:
        tables = [WireTable(discord, number, number) for number in range(1000)]
        for start in range(0, len(tables), 20):
            await asyncio.gather(*(table.play("setup") for table in tables[start : start + 20]))
        await discord.quiet(1)

        def versions():
            with closing(sqlite3.connect(bot.database)) as database:
                return dict(database.execute("SELECT channel, version FROM games"))

        before = versions()
        moves = [(table, table.next_move()) for table in tables[:200]]
        began = time.perf_counter()
        presses = [await table.press(*move) for table, move in moves]
        await discord.quiet(1)
        after = versions()
        slowest = max(press.sent_at + press.took - began if press.took else float("inf") for press in presses)
        yield Figure("200 clicks at once: slowest acknowledgement, s", slowest, DEADLINE)
        yield Figure(
            "200 clicks at once: not applied", sum(after[t.channel] != before[t.channel] + 1 for t, _ in moves), 0
        )

        # Whole setups flat out: more limited requests a second than Discord allows means that it binds first.
        asked, began = len(discord.requests), time.perf_counter()
        for start in range(1000, 1100, 20):
            await asyncio.gather(*(WireTable(discord, n, n).play() for n in range(start, start + 20)))
        took = time.perf_counter() - began
        rate = sum(not path.startswith("/api/interactions") for _, path in discord.requests[asked:]) / took
        first = "Discord's limit" if rate > DISCORDS_LIMIT else "the machine"
        yield Figure(
            "Rate-limited requests a second, flat out",
            rate,
            detail=f"Discord allows {DISCORDS_LIMIT}, so {first} binds first",
        )
        status = Path(f"/proc/{bot.process.pid}/status").read_text()  # noqa: ASYNC240
        yield Figure("Peak memory with 1,000 games, MB", int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6, 150)


async def history(folder):
    databases = [Database(await archive.fill(folder / f"history-{count}.db", count)) for count in (10, 10_000)]
    servers = [Servers(database, Games(database).rows, catalogue().cards) for database in databases]
    times = [[], []]
    for _ in range(200):
        for taken, stored, last_page in zip(times, servers, (1, 1999), strict=True):
            began = time.perf_counter()
            await stored.history(archive.SERVER, 0)
            await stored.history(archive.SERVER, last_page)
            taken.append(time.perf_counter() - began)
    for database in databases:
        await database.close()
    yield next(ratios("History, 10,000 games against ten", times[1], times[0], 1.2))


async def picture(_):
    in_play = frozenset({"dungeon", "highland", "city", "woodland", "deep-realms", "harbinger", "reaper"})
    await picture_worker.warm_up()  # As the bot does when it starts.
    for name, standing in (("the fullest table", 0), ("the board with six figures", 6)):
        times = []
        for number in range(30):
            players = tuple((f"A long name for player {number}.{seat}", "Chivalric Knight") for seat in range(6))
            figures = tuple(scene.Figure("outer", (number + 4 * n) % 24, n == 1, n == 0) for n in range(standing))
            table = scene.Scene(in_play, "Rise of the Dead", "Domain of Dragons", players, figures)
            began = time.perf_counter()
            assert await picture_worker.render(table)
            times.append((time.perf_counter() - began) * 1000)
        yield Figure(f"Drawing {name}, slowest of 30, ms", max(times), 150, f"median {median(times):.0f} ms")


async def faults(folder):
    found = await ordeals.with_faults(folder / "faults.db", setups=30, seed=0)
    yield Figure("Faults in 30 setups with 20% of requests failing", len(found), 0, "; ".join(found))


async def kills(folder):
    setups, found = await ordeals.with_kills(folder / "kills.db", kills=200, seed=0)
    yield Figure("Faults after 200 kills", len(found), 0, "; ".join([f"over {setups} setups", *found]))
