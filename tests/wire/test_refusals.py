"""What a real server refuses, and what the players are told."""

from bot.demo.autoplayer import Move
from bot.render.actions.game import GiveSeat
from tests.wire import payloads
from tests.wire.table import WireTable, actions_on, until


async def said(interaction):
    await until(lambda: interaction.said)
    return str(interaction.said)


async def test_where_no_lobby_can_appear_none_is_announced_and_the_true_cause_is_named(discord, bot):
    absent, voice, thread = (WireTable(discord) for _ in range(3))
    parent = thread.channel
    absent.server, absent.channel, voice.channel, thread.channel = (discord.snowflake() for _ in range(4))
    discord.described[voice.channel] = payloads.voice_channel(voice.channel)
    discord.described[thread.channel] = payloads.thread(thread.channel, thread.server, parent, private=True)
    discord.hidden = {absent.channel, voice.channel, thread.channel}

    causes = {absent: "oauth2/authorize?client_id=", voice: "missing Connect", thread: "private thread. Mention me"}
    for table, cause in causes.items():
        start = await table.slash(table.players[0], "forever start")
        await said(start)
        await discord.quiet(0.1)
        assert cause in str(start.said)
        assert "lobby is open" not in str(start.said)
        assert "Send Messages" not in str(start.said)

    discord.hidden.clear()
    await discord.dispatch("THREAD_CREATE", discord.described[thread.channel])
    await until(lambda: thread.stage == "lobby")


async def test_unlocking_a_thread_posts_what_is_owed(discord, bot):
    table = WireTable(discord)
    parent, table.channel = table.channel, discord.snowflake()
    discord.described[table.channel] = payloads.thread(table.channel, table.server, parent)
    await table.play("setup")
    await discord.quiet()
    discord.locked, discord.archived = {table.channel}, {table.channel}

    nudge = await table.slash(table.players[0], "forever nudge")
    await until(lambda: "thread is locked" in str(nudge.said))
    discord.locked.clear()
    await discord.dispatch("THREAD_UPDATE", discord.described[table.channel])

    await until(lambda: "sends a nudge" in str(table.messages))
    await discord.quiet(0.3)
    assert await table.audit(bot.database) == []


async def test_with_uploads_refused_the_game_goes_on_and_says_what_it_left_out(discord, bot, table):
    discord.uploads_limited = True

    await table.play()

    assert "The picture is left out" in str(table.messages)
    assert "refusing uploads" in await said(await table.slash(table.players[0], "forever log"))
    await discord.quiet(0.3)
    assert await table.audit(bot.database) == []


async def test_dms_opened_too_fast_are_not_taken_for_closed(discord, bot, table):
    discord.dms_left_to_open = 2
    assert "wait before more DMs" in await said(await table.press(*table.next_move()))
    assert sum(path.endswith("@me/channels") for _, path in discord.requests) == len(table.players)

    discord.dms_left_to_open = 2
    await table.play()

    assert "can't DM" not in str(discord.shown[table.channel])
    await discord.quiet(0.3)
    assert await table.audit(bot.database) == []


async def test_a_seat_handed_away_and_back_gets_its_hand_again(discord, bot, table):
    async def hand_over(giver, taker):
        offer = await table.slash(giver, "forever seat give", to=payloads.member(taker))
        await said(offer)
        prompt = offer.original
        await table.press(giver, prompt, Move(actions_on(prompt, GiveSeat)[0].id))
        await until(lambda: "gone to someone else" in str(table.dms(giver)) or not table.dms(giver))
        await discord.quiet(0.2)

    await table.play("setup")
    player, stand_in = table.players[1], 77
    await until(lambda: table.dms(player))
    hand = table.dms(player)[0]["embeds"]

    await hand_over(player, stand_in)
    await hand_over(stand_in, player)

    await until(lambda: table.dms(player)[-1]["embeds"] == hand, 10)
