import pytest

from tests.wire.forked import ForkedBot
from tests.wire.standin import StandIn
from tests.wire.table import WireTable


@pytest.fixture
async def discord(request):
    """An indirect parameter gives the stand-in's options."""
    async with StandIn(stopped_clock=True, **getattr(request, "param", {})) as stand_in:
        yield stand_in


@pytest.fixture
async def bot(discord, tmp_path):
    async with ForkedBot(discord, tmp_path / "wire.db") as process:
        await discord.settled()
        yield process


@pytest.fixture
async def table(discord, bot):
    """A lobby that is ready to begin."""
    table = WireTable(discord)
    await table.fill_lobby()
    return table
