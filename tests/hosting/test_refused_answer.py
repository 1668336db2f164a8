"""Discord may refuse a first response and still count it as the answer, so that the next try gets 40060."""

from tests.wire.forked import ForkedBot
from tests.wire.interactions import DEFERRED
from tests.wire.responses import Refused
from tests.wire.standin import StandIn
from tests.wire.table import WireTable
from tests.wire.waiting import until


async def test_the_player_still_hears_why_and_no_second_bot_is_blamed(tmp_path):
    discord = StandIn(stopped_clock=True)
    answer = discord.interactions._callback

    async def refuse_but_count(request):
        if (interaction := discord.interactions[request.match_info["token"]]).kind:
            return await answer(request)
        interaction.kind = DEFERRED
        raise Refused(400, 200000, "Message was blocked by automatic moderation")

    discord.interactions._callback = refuse_but_count
    async with discord, ForkedBot(discord, tmp_path / "forever.db") as bot:
        table = WireTable(discord)
        status = await table.say(table.players[0], "forever status")
        await until(lambda: "could not be answered" in bot.output)
        bot.process.terminate()
        await bot.exit_status()

    assert "Discord refused to show my answer" in str(status.said)
    assert "second copy" not in bot.output
