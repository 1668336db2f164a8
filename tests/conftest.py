import gc
import os

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from hypothesis import settings

from bot.settings.model import FIELDS
from tests.user_folder import user_folder_in

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")
gc.set_threshold(200_000)  # Collecting garbage less often costs little memory and saves much time.


def pytest_collection_finish():
    gc.freeze()  # Otherwise every collection walks all the imported libraries.


def pytest_runtest_logfinish():
    gc.collect(0)  # Nearly all that a test made is garbage by now, so no live object is walked in vain.


@pytest.fixture(autouse=True, scope="session")
def no_real_environment(tmp_path_factory):
    """A developer's own token, database and proxy stay out of every test, and of fixtures that tests share."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.upper() in FIELDS]:
            patch.delenv(name)
        for name, value in user_folder_in(tmp_path_factory.mktemp("user")).items():
            patch.setenv(name, value)
        patch.chdir(tmp_path_factory.mktemp("current"))
        yield


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path, tmp_path_factory):
    """Each test has a user's folder and a current folder of its own, with no saved token and no .env."""
    for name, value in user_folder_in(tmp_path_factory.mktemp("user")).items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def addresses_restored(monkeypatch):
    """discord.py keeps Discord's addresses for the whole process, and a command that a test runs may change them."""
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
