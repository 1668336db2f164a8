"""A thousand games in play.

A hundred are pressed through their setups. The rest reach their first turn through the rules, and the bot then posts
all their pages, pictures and DMs. The short-lived process that migrates the database is not counted.
"""

from tests.bench import archive
from tests.bench.bots import flat_out, memory, twenty_at_a_time
from tests.bench.figures import Figure
from tests.wire.table import labelled
from tests.wire.turns import TurnTable

GAMES, PRESSED_THROUGH = 1000, 100
QUESTIONS = ("Sentinel", "can I keep my trophies as a toad", "how many Spells can I have", "Chapel")


async def measure(folder):
    async with flat_out(folder / "memory.db", servers=GAMES // 4) as bot:
        tables = [TurnTable(bot.discord, number, number) for number in range(GAMES)]
        await archive.set_up(bot.database, tables[PRESSED_THROUGH:])
        await twenty_at_a_time(tables[PRESSED_THROUGH:], lambda table: table.say(table.players[0], "forever status"))
        await twenty_at_a_time(tables[:PRESSED_THROUGH], lambda table: table.play_turns(1))
        await twenty_at_a_time(tables, play_a_little)
        at_rest, peak = (memory(bot.process.pid, field) for field in ("VmRSS", "VmHWM"))
    yield Figure("Memory at rest with 1,000 games, MB", at_rest, 175, f"peak {peak:.0f} MB")


async def play_a_little(table):
    """A press is made on the turn card, and someone opens their Spells and looks something up."""
    await table.take_step()
    await (await table.press(table.players[0], table.live, labelled(table.live, "My Spells"))).handled()
    await table.say(table.players[1], "talisman rule", topic=table.luck.choice(QUESTIONS))
