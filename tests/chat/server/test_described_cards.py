"""The Adventure cards that a server's players have described."""

import pytest

from bot.rules.play.cards.describing import described
from bot.rules.refusal import Refusal
from bot.services import servers
from tests.chat.club import Answer, controls_of, labels_of


async def describe(club, name, kind=None, adds=""):
    await club.env.bot.services.servers.save_described(club.guild.id, described(name, kind, adds))


async def listed(club, member, count):
    return await club.press(member, f"{count} described in play", await club.say(member, "forever cards list"))


async def test_the_look_up_finds_one_on_its_own_server_only_and_its_text_stays_text(club):
    await describe(club, "Zanzibar: Lamp *@everyone*", "Follower", "+1 Craft, see [this](http://a.b)")
    await describe(club, "Grue", "Enemy", "Strength 12")

    lamp = await club.say(club.bo, "talisman rule", topic="what does the zanzibar lamp do")
    await club.restart()
    await club.press(club.bo, "Show the table", lamp)

    assert "Zanzibar: Lamp *@everyone*\nFollower.\n+1 Craft, see [this](http://a.b)\nAs a player here" in club.log
    assert r"\[this" in lamp.message.embeds[0].description
    assert "Enemy.\nStrength 12" in await club.say(club.bo, "talisman rule", topic="grue")
    assert (await club.suggestions(club.bo, "talisman rule", "topic", "grue"))[0] == "Grue (Enemy, described here)"
    assert "I found nothing" in Answer(await club.bo.user.slash("talisman rule", topic="zanzibar"))


async def test_anyone_sees_them_and_only_a_manager_removes_them(club):
    for number in range(27):
        await describe(club, f"Lamp {number:02}")
    assert labels_of((await listed(club, club.bo, "27 cards")).message) == ["Next", "Back to the list"]
    page = await club.press(club.moderator, "Next", await listed(club, club.moderator, "27 cards"))
    assert "- Lamp 25 (Object)\n- Lamp 26 (Object)\nPage 2 of 2" in page
    assert "Manage Server" in await club.use(club.bo, page.message, controls_of(page.message)[0])

    left = await club.choose(club.moderator, "Lamp 25", "Lamp 26", on=page)

    assert "Removed 2 cards" in left and "- Lamp 24 (Object)\nPage 1 of 1" in left
    assert "Lamp 26 (Object, described here)" not in await club.suggestions(
        club.bo, "talisman rule", "topic", "Lamp 26"
    )


async def test_one_too_many_is_refused_but_one_can_still_be_described_again(club, monkeypatch):
    monkeypatch.setattr(servers, "MOST_DESCRIBED", 1)
    await describe(club, "Lamp")

    with pytest.raises(Refusal, match="which is the limit"):
        await describe(club, "Rope")
    await describe(club, "LAMP", "Follower")

    assert "- LAMP (Follower)\nPage" in await listed(club, club.bo, "1 card")


async def test_they_are_erased_with_their_server_down_to_the_file(club):
    def on_disk():
        return b"".join(file.read_bytes() for file in club.database.parent.glob("club.db*")).lower()

    await describe(club, "Zanzibar Lamp")
    assert b"zanzibar" in on_disk()
    page = await club.say(club.moderator, "forever privacy")

    await club.press(club.moderator, "Confirm", await club.press(club.moderator, "Erase this server…", page))

    assert b"zanzibar" not in on_disk()
