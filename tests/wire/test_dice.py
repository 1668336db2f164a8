"""A die that is saved is shown, and shown once, whatever becomes of the answer to its press."""

import sqlite3
from contextlib import closing

import pytest

from bot.demo.autoplayer import Move
from tests.wire.audit import is_page
from tests.wire.table import WireTable, buttons


class Roller(WireTable):
    @property
    def rolls(self):
        return [message for message in self.messages if not is_page(message)]

    @property
    def rerolled(self):
        return "light fate" in self.rolls[-1]["embeds"][0]["description"].lower()

    async def roll(self, player):
        return await self.slash(self.players[player], "talisman roll")

    async def reroll(self, player):
        return await self.press(self.players[player], self.rolls[-1], Move(buttons(self.rolls[-1])[0]["custom_id"]))


async def deferred_roll_whose_reply_is_lost(discord, bot, table):
    path = f"/api/channels/{table.channel}/messages"
    discord.planned = [("POST", path, "reply lost")]
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        roll = await table.roll(0)
        await discord.advance(2)
        await roll.answered.wait()
    await roll.handled()
    assert (discord.planned, len(table.rolls)) == ([], 1)


async def reroll_whose_answer_never_gets_through(discord, table):
    assert not table.rerolled
    discord.planned = [("POST", "/callback", 500)] * 50
    await (await table.reroll(0)).handled()
    assert table.rerolled
    discord.planned = []


@pytest.mark.parametrize("discord", [{"haste": 20}], indirect=True, ids=["short pauses"])
async def test_a_roll_and_its_reroll_outlast_lost_answers_and_a_kill_in_a_game_and_outside_one(discord, bot):
    tables = in_game, _ = [Roller(discord, number) for number in range(2)]
    await in_game.play()
    discord.nonces_work = False
    for table in tables:
        await deferred_roll_whose_reply_is_lost(discord, bot, table)
        await reroll_whose_answer_never_gets_through(discord, table)
        await (await table.roll(1)).handled()

    for table in tables:  # Each is saved, and the bot is stuck in answering it.
        answering = discord.hold("POST", "/callback", unheard=True)
        await table.reroll(1)
        await answering.reached.wait()
    await bot.kill()
    assert not any(table.rerolled for table in tables)
    await bot.start()
    await discord.settled()

    assert all(table.rerolled for table in tables)
    assert [len(table.rolls) for table in tables] == [2, 2]
    assert await in_game.audit(bot.database) == []
