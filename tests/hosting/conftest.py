import asyncio
from pathlib import Path

import pytest
import trustme

from bot.chat.connection import system_trust
from bot.cli import main
from bot.hosting import application
from tests.hosting.servers import MoodyDiscord
from tests.wire.standin import TOKEN
from tests.wire.waiting import HUNG


@pytest.fixture
async def discord(monkeypatch):
    async with MoodyDiscord() as stand_in:
        monkeypatch.setenv("FOREVER_DISCORD_URL", f"http://{stand_in.address}/api")
        yield stand_in


@pytest.fixture
def doctor(discord, monkeypatch, capsys):
    """Runs the doctor in this process with these settings, and returns its exit status and output."""
    monkeypatch.setattr(application, "_TIMEOUT_SECONDS", HUNG)

    async def run(**settings):
        for name, value in ({"DISCORD_TOKEN": TOKEN} | settings).items():
            monkeypatch.setenv(name, value)
        system_trust.cache_clear()
        return await asyncio.to_thread(main, ["doctor"]), capsys.readouterr().out

    return run


@pytest.fixture
def authority(monkeypatch):
    """Makes a certificate authority that this computer trusts."""
    made = trustme.CA()
    made.cert_pem.write_to_path("trusted.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(Path("trusted.pem").absolute()))
    return made
