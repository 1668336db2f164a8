"""Drawing the table and the board."""

import time
from dataclasses import replace
from random import Random
from statistics import median

from bot.catalogue.load import catalogue
from bot.chat.publishing import picture_worker
from bot.render.picture import scene
from bot.rules.play.moves.places import places
from tests.bench.figures import Figure

_IN_PLAY = frozenset({"dungeon", "highland", "city", "woodland", "deep-realms", "harbinger", "reaper"})


def _set_up(number):
    players = tuple((f"A long name for player {number}.{seat}", "Chivalric Knight") for seat in range(6))
    return scene.Scene(_IN_PLAY, "Rise of the Dead", "Domain of Dragons", players)


def _in_play(number):
    """Each of the 100 cards is an Enemy, since only those have a mark each."""
    board, luck = catalogue().board, Random(number)
    main, corners = ([place for region in part for place in places(region)] for part in (board.regions, board.corners))
    marks = {}
    for place in (*luck.choices(main, k=70), *luck.choices(corners, k=30)):
        marks[place] = (*marks.get(place, ()), scene.Mark(luck.choice(("Strength", "Craft")), luck.randint(1, 12)))
    figures = tuple(scene.Figure(luck.choice(main if n % 2 else corners), n == 1, n == 0) for n in range(6))
    roamers = tuple((roamer, luck.choice(main)) for roamer in board.figures)
    return replace(_set_up(number), figures=figures, roamers=roamers, marks=tuple(marks.items()), time="Night")


async def measure(_):
    await picture_worker.warm_up()  # As the bot does when it starts.
    for name, table_of in (("the fullest table", _set_up), ("the board with 100 cards", _in_play)):
        times = []
        for table in map(table_of, range(30)):
            began = time.perf_counter()
            assert await picture_worker.render(table)
            times.append((time.perf_counter() - began) * 1000)
        yield Figure(f"Drawing {name}, slowest of 30, ms", max(times), detail=f"median {median(times):.0f} ms")
