"""A database that is put back from a backup meets a channel that has gone on without it."""

import sqlite3
from contextlib import closing

import pytest

from tests.wire.audit import footer


def copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


async def restore(bot, backup):
    await bot.kill()
    copy(backup, bot.database)
    await bot.start()


@pytest.mark.parametrize("nonces_work", [True, False], ids=["at once", "later"])
async def test_status_posts_the_board_below_and_leaves_no_other_with_buttons(
    discord, bot, table, tmp_path, nonces_work
):
    await table.play("setup")
    copy(bot.database, tmp_path / "backup.db")
    await table.play()
    await restore(bot, tmp_path / "backup.db")
    discord.nonces_work = nonces_work

    status = await table.say(table.players[0], "forever status")

    assert "current state is shown below" in str(status.said)
    assert int(table.live["id"]) > status.id
    assert [footer(message) for message in table.messages if message["components"]] == [footer(table.live)]
    assert "Waiting for" in str(table.live)


async def test_a_second_deal_is_not_hidden_behind_the_first_ones_dms(discord, bot, table, tmp_path):
    copy(bot.database, tmp_path / "backup.db")
    begin = table.next_move()
    begin = begin[0], dict(begin[1]), begin[2]
    await table.step()
    first = [str(table.dms(player)) for player in table.players]
    await restore(bot, tmp_path / "backup.db")

    table.seed = "another"
    await table.make(table.press(*begin))

    assert all(str(table.dms(player)) != hand for player, hand in zip(table.players, first, strict=True))
