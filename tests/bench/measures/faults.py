"""Whole setups while a fifth of all requests fail."""

from tests.bench.figures import Figure
from tests.wire import ordeals


async def measure(folder):
    found = await ordeals.with_faults(folder / "faults.db", setups=30, seed=0)
    yield Figure("Faults in 30 setups with 20% of requests failing", len(found), 0, "; ".join(found))
