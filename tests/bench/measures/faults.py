"""Whole setups and their first turns while a fifth of all requests fail."""

from tests.bench.figures import Figure
from tests.wire import ordeals
from tests.wire.interactions import DEADLINE


async def measure(folder):
    found = await ordeals.with_faults(folder / "faults.db", games=30, seed=0, turns=10, deadline=DEADLINE)
    yield Figure("Faults in 30 games with 20% of requests failing", len(found), 0, "; ".join(found))
