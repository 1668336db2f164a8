"""What a real server refuses, and what the players are told."""

import pytest

from bot.demo.autoplayer import Move
from bot.render.actions.game import GiveSeat
from tests.wire import payloads
from tests.wire.responses import Refused
from tests.wire.table import WireTable, actions_on
from tests.wire.waiting import until


async def said(interaction):
    return str((await interaction.handled()).said)


async def test_where_no_lobby_can_appear_none_is_announced_and_the_true_cause_is_named(discord, bot):
    absent, voice, thread = (WireTable(discord) for _ in range(3))
    parent = thread.channel
    absent.server, absent.channel, voice.channel, thread.channel = (discord.snowflake() for _ in range(4))
    discord.described[voice.channel] = payloads.voice_channel(voice.channel)
    discord.described[thread.channel] = payloads.thread(thread.channel, thread.server, parent, private=True)
    discord.hidden = {absent.channel, voice.channel, thread.channel}

    causes = {
        absent: "oauth2/authorize?client_id=",
        voice: "need the Connect permission",
        thread: "private thread. Mention me",
    }
    for table, cause in causes.items():
        start = await table.say(table.players[0], "forever start")
        assert cause in str(start.said)
        assert "lobby is open" not in str(start.said)
        assert "Send Messages" not in str(start.said)

    discord.hidden.clear()
    await discord.dispatch("THREAD_CREATE", discord.described[thread.channel])
    await discord.settled()
    assert thread.stage == "lobby"


async def test_a_locked_thread_is_named_by_either_code_and_unlocking_it_posts_what_is_owed(discord, bot):
    for code in (160005, 50083):
        table = WireTable(discord)
        parent, table.channel = table.channel, discord.snowflake()
        discord.described[table.channel] = payloads.thread(table.channel, table.server, parent)
        await table.play("setup")
        discord.locked, discord.archived, discord.locked_code = {table.channel}, {table.channel}, code

        assert "thread is locked" in await said(await table.slash(table.players[0], "forever nudge"))
        discord.locked.clear()
        await discord.dispatch("THREAD_UPDATE", discord.described[table.channel])
        await discord.settled()

        assert "sends a nudge" in str(table.messages)
        assert await table.audit(bot.database) == []


@pytest.mark.parametrize("where", ["channel", "DM"])
async def test_a_malformed_message_is_owned_up_to_and_logged_without_its_text(discord, bot, table, where):
    fault = {"code": "BASE_TYPE_CHOICES", "message": 'Value "the Troll" is not a valid choice.'}
    refusal = Refused(400, 50035, "Invalid Form Body", errors={"embeds": {"0": {"title": {"_errors": [fault]}}}})
    channel = table.channel if where == "channel" else discord.dm_channels.setdefault(table.players[1], 5)
    discord.planned = [("POST", f"/channels/{channel}/messages", refusal)]

    told = await said(await table.press(*table.next_move()))

    assert "I have a bug" in told
    assert "Send Messages" not in told
    assert "can't DM" not in str(table.messages)
    await until(lambda: "50035 embeds.0.title: BASE_TYPE_CHOICES" in bot.output)
    assert "Troll" not in bot.output


async def test_with_uploads_refused_the_game_goes_on_and_says_what_it_left_out(discord, bot, table):
    discord.uploads_limited = True

    await table.play()

    assert "The picture is left out" in str(table.messages)
    assert "refusing uploads" in await said(await table.slash(table.players[0], "forever log"))
    assert await table.audit(bot.database) == []


async def test_dms_opened_too_fast_are_not_taken_for_closed(discord, bot, table):
    discord.dms_left_to_open = 2
    assert "Discord is delaying my DMs" in await said(await table.press(*table.next_move()))
    assert sum(path.endswith("@me/channels") for _, path in discord.requests) == len(table.players)

    discord.dms_left_to_open = 2
    await table.play()

    assert "can't DM" not in str(discord.shown[table.channel])
    assert await table.audit(bot.database) == []


async def test_a_seat_handed_away_and_back_gets_its_hand_again(discord, bot, table):
    async def hand_over(giver, taker):
        offer = await table.say(giver, "forever seat give", to=payloads.member(taker))
        await table.make(table.press(giver, offer.private, Move(actions_on(offer.private, GiveSeat)[0].id)))
        assert "taken over this seat" in str(table.dms(giver)) or not table.dms(giver)

    await table.play("setup")
    player, stand_in = table.players[1], 77
    hand = table.dms(player)[0]["embeds"]

    await hand_over(player, stand_in)
    await hand_over(stand_in, player)

    assert len(table.dms(player)) == 2
    assert table.dms(player)[-1]["embeds"] == hand
