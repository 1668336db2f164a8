"""A draw of three cards, and an Event that reaches six players, on an empty board and with 500 cards out."""

from dataclasses import replace
from statistics import median

from bot.rules.game import playing
from bot.rules.game.playing import Request
from bot.rules.game.state import Actor
from bot.rules.play.choices.kinds import GoAnywhere, Put
from bot.services.randomness import Randomness
from tests.bench import archive
from tests.bench.bots import flat_out
from tests.bench.figures import Figure
from tests.wire import payloads
from tests.wire.table import chosen
from tests.wire.turns import FORM_SENT, TurnTable

PLAYERS, LYING, REPEATS = 6, 500, 20
HIDDEN_VALLEY, WOODS, CASTLE = "middle.2", "middle.13", "middle.15"
DRAWS = (
    ("A draw of three cards", HIDDEN_VALLEY, "Sword, Dragon, Healer", "Fight the Dragon"),
    ("An Event that reaches six", WOODS, "Pestilence", "lives"),
)


async def measure(folder):
    """The two games take turns, a draw each, so that both meet the same noise."""
    async with flat_out(folder / "visits.db", channels_each=2 * len(DRAWS)) as bot:
        for number, (name, space, cards, result) in enumerate(DRAWS):
            tables = [TurnTable(bot.discord, 2 * number + n, players=PLAYERS) for n in range(2)]
            await archive.set_up(bot.database, tables)
            for table in tables:
                await archive.change_unseen(bot.database, table.channel, lambda game, space=space: _landed(game, space))
            await archive.scatter(bot.database, tables[1], LYING)
            games = [await archive.change_unseen(bot.database, table.channel, lambda game: game) for table in tables]
            times = [], []
            for _ in range(REPEATS):
                for table, game, took in zip(tables, games, times, strict=True):
                    took.append(await _draw(bot.database, table, game.play, cards) * 1000)
                    assert result in str(table.live), f"{name} was not played: {table.live}"
            for board, took in zip(("an empty board", f"{LYING} cards out"), times, strict=True):
                yield Figure(f"{name}, {board}, slowest, ms", max(took), 1000, f"median {median(took):.1f} ms")


def _landed(game, space):
    """Everyone stands in the Middle Region, and the first player has just landed on this space."""
    host = Actor(game.people[game.host].id, game.people[game.host].name)
    others = (Put(character, CASTLE) for character in game.table.characters.values())
    for choice in (*others, GoAnywhere("other", space)):
        game = playing.play(game, host, Randomness(), Request(choice, anyway=True))
    return game


async def _draw(database, table, before, cards):
    """Puts the game back to just before the draw, and gives the seconds from the form to its answer."""
    await archive.change_unseen(database, table.channel, lambda game: replace(game, play=before))
    await table.say(table.players[0], "forever status")
    card = table.live
    form = (await table.make(table.press(table.players[0], card, chosen(card, "A card by name…")))).form
    named = payloads.form(form["custom_id"], {"text": cards})
    return (await table.make(table.interact(table.players[0], named, card, kind=FORM_SENT))).took
