"""Two things that discord.py does by itself: logging in again, and retrying a gateway that will not open."""

from tests.hosting.servers import MoodyDiscord
from tests.wire.forked import ForkedBot
from tests.wire.standin import StandIn
from tests.wire.waiting import until

IDENTIFY = 2


async def test_an_invalid_session_logs_in_again_only_while_the_day_has_logins_to_spare(tmp_path):
    async with StandIn(stopped_clock=True, haste=50) as discord, ForkedBot(discord, tmp_path / "forever.db") as bot:
        await discord.invalidate_session()
        await until(discord.connected.is_set)
        assert [sent["op"] for sent in discord.handshakes] == [IDENTIFY] * 2

        discord.logins_left = 3
        await discord.invalidate_session()
        await until(lambda: "Trying again" in bot.output or discord.connected.is_set())

    assert len(discord.handshakes) == 2


async def test_a_gateway_that_is_down_at_the_start_is_tried_afresh_and_not_by_recursion(tmp_path):
    async with MoodyDiscord() as discord:
        discord.outages = [503]
        async with ForkedBot(discord, tmp_path / "forever.db") as bot:
            await until(lambda: "Discord is having trouble (503)" in bot.output)

    assert discord.requests.count(("GET", "/api/gateway/bot")) == 2
    assert "Traceback" not in bot.output
