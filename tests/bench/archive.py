"""What would take too long to press through: many finished games, many games set up, and long logs."""

import sqlite3
import time
from contextlib import closing
from functools import reduce
from random import Random

from bot.catalogue.load import catalogue
from bot.rules.game import lifecycle, lobby
from bot.rules.game.events import Acted
from bot.rules.game.state import Actor
from bot.rules.setup.chance import shuffle
from bot.rules.setup.options import Options
from bot.services.games import Games
from bot.store.rows.posted import Posted
from bot.store.sqlite.database import Database
from bot.store.sqlite.upgrade import upgrade
from tests.deals import HOST, begun, lobby_of, played_out
from tests.wire import payloads
from tests.wire.audit import game_in

SERVER = 1
_ORIGINALS = 10


async def fill(path, count):
    """All on one server, which is the hardest case for its history."""
    upgrade(path)
    database = Database(path)
    games = Games(database)
    for seed in range(_ORIGINALS):
        opened = await games.open(lobby_of(4, catalogue().cards.boxes), Posted(0), now=1)
        await games.change(opened.game.id, lambda game, seed=seed: played_out(begun(game, seed), Random(seed)), now=1)
        await games.change(opened.game.id, lambda game, seed=seed: lifecycle.finish(game, HOST, [seed % 4]), now=1)
    await database.close()
    with closing(sqlite3.connect(path)) as copy, copy:
        copy.execute("UPDATE games SET owed_since = NULL")
        copy.execute(
            """
            WITH RECURSIVE numbers(n) AS (SELECT :originals + 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count)
            INSERT INTO games (server, channel, stage, version, number, card_set, posted, state, layout)
            SELECT server, channel, stage, version, n, card_set, posted, state, layout
            FROM numbers JOIN games ON games.id = n % :originals + 1 WHERE n <= :count
            """,
            {"originals": _ORIGINALS, "count": count},
        )
        copy.execute(
            """
            INSERT INTO log SELECT id, log.number, page, position, players, event
            FROM games JOIN log ON log.game = games.number % :originals + 1 WHERE id > :originals
            """,
            {"originals": _ORIGINALS},
        )
        copy.execute("INSERT OR IGNORE INTO people SELECT games.id, user FROM games, people WHERE people.game = 1")
        copy.execute("UPDATE servers SET games_played = ?", (count,))
    return path


async def set_up(path, tables):
    """Takes each table's game to Ready to play through the rules alone. All its messages are then owed."""
    database, cards = Database(path), catalogue().cards
    games = Games(database)
    for table in tables:
        host, *others = (Actor(player, payloads.user(player)["username"]) for player in table.players)
        opened = lobby.open_lobby(table.server, table.channel, host, tuple(cards.boxes), Options())
        stored = await games.open(reduce(lobby.join, others, opened), Posted(table.discord.snowflake()), time.time())

        def dealt(game, host=host, luck=table.luck):
            return played_out(lobby.begin(game, host, cards, shuffle(cards, luck)), luck)

        await games.change(stored.game.id, dealt, time.time())
    await database.close()


async def lengthen(path, channel, events):
    """Logs the events, and records their pages as posted."""
    database = Database(path)
    games = Games(database)
    game = (await games.load(game_in(channel, path))).game
    stored = await games.change(game.id, lambda game: game.log(*[Acted(game.host, "nudged")] * events), time.time())
    stored.posted.page = stored.pages.layout.page
    await games.note_posted(game.id, stored.posted, stored.game.version)
    assert len(await games.whole_log(game.id)) >= events
    await database.close()
