import logging

import pytest

from bot.chat import calls
from bot.render.message import fitted
from tests.chat import simulator
from tests.chat.club import open_club


@pytest.fixture(autouse=True)
def brisk():
    with simulator.brisk():
        yield


@pytest.fixture(autouse=True)
def nothing_is_cut_short(monkeypatch):
    """The bot clips a message that is too long for Discord, but no message should ever need that."""
    clipped = []

    def watched(message):
        if (sent := fitted(message)) != message:
            clipped.append(message)
        return sent

    monkeypatch.setattr(calls, "fitted", watched)
    yield
    assert clipped == []


@pytest.fixture
async def club(tmp_path, caplog):
    """A logged error fails the test, since a handler that fails still answers. Clear the log if one is expected."""
    async with open_club(tmp_path / "club.db") as club:
        yield club
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
