"""Under Discord's limits on edits, nobody waits for one, and only its latest version is sent."""

import pytest

from bot.demo.autoplayer import Move
from tests.wire.audit import footer, is_owed, is_page
from tests.wire.table import buttons

CHARACTERS = ("Troll", "Elf", "Dwarf", "Monk", "Priest", "Thief", "Wizard", "Druid")


def edits(discord, table):
    return sum(method == "PATCH" and f"/channels/{table.channel}/" in path for method, path in discord.requests)


def with_buttons(table):
    return [footer(message) for message in table.messages if message["components"]]


async def use_up_the_edits(discord, table):
    """A command's change reaches the board through the channel."""
    discord.requests.clear()
    for character in CHARACTERS:
        await table.say(table.players[0], "forever options", ban=character)


@pytest.mark.parametrize(("old", "allowed", "refused", "seconds"), [(False, 5, 0, 5), (True, 3, 1, 6)])
async def test_only_the_latest_version_is_sent_when_the_limit_ends(discord, bot, table, old, allowed, refused, seconds):
    discord.limits.old_before = discord.snowflake() if old else 0
    shown = discord.shown[table.channel]
    before, lobby = len(shown), table.live["id"]

    await use_up_the_edits(discord, table)
    assert (len(shown) - before, edits(discord, table)) == (allowed, allowed + refused)
    assert is_owed(table.channel, bot.database)
    await discord.advance(seconds)
    await discord.settled()

    assert (len(shown) - before, discord.limits.refused_edits) == (allowed + 1, refused)
    assert CHARACTERS[-1] in str(table.live)
    assert table.live["id"] == lobby
    assert not is_owed(table.channel, bot.database)
    assert not any(method == "GET" for method, _ in discord.requests), "It searched for what it knew."


@pytest.mark.parametrize("killed", [False, True])
async def test_sends_go_ahead_of_a_waiting_edit_which_outlasts_a_kill(discord, bot, table, killed):
    await use_up_the_edits(discord, table)

    await table.say(table.players[0], "forever status")
    await (await table.press(*table.next_move())).handled()
    assert table.stage == "setup"
    assert all(table.dms(player) for player in table.players)
    assert (len(with_buttons(table)), discord.skipped) == (2, 0)
    assert is_owed(table.channel, bot.database)
    if killed:
        await bot.kill()
        discord.nonces.clear()
        await bot.start()

    assert await table.audit(bot.database) == []


async def test_a_press_is_never_undone_by_an_edit_that_was_waiting(discord, bot, table):
    await use_up_the_edits(discord, table)

    leave = next(button for button in buttons(table.live) if button["label"] == "Leave")
    await (await table.press(table.players[3], table.live, Move(leave["custom_id"]))).handled()
    shown = len(discord.shown[table.channel])
    await discord.advance(6)
    await discord.settled()

    assert CHARACTERS[-1] in str(table.live)
    assert len(discord.shown[table.channel]) == shown
    assert not is_owed(table.channel, bot.database)


async def test_a_board_that_cannot_be_edited_for_long_is_replaced(discord, bot, table):
    discord.limits.old_before, discord.limits.old_edits = discord.snowflake(), (0, 3600)

    await table.say(table.players[0], "forever options", ban="Troll")

    assert "Troll" in str(table.live)
    assert len([*filter(is_page, table.messages)]) == 1
    assert not is_owed(table.channel, bot.database)
