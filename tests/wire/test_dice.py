"""A die that is saved is shown, and shown once, whatever becomes of the answer to its press."""

import sqlite3
from contextlib import closing

from bot.demo.autoplayer import Move
from bot.render.actions.dice import SpendFate
from tests.wire.audit import is_page
from tests.wire.table import WireTable, actions_on, until


class Roller(WireTable):
    @property
    def rolls(self):
        return [message for message in self.messages if not is_page(message)]

    @property
    def rerolled(self):
        return "light fate: the" in self.rolls[-1]["embeds"][0]["description"]

    async def roll(self, player):
        return await self.slash(self.players[player], "talisman roll")

    async def reroll(self, player):
        light = next(fate for fate in actions_on(self.rolls[-1], SpendFate) if fate.light)
        return await self.press(self.players[player], self.rolls[-1], Move(light.id))


async def deferred_roll_whose_reply_is_lost(discord, bot, table):
    path = f"/api/channels/{table.channel}/messages"
    discord.planned = [("POST", path, "reply lost")]
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await (await table.roll(0)).answered.wait()
    await until(lambda: ("GET", path) in discord.requests)
    await discord.quiet()
    assert (discord.planned, len(table.rolls)) == ([], 1)


async def reroll_whose_answer_never_gets_through(discord, table):
    assert not table.rerolled
    discord.planned = [("POST", "/callback", 500)] * 50
    await table.reroll(0)
    await until(lambda: table.rerolled)
    discord.planned = []


async def test_a_roll_and_its_reroll_outlast_lost_answers_and_a_kill_in_a_game_and_outside_one(discord, bot):
    tables = in_game, _ = [Roller(discord, number) for number in range(2)]
    await in_game.play()
    await discord.quiet()
    discord.nonce_life = 0
    for table in tables:
        await deferred_roll_whose_reply_is_lost(discord, bot, table)
        await reroll_whose_answer_never_gets_through(discord, table)
        await (await table.roll(1)).answered.wait()

    await discord.quiet()
    discord.planned = [("POST", "/callback", "dropped")] * 50
    for press in [await table.reroll(1) for table in tables]:
        await until(lambda press=press: any(str(press.id) in path for _, path in discord.requests))
    await bot.kill()
    assert not any(table.rerolled for table in tables)
    discord.planned = []
    await bot.start()

    await until(lambda: all(table.rerolled for table in tables))
    assert [len(table.rolls) for table in tables] == [2, 2]
    assert await in_game.audit(bot.database) == []
