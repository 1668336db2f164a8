"""A migration can be tested only on what the golden databases hold, so they must hold everything."""

import sqlite3
from contextlib import closing

import pytest

from tests.golden.formats import untried
from tests.golden.release import RELEASES, STOPPED


@pytest.mark.parametrize("revision", STOPPED)
def test_every_field_is_seen_off_its_default(revision, tmp_path):
    description = RELEASES[revision].description
    with (
        closing(sqlite3.connect(RELEASES[revision].database(tmp_path / "server.db"))) as server,
        closing(sqlite3.connect(STOPPED[revision].database(tmp_path / "stopped.db"))) as stopped,
    ):
        assert untried(description, [server, stopped]) == sorted(description["never_set"])
