"""The real process against the stand-in."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.wire import payloads
from tests.wire.audit import is_owed
from tests.wire.forked import ForkedBot
from tests.wire.interactions import DEFERRED
from tests.wire.ordeals import with_faults, with_kills
from tests.wire.standin import TOKEN
from tests.wire.table import WireTable
from tests.wire.waiting import until


@pytest.mark.parametrize("in_setup", [True, False], ids=["setup", "play"])
async def test_kills_lose_nothing_and_repeat_nothing(tmp_path, in_setup):
    database = tmp_path / "kills.db"
    games, faults = await with_kills(database, kills=3, seed=1, turns=3, in_setup=in_setup, stopped_clock=True)
    assert games >= 1
    assert faults == []


async def test_games_go_on_when_a_fifth_of_requests_fail(tmp_path):
    assert await with_faults(tmp_path / "faults.db", games=2, seed=2, turns=2, stopped_clock=True, haste=20) == []


@pytest.mark.parametrize("discord", [{"hours_behind": 2}], indirect=True, ids=["the host's clock is fast"])
async def test_what_is_owed_at_a_kill_is_posted_once_and_unasked_amid_a_days_chat(discord, bot, table):
    def chat():
        for _ in range(1100):
            discord.post(table.channel, {"content": "chat"}, author=table.players[0])

    chat()
    sending = discord.hold("POST", f"/channels/{table.channel}/messages")
    await table.press(*table.next_move())
    await sending.reached.wait()  # The message is posted, but the bot has had no reply.
    await bot.kill()
    discord.limits.requests = (1000, 1)
    discord.nonces.clear()
    chat()
    await bot.start()
    await discord.settled()
    assert all(table.dms(player) for player in table.players)
    assert len(table.messages) == 2
    assert await table.audit(bot.database) == []


async def test_lost_replies_leave_no_twin_even_with_no_nonce_to_help(discord, bot, table):
    discord.nonces_work = False
    discord.planned = [
        *(("POST", "/callback", fault) for fault in (503, "dropped", "reply lost")),
        ("POST", f"/channels/{table.channel}/messages", "reply lost"),
    ]
    await table.play()
    assert discord.planned == []
    assert all(press.kind for press in table.presses)
    assert await table.audit(bot.database) == []


async def test_slow_storage_is_acknowledged_in_time_and_applied_once(discord, bot, table):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        press = await table.press(*table.next_move())
        await discord.advance(2)  # The last second before the deadline is left for the network.
        await press.answered.wait()
        await discord.advance(2)
    await press.handled()
    assert press.kind == DEFERRED
    assert all(table.dms(player) for player in table.players)
    assert str(table.messages).count("begins the setup") == 1
    assert await table.audit(bot.database) == []


async def test_many_games_share_one_file_with_a_slow_and_stingy_discord(discord, bot):
    discord.latency, discord.limits.requests = 0.03, (2, 0.2)
    tables = [WireTable(discord, number, number) for number in range(4)]
    await asyncio.gather(*(table.play() for table in tables))
    assert [await table.audit(bot.database) for table in tables] == [[]] * 4
    assert "ERROR" not in bot.output


async def test_sigterm_finishes_what_is_in_flight(discord, bot, table):
    sending = discord.hold("POST", f"/channels/{table.channel}/messages")
    await table.press(*table.next_move())
    await sending.reached.wait()
    bot.process.terminate()
    while "I am restarting" not in str((await table.say(table.players[1], "forever help")).said):
        pass
    sending.released.set()
    assert await bot.exit_status() == 0
    assert not is_owed(table.channel, bot.database)
    assert await table.audit(bot.database) == []
    assert "Traceback" not in bot.output


async def test_a_dropped_gateway_reconnects_and_an_archived_thread_reopens(discord, bot, table):
    assert discord.handshakes[0]["d"]["intents"] == 1  # The bot asks for the Guilds intent only.
    await discord.drop_gateway()
    await discord.connected.wait()
    await table.play("setup")
    discord.archived.add(table.channel)
    await table.say(table.players[0], "forever nudge")
    assert "sends a nudge" in str(table.messages)
    assert await table.audit(bot.database) == []


async def test_embed_links_taken_away_is_named_and_what_is_owed_follows_its_return(discord, bot, table):
    async def allow(embed_links):
        discord.permissions.embed_links = embed_links
        role = payloads.everyone(table.server, discord.permissions)
        await discord.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(table.server), "role": role})
        await discord.settled()

    await table.play("setup")
    await allow(False)
    nudge = await table.say(table.players[0], "forever nudge")
    assert "missing Embed Links" in str(nudge.said)
    assert "sends a nudge" not in str(table.messages)
    await allow(True)
    assert "sends a nudge" in str(table.messages)
    assert await table.audit(bot.database) == []


async def test_a_second_bot_is_refused_while_backup_and_doctor_work(discord, bot, table, tmp_path):
    async def command(*arguments):
        process = ForkedBot(discord, bot.database, *arguments)
        await process.launch()
        return await process.exit_status(), process.output

    second, backup, doctor = await asyncio.gather(command("run"), command("backup", "copy.db"), command("doctor"))
    assert (second[0], backup[0], doctor[0]) == (1, 0, 0)
    assert "Another bot is running" in second[1]
    assert "Token: accepted" in doctor[1]
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT stage FROM games").fetchall() == [("lobby",)]
    await until(lambda: "permissions=274878024704" in bot.output)
    assert TOKEN not in bot.output + doctor[1]


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_rejected_token_is_named_but_never_shown(discord, tmp_path, command):
    process = ForkedBot(discord, tmp_path / "wire.db", command, token="wrong.secret")
    await process.launch()
    assert await process.exit_status() == 1
    assert "Discord rejected the token" in process.output
    assert "wrong.secret" not in process.output
    assert "Traceback" not in process.output


async def test_a_crash_loop_waits_before_using_up_the_days_logins(discord, tmp_path):
    discord.logins_left = 100
    process = ForkedBot(discord, tmp_path / "wire.db")
    await process.launch()
    await until(lambda: "waits 864 s" in process.output)
    process.process.terminate()
    assert await process.exit_status() == 0
    assert discord.handshakes == []
