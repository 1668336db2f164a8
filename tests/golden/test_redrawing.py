"""After an upgrade, nobody has to press anything to get buttons that work."""

import pytest

from bot.render.actions.action import Action
from tests.chat.club import controls_of
from tests.golden.release import RELEASES, older


@pytest.mark.parametrize("release", older(RELEASES), indirect=True)
async def test_every_live_message_and_open_dm_gets_the_new_releases_buttons(release, tmp_path, monkeypatch):
    todays_id = Action.id.fget
    monkeypatch.setattr(Action, "id", property(lambda action: f"new-{todays_id(action)}"))

    async with release.reopened(tmp_path / "golden.db") as club:
        games, live, in_dms = club.env.bot.services.games, [], []
        for channel in club.channels.values():
            club.channel = channel
            if game := await games.in_channel(channel.id):
                live.append(club.live)
                sent = {dm.message for dm in (await games.load(game.id)).posted.dms.values()}
                in_dms += [dm for member in club.members for dm in club.dms(member) if dm.id in sent]

    for messages in (live, in_dms):
        ids = [one["custom_id"] for message in messages for one in controls_of(message) if "url" not in one]
        assert ids
        assert [one for one in ids if not one.startswith("new-")] == []
