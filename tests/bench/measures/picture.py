"""Drawing the table and the board."""

import time
from statistics import median

from bot.chat.publishing import picture_worker
from bot.render.picture import scene
from tests.bench.figures import Figure


async def measure(_):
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
