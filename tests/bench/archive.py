"""What would take too long to press through: many finished games, many games set up, long logs and full boards."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from functools import partial, reduce
from random import Random

from bot.catalogue.load import catalogue
from bot.rules.game import lifecycle, lobby, playing
from bot.rules.game.events import Acted
from bot.rules.game.playing import Request
from bot.rules.game.state import Actor
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.describing import described
from bot.rules.play.choices.kinds import Switch
from bot.rules.play.moves.places import places
from bot.rules.setup.chance import shuffle
from bot.rules.setup.options import Options
from bot.services.games import Games
from bot.services.randomness import Randomness
from bot.services.servers import Servers
from bot.store.rows.posted import Posted
from bot.store.sqlite.database import Database
from bot.store.sqlite.upgrade import upgrade
from tests.deals import HOST, begun, lobby_of, played_out
from tests.wire import payloads
from tests.wire.audit import game_in

SERVER = 1
_ORIGINALS = 10
_LEFT_LYING = ("Enemy", "Stranger", "Place", "Object", "Follower")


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
    """Takes each table's game to its first turn through the rules alone. All its messages are then owed."""
    database, cards = Database(path), catalogue().cards
    games = Games(database)
    for table in tables:
        host, *others = (Actor(player, payloads.user(player)["username"]) for player in table.players)
        opened = lobby.open_lobby(table.server, table.channel, host, tuple(cards.boxes), Options())
        stored = await games.open(reduce(lobby.join, others, opened), Posted(table.discord.snowflake()), time.time())

        def dealt(game, host=host, luck=table.luck):
            return played_out(lobby.begin(game, host, cards, shuffle(cards, luck)), luck)

        await games.change(stored.game.id, dealt, time.time())
        for what in ("spells", "turns"):
            switch = partial(playing.play, actor=host, luck=Randomness(), request=Request(Switch(what, True)))
            await games.change(stored.game.id, switch, time.time())
    await database.close()


async def lengthen(path, channel, events):
    game = await change_unseen(path, channel, lambda game: game.log(*[Acted(game.host, "nudged")] * events))
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("SELECT count(*) FROM log WHERE game = ?", (game.id,)).fetchone()[0] >= events


async def scatter(path, table, lying):
    """Lays or lifts cards until this many lie about the boards in play. Where a figure stands, nothing changes."""

    def scattered(game):
        game, keeper = playing.keeper_for(game, None, Randomness())
        board, taken = catalogue().board, [keeper.place(seat) for seat in keeper.table.characters]
        regions = ("outer", "middle", *(corner for corner in board.corners if corner in keeper.table.in_play))
        free = [place.key for region in regions for place in places(region) if place not in taken]
        deck = [card for card in catalogue().adventure_cards.values() if card.type in _LEFT_LYING and not card.gold]
        while missing := lying - sum(len(pile.cards) for pile in keeper.scoreboard.piles.values()):
            key = table.luck.choice(free)
            if missing > 0:
                belongings.lay(keeper, key, [Card.of(table.luck.choice(deck))])
            else:
                belongings.lift(keeper, key, keeper.pile(key).cards[:1])
        return replace(game, play=replace(game.play, scoreboard=keeper.scoreboard))

    await change_unseen(path, table.channel, scattered)


async def describe(path, server, count):
    """Cards of the server's own, each with the longest name."""
    database, luck = Database(path), Random(0)
    servers = Servers(database, catalogue().cards)
    for _ in range(count):
        name = " ".join("".join(luck.choices("elvsa", k=5)) for _ in range(10))
        await servers.save_described(server, described(name, "Object", "+1 in battle"))
    await database.close()


async def change_unseen(path, channel, step):
    """Records its pages as posted."""
    database = Database(path)
    games = Games(database)
    stored = await games.change(game_in(channel, path), step, time.time())
    stored.posted.page = stored.pages.layout.page
    await games.note_posted(stored.game.id, stored.posted, stored.game.version)
    await database.close()
    return stored.game
