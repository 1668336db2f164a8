import pytest

from tests.chat.conftest import brisk, nothing_is_cut_short  # noqa: F401
from tests.golden.release import RELEASES


@pytest.fixture(params=RELEASES)
def release(request):
    return RELEASES[request.param]


@pytest.fixture
async def club(release, tmp_path, caplog):
    async with release.reopened(tmp_path / "golden.db") as club:
        yield club
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []
