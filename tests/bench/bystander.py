"""A table on another server that keeps pressing, and how the event loop fares, while something costly goes on."""

import asyncio

from tests.bench.figures import Figure
from tests.wire.interactions import DEADLINE
from tests.wire.table import labelled

_BETWEEN_PRESSES = 0.02
MOST_HELD = 100  # Milliseconds.


class Bystander:
    """One of its players joins its lobby and leaves it, again and again."""

    def __init__(self, table):
        self._table, self._holds, self._over = table, {}, False

    async def __aenter__(self):
        await self._table.play("lobby")
        self._table.presses.clear()
        await self._table.discord.instruct("longest_hold")
        self._pressing = asyncio.create_task(self._press())
        return self

    async def __aexit__(self, *_):
        self._over = True
        await self._pressing

    async def note(self, cause):
        """Puts the longest hold since the last note down to this."""
        (seconds,) = await self._table.discord.instruct("longest_hold")
        self._holds[cause] = max(self._holds.get(cause, 0), seconds * 1000)

    def figures(self, name):
        times = [press.took or float("inf") for press in self._table.presses]
        late = sum(took > DEADLINE for took in times)
        yield Figure(f"{name}: others' presses answered late", late, 0, f"of {len(times)}; slowest {max(times):.2f} s")
        worst = sorted(((held, cause) for cause, held in self._holds.items()), reverse=True)[:4]
        detail = "; ".join(f"{held:.0f} ms for {cause}" for held, cause in worst)
        yield Figure(f"{name}: longest hold of the event loop, ms", worst[0][0], MOST_HELD, detail)

    async def _press(self):
        table = self._table
        while not self._over:
            for label in ("Join", "Leave"):
                await table.make(table.press(table.players[1], table.live, labelled(table.live, label)))
                await asyncio.sleep(_BETWEEN_PRESSES)
