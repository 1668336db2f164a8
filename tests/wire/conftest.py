import pytest

from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import WireTable


@pytest.fixture
async def discord(request):
    """An indirect parameter gives the stand-in's options."""
    async with StandIn(**getattr(request, "param", {})) as stand_in:
        yield stand_in


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "wire.db") as process:
        yield process


@pytest.fixture
async def table(discord, bot):
    """A lobby that is ready to begin."""
    table = WireTable(discord)
    await table.fill_lobby()
    await discord.quiet()
    return table
