import pytest

from tests.chat.play.tables import Table


@pytest.fixture
def table(club):
    return Table(club)
