"""The real process against the stand-in."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.wire import payloads
from tests.wire.interactions import DEFERRED
from tests.wire.ordeals import with_faults, with_kills
from tests.wire.process import COMMAND, BotProcess
from tests.wire.standin import TOKEN
from tests.wire.table import WireTable, until


@pytest.mark.parametrize("in_setup", [True, False], ids=["setup", "play"])
async def test_kills_lose_nothing_and_repeat_nothing(tmp_path, in_setup):
    games, faults = await with_kills(tmp_path / "kills.db", kills=2 + in_setup, seed=1, turns=3, in_setup=in_setup)
    assert games >= 1
    assert faults == []


async def test_games_go_on_when_a_fifth_of_requests_fail(tmp_path):
    assert await with_faults(tmp_path / "faults.db", games=2, seed=2, turns=2) == []


@pytest.mark.parametrize("discord", [{"hours_behind": 2}], indirect=True, ids=["the host's clock is fast"])
async def test_what_is_owed_at_a_kill_is_posted_once_and_unasked_amid_a_days_chat(discord, bot, table):
    def chat():
        for _ in range(1100):
            discord.post(table.channel, {"content": "chat"}, author=table.players[0])

    chat()
    discord.latency = 0.5
    await table.press(*table.next_move())
    await until(lambda: len(table.messages) == 2)  # Posted, and the bot has not heard so.
    await bot.kill()
    discord.latency, discord.bucket = 0, (1000, 1)
    discord.nonces.clear()
    chat()
    await bot.start()
    await until(lambda: all(table.dms(player) for player in table.players))
    await discord.quiet(0.3)
    assert len(table.messages) == 2
    assert await table.audit(bot.database) == []


async def test_lost_replies_leave_no_twin_even_with_no_nonce_to_help(discord, bot, table):
    discord.nonce_life = 0
    discord.planned = [
        *(("POST", "/callback", fault) for fault in (503, "dropped", "reply lost")),
        ("POST", f"/channels/{table.channel}/messages", "reply lost"),
    ]
    await table.play()
    await discord.quiet(0.3)
    assert discord.planned == []
    assert all(press.kind for press in table.presses)
    assert await table.audit(bot.database) == []


async def test_slow_storage_is_acknowledged_in_time_and_applied_once(discord, bot, table):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        press = await table.press(*table.next_move())
        await asyncio.sleep(4)
    assert press.kind == DEFERRED  # The stand-in refuses whatever comes after the deadline.
    await until(lambda: all(table.dms(player) for player in table.players))
    await discord.quiet(0.3)
    assert str(table.messages).count("begins the setup") == 1
    assert await table.audit(bot.database) == []


async def test_many_games_share_one_file_with_a_slow_and_stingy_discord(discord, bot):
    discord.latency, discord.bucket = 0.03, (2, 0.2)
    tables = [WireTable(discord, number, number) for number in range(4)]
    await asyncio.gather(*(table.play() for table in tables))
    await discord.quiet(0.5)
    assert [await table.audit(bot.database) for table in tables] == [[]] * 4
    assert "ERROR" not in bot.output


async def test_sigterm_finishes_what_is_in_flight(discord, bot, table):
    discord.latency = 0.3
    press = await table.press(*table.next_move())
    await press.answered.wait()
    bot.process.terminate()
    assert await bot.exit_status() == 0
    assert await table.audit(bot.database) == []
    assert "Traceback" not in bot.output


async def test_a_dropped_gateway_reconnects_and_an_archived_thread_reopens(discord, bot, table):
    assert discord.handshakes[0]["d"]["intents"] == 1  # Guilds, and nothing privileged.
    await discord.drop_gateway()
    await asyncio.wait_for(discord.connected.wait(), 30)
    await table.play("setup")
    await discord.quiet()
    discord.archived.add(table.channel)
    await table.slash(table.players[0], "forever nudge")
    await until(lambda: "sends a nudge" in str(table.messages))
    await discord.quiet(0.3)
    assert await table.audit(bot.database) == []


async def test_embed_links_taken_away_is_named_and_what_is_owed_follows_its_return(discord, bot, table):
    async def allow(embed_links):
        discord.permissions.embed_links = embed_links
        role = payloads.everyone(table.server, discord.permissions)
        await discord.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(table.server), "role": role})

    await table.play("setup")
    await discord.quiet()
    await allow(False)
    nudge = await table.slash(table.players[0], "forever nudge")
    await until(lambda: "missing Embed Links" in str(nudge.said))
    assert "sends a nudge" not in str(table.messages)
    await allow(True)
    await until(lambda: "sends a nudge" in str(table.messages))
    await discord.quiet(0.3)
    assert await table.audit(bot.database) == []


async def test_a_second_bot_is_refused_while_backup_and_doctor_work(discord, bot, table, tmp_path):
    async def command(*arguments):
        process = BotProcess(discord, bot.database, (COMMAND, *arguments))
        await process.launch()
        return await process.exit_status(), process.output

    second, backup, doctor = await asyncio.gather(command("run"), command("backup", "copy.db"), command("doctor"))
    assert (second[0], backup[0], doctor[0]) == (1, 0, 0)
    assert "Another bot is running" in second[1]
    assert "Token: accepted" in doctor[1]
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT stage FROM games").fetchall() == [("lobby",)]
    assert "permissions=274878024704" in bot.output
    assert TOKEN not in bot.output + doctor[1]


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_rejected_token_is_named_but_never_shown(discord, tmp_path, command):
    process = BotProcess(discord, tmp_path / "wire.db", (COMMAND, command), token="wrong.secret")
    await process.launch()
    assert await process.exit_status() == 1
    assert "Discord rejected the token" in process.output
    assert "wrong.secret" not in process.output
    assert "Traceback" not in process.output


async def test_a_crash_loop_waits_before_using_up_the_days_logins(discord, tmp_path):
    discord.logins_left = 100
    process = BotProcess(discord, tmp_path / "wire.db")
    await process.launch()
    await until(lambda: "waits 864 s" in process.output)
    process.process.terminate()
    assert await process.exit_status() == 0
    assert discord.handshakes == []
