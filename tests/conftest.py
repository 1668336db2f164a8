import gc

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Or every collection walks all the imported libraries.


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """A developer's own token, database and .env stay out of every test."""
    for name in ("DISCORD_TOKEN", "FOREVER_DATABASE", "FOREVER_DISCORD_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
