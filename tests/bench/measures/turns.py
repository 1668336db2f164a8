"""A press on the turn card against a bare handler, and late in a game against early."""

import asyncio

from tests.bench import archive
from tests.bench.bots import flat_out
from tests.bench.figures import Figure, click_times, presses_of, ratios
from tests.bench.floor import Floor
from tests.wire.turns import TurnTable

LYING = 100  # Cards on the boards of each game, new or long.
LATE = 400
NEW_GAMES, EARLY = 24, range(2, 7)  # The turns that are timed, around the fourth.


async def measure(folder):
    """A new game, a long one and the bare handler take turns, a press each, so that all meet the same noise."""
    async with (
        flat_out(folder / "turns.db", channels_each=1 + NEW_GAMES) as bot,
        Floor(folder) as floor,
    ):
        tables = [TurnTable(bot.discord, number, number) for number in range(1 + NEW_GAMES)]
        long, *new = tables
        await long.play_turns(LATE - 1)
        await asyncio.gather(*(table.play_turns(EARLY.start - 1) for table in new))
        for table in tables:
            table.presses.clear()
        for table in new:
            pair = table, long
            for playing in pair:
                await archive.scatter(bot.database, playing, LYING)
            while table.turns < EARLY[-1]:
                for playing in pair:
                    await playing.take_step()
                await floor.click()

    presses = sum(not press.form for press in presses_of(tables))
    for table in tables:  # One that only opens a form saves nothing, and would flatter the rest.
        table.presses = [press for press in table.presses if not (press.said or press.form)]
    early, late, bare = (click_times(presses_of(some)) for some in (new, [long], [floor]))
    for figure in ratios("Turn's press against a bare handler", early + late, bare):
        yield figure
    yield next(ratios(f"Press at turn {LATE} against turn 4", late, early, 1.2))
    yield Figure("Presses refused, and so not timed, %", 100 * (1 - len(early + late) / presses), 10, f"of {presses}")
