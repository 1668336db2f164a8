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
    """Clipping is a last guard, which no message of ours should ever need."""
    clipped = []

    def watched(message):
        if fitted(message) != message:
            clipped.append(message)
        return fitted(message)

    monkeypatch.setattr(calls, "fitted", watched)
    yield
    assert clipped == []


@pytest.fixture
async def club(tmp_path, caplog):
    """A handler's failure is answered politely, so the log is what shows one. Clear it where one is meant."""
    async with open_club(tmp_path / "club.db") as club:
        yield club
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
