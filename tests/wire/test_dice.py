"""A die that is saved is shown, and shown once, whatever becomes of the answer to its press."""

import asyncio
import re
import sqlite3
from contextlib import closing, contextmanager

from bot.demo.autoplayer import Move
from bot.render.actions.dice import SpendFate
from tests.wire.audit import is_page
from tests.wire.table import WireTable, actions_on, until

EVERY_ATTEMPT = 7  # At a first response.


class Roller(WireTable):
    @property
    def rolls(self):
        return [message for message in self.messages if not is_page(message)]

    @property
    def latest(self):
        return self.rolls[-1]["embeds"][0]["description"]

    async def roll(self, player):
        return await self.slash(self.players[player], "talisman roll")

    async def reroll(self, player):
        light = next(fate for fate in actions_on(self.rolls[-1], SpendFate) if fate.light)
        return await self.press(self.players[player], self.rolls[-1], Move(light.id))


@contextmanager
def storage_held_up(bot):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_in_a_game_and_outside_one(discord, bot):
    in_game, outside = tables = [Roller(discord, number) for number in range(2)]
    await in_game.play()
    await discord.quiet()
    discord.nonce_life = 0

    # A deferred roll, whose message arrives though its reply is lost.
    discord.planned = [("POST", f"/channels/{table.channel}/messages", "reply lost") for table in tables]
    with storage_held_up(bot):
        for press in [await table.roll(0) for table in tables]:
            await press.answered.wait()
    await until(lambda: not discord.planned)

    # A reroll whose answer never gets through. Another waits for the search that follows the lost reply.
    await until(lambda: all(any(press == ("GET", f"/api/channels/{t.channel}/messages") for press in discord.requests) for t in tables))
    await discord.quiet()
    assert [len(table.rolls) for table in tables] == [1, 1]
    for table in tables:
        press = await table.reroll(0)
