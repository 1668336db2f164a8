import pytest

from tests.chat.play.tables import Table


@pytest.fixture
def table(club):
    return Table(club)


@pytest.fixture
def typed(club, monkeypatch):
    commands, say = [], club.say

    async def noted(member, command, **options):
        commands.append(command)
        return await say(member, command, **options)

    monkeypatch.setattr(club, "say", noted)
    return commands
