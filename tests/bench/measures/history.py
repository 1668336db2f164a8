"""The history of a server with many games."""

import time

from bot.catalogue.load import catalogue
from bot.services.servers import Servers
from bot.store.sqlite.database import Database
from tests.bench import archive
from tests.bench.figures import ratios


async def measure(folder):
    databases = [Database(await archive.fill(folder / f"history-{count}.db", count)) for count in (10, 10_000)]
    servers = [Servers(database, catalogue().cards) for database in databases]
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
