"""A log reads as it did in the release that wrote it."""

import pytest

from tests.golden.release import RECORDINGS, exported

REWORDED = ("unless they had one waiting to be confirmed", "unless they had chosen one already")


@pytest.mark.parametrize("release", RECORDINGS.values(), ids=RECORDINGS)
def test_every_exported_log_reads_the_same(release):
    then = {game: text.replace(*REWORDED) for game, text in release.logs.items()}

    assert {game.id: exported(game, log) for game, log in release.games} == then
