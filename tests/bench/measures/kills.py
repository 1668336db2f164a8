"""Whole setups and their first turns under SIGKILL."""

import asyncio

from tests.bench.figures import Figure
from tests.wire import ordeals
from tests.wire.interactions import DEADLINE

BOTS, KILLS_EACH = 4, 50


async def measure(folder):
    runs = (ordeals.with_kills(folder / f"{n}.db", KILLS_EACH, seed=n, turns=8, deadline=DEADLINE) for n in range(BOTS))
    games, faults = zip(*await asyncio.gather(*runs), strict=True)
    found = [fault for some in faults for fault in some]
    detail = "; ".join([f"over {sum(games)} games", *found])
    yield Figure(f"Faults after {BOTS * KILLS_EACH} kills", len(found), 0, detail)
