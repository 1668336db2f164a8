"""Draws the markers on each space, and their legend. A figure's marker is round, and a card's is square."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial

from PIL import Image

from bot.catalogue.load import catalogue
from bot.catalogue.offers import Roamer
from bot.render.picture import motifs, players
from bot.render.picture.canvas import Placed
from bot.render.picture.lettering import SMALLEST, label, width_of, write
from bot.render.picture.motifs import Motif, stamp
from bot.render.picture.pen import INK, PARCHMENT, TABLE, Area, Pen, panel
from bot.render.picture.scene import Mark, Scene
from bot.rules.play.moves.places import Place

Marker = Callable[[int], Image.Image]  # A marker is a function that draws an image of the given size.

NAME_LINE = 43

_LARGEST = 84
_LARGEST_MARK = 62  # A card's marker stays smaller than a figure, so that the figures stand out.
_LEGIBLE = 46
_KEY_ROW = 56

# Red and blue are the colours of the game's own Strength and Craft counters.
_MARKS: dict[str, tuple[str, Motif | None]] = {
    "Strength": ("#c2221f", None),
    "Craft": ("#1c56c4", None),
    "Terrain": ("#3d2a1c", motifs.peak),
    "Loot": ("#ffd84d", motifs.chest),
    "Other card": ("white", motifs.scroll),
}
_ROAMERS: dict[Roamer, tuple[str, Motif, float]] = {
    "reaper": ("#c3ccd9", motifs.reaper, 0.8),
    "werewolf": ("#6e3a1c", motifs.wolf, 0.85),
    "harbinger": ("#7a1f4d", motifs.hourglass, 0.85),
}


@dataclass
class Spot:
    figures: list[Marker] = field(default_factory=list)
    marks: list[Marker] = field(default_factory=list)
    has_turn: bool = False

    def laid_on(self, tile: Area, room: Area, ground: str) -> Iterator[Placed]:
        """Places every figure, and as many card markers as stay legible. A marker such as "+3" counts the rest."""
        if len(self.figures) + len(self.marks) > _slots(room):
            room = room._replace(top=tile.top + NAME_LINE)  # If crowded, show only the first line of the space's name.
        slots = max(1, _slots(room) - len(self.figures))
        marks = self.marks
        if len(marks) > slots:
            marks = [*marks[: slots - 1], partial(_more, len(marks) - slots + 1)]
        yield Placed(panel(room, TABLE if self.figures else ground, 8), room.centre)
        if self.has_turn:
            yield players.turn_frame(tile)
        yield from _in_rows([*self.figures, *marks], room)


def spots(scene: Scene) -> dict[Place, Spot]:
    found: dict[Place, Spot] = defaultdict(Spot)
    for number, figure in enumerate(scene.figures, 1):
        if figure.place:
            found[figure.place].figures.append(partial(players.token, number, figure))
            found[figure.place].has_turn |= figure.has_turn
    for roamer, place in scene.roamers:
        found[place].figures.append(partial(_roamer, roamer))
    for place, marks in scene.marks:
        found[place].marks += (partial(_mark, mark) for mark in marks)
    return dict(found)


def key(scene: Scene, area: Area) -> Iterator[Placed]:
    kinds = {mark.kind for _, marks in scene.marks for mark in marks}
    figures = catalogue().board.figures
    rows: tuple[list[tuple[Image.Image, str]], ...] = (
        [(_roamer(roamer, _KEY_ROW), figures[roamer].name) for roamer, _ in scene.roamers],
        [(_mark(Mark(kind), _LEGIBLE), kind) for kind in sorted(kinds, key=list(_MARKS).index)],
    )
    for number, row in enumerate(filter(None, rows)):
        parts = [(marker, label(name, PARCHMENT)) for marker, name in row]
        x = area.centre[0] - sum(marker.width + name.width + 32 for marker, name in parts) / 2 + 16
        y = area.top + (number + 0.5) * _KEY_ROW
        for marker, name in parts:
            yield Placed(marker, (x + marker.width / 2, y))
            yield Placed(name, (x + marker.width + 4 + name.width / 2, y))
            x += marker.width + name.width + 32


def _slots(room: Area) -> int:
    return int(room.width // _LEGIBLE) * int(room.height // _LEGIBLE)


def _in_rows(markers: list[Marker], room: Area) -> Iterator[Placed]:
    def size_in(rows: int) -> int:
        return int(min(_LARGEST, room.width / math.ceil(len(markers) / rows), room.height / rows))

    rows = max((1, 2, 3), key=size_in)
    size, columns = size_in(rows), math.ceil(len(markers) / rows)
    for place, marker in enumerate(markers):
        row, column = divmod(place, columns)
        in_row = min(columns, len(markers) - row * columns)
        x = room.centre[0] + (column - (in_row - 1) / 2) * size
        y = room.centre[1] + (row - (rows - 1) / 2) * size
        yield Placed(marker(size), (x, y))


def _mark(mark: Mark, size: int) -> Image.Image:
    (ground, motif), size = _MARKS[mark.kind], _mark_size(size)
    words = "" if motif else f"{mark.kind[0]}{mark.value or ''}"
    return _square(ground, motif, words if width_of(words, "plain") <= size else str(mark.value), size)


def _more(count: int, size: int) -> Image.Image:
    return _square("#525c6e", None, f"+{count}", _mark_size(size))


def _mark_size(room: int) -> int:
    """Card markers use two standard sizes where possible, so that most of them come from the cache."""
    return next(size for size in (_LARGEST_MARK, _LEGIBLE, room) if size <= room)


@lru_cache(maxsize=128)
def _square(ground: str, motif: Motif | None, words: str, size: int) -> Image.Image:
    if size < (needed := width_of(words, "plain")):
        return _square(ground, motif, words, needed).resize((size, size))
    pen = Pen(size, size)
    pen.box(pen.area.inset(1), ground, size / 8, INK, 2)
    if motif:
        stamp(pen, motif, pen.area.centre, size / 66)
    piece = pen.finish()
    write(piece, words, pen.area, "white", 36 if size > _LEGIBLE else SMALLEST, face="plain")
    return piece


@lru_cache(maxsize=32)
def _roamer(roamer: Roamer, size: int) -> Image.Image:
    ground, motif, scale = _ROAMERS[roamer]
    pen = Pen(size, size)
    pen.disc(pen.area.centre, size / 2 - 1, ground, "white")
    stamp(pen, motif, pen.area.centre, scale * size / 64)
    return pen.finish()
