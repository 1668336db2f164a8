"""What a player and the host are told when the database is deleted under the bot."""

import sqlite3
from contextlib import closing

from tests.wire.forked import ForkedBot
from tests.wire.table import WireTable
from tests.wire.waiting import until


async def test_the_player_is_told_that_nothing_was_saved_and_the_host_gets_the_games_back(discord, tmp_path):
    async with ForkedBot(discord, tmp_path / "forever.db") as bot:
        table = WireTable(discord)
        await table.step()
        await until(lambda: table.messages)
        lobby = str(table.messages)

        bot.database.unlink()
        press = await table.press(*table.next_move())
        await until(lambda: "Nothing was saved: my database file was deleted" in str(press.said))
        await until(lambda: "forever.db.rescued.1" in bot.output)

    assert str(table.messages) == lobby
    assert not bot.database.exists()
    with closing(sqlite3.connect(tmp_path / "forever.db.rescued.1")) as rescued:
        assert rescued.execute("SELECT stage FROM games").fetchall() == [("lobby",)]
