"""Whole setups and their first turns under SIGKILL."""

from tests.bench.figures import Figure
from tests.wire import ordeals


async def measure(folder):
    games, found = await ordeals.with_kills(folder / "kills.db", kills=200, seed=0, turns=8)
    yield Figure("Faults after 200 kills", len(found), 0, "; ".join([f"over {games} games", *found]))
