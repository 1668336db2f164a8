"""The main board and the corner boards, as simple maps. Each is drawn once and kept."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from typing import NamedTuple

from PIL import Image

from bot.render.picture import motifs
from bot.render.picture.lettering import write
from bot.render.picture.motifs import Motif, stamp
from bot.render.picture.pen import DARK_GOLD, INK, PARCHMENT, Area, Pen
from bot.render.picture.scene import CORNERS

# A corner board is an L that wraps a corner of the main board.
CORNER_WIDTH, CORNER_HEIGHT = 310, 340
ARM_WIDTH, ARM_HEIGHT = 140, 150
CARD_WIDTH, CARD_HEIGHT = 330, 214  # The ending, on the Crown.

_FIELDS = ("#d9bd66", motifs.wheat)
_PLAINS = ("#a8c070", motifs.grass)
_WOODS = ("#6ba35e", motifs.woods)
_HILLS = ("#b5b972", motifs.hills)
# The Outer Region between its corners, clockwise. It is scenery, so only the corners are named.
_SIDES: tuple[tuple[tuple[str, Motif], ...], ...] = (
    (_FIELDS, ("#838f7c", motifs.graves), _WOODS, ("#8d9480", motifs.tower), _HILLS),
    (_FIELDS, ("#b3b4a8", motifs.peak), _PLAINS, _WOODS, _FIELDS),
    (_FIELDS, _HILLS, _PLAINS, _WOODS, _PLAINS),
    (_FIELDS, ("#a39d86", motifs.ruins), _PLAINS, ("#559150", motifs.woods), _FIELDS),
)
_SENTINEL = 4


class _Look(NamedTuple):
    ground: str
    edge: str
    skyline: tuple[Motif, ...]
    arm: tuple[Motif, Motif]


_LOOKS = {
    "woodland": _Look("#2f6f4a", "#8fd19a", (motifs.oak, motifs.pine), (motifs.toadstool, motifs.oak)),
    "highland": _Look("#34527e", "#a9c8f0", (motifs.peak,), (motifs.peak, motifs.pine)),
    "city": _Look("#a3502f", "#f4b98a", (motifs.house, motifs.tower), (motifs.tower, motifs.house)),
    "dungeon": _Look("#4a4160", "#b7a9dc", (motifs.torch, motifs.gate), (motifs.skull, motifs.chest)),
}


@cache
def main_board(width: int, height: int) -> Image.Image:
    pen = Pen(width, height)
    pen.box(pen.area, INK, 16, DARK_GOLD, 4)
    outer = pen.area.inset(9)
    river = outer.inset(122, 78)
    spaces = list(_ring(outer, river, 5))
    for number, space in enumerate(spaces):
        side, place = divmod(number, 6)
        if not place:
            pen.box(space.inset(2), PARCHMENT, 7)
            continue
        ground, motif = _SIDES[side][place - 1]
        pen.box(space.inset(2), ground, 7)
        stamp(pen, motif, space.centre)

    pen.box(river.inset(2), "#3f8fc4", 10)
    middle = river.inset(16)
    inner = middle.inset(middle.width * 0.09, middle.height * 0.105)
    pen.box(middle, INK, 9)
    for space, sand in zip(_ring(middle.inset(2), inner, 3), cycle(("#c98f4e", "#dcae68")), strict=False):
        pen.box(space.inset(2), sand, 5)
    stamp(pen, motifs.bridge, (spaces[_SENTINEL].centre[0], river.top + 11))
    heart = inner.inset(inner.width * 0.08, inner.height * 0.12)
    for space, ember in zip(_ring(inner, heart, 1), cycle(("#6f2528", "#8f3429")), strict=False):
        pen.box(space.inset(2), ember, 4)
    pen.box(heart.inset(2), "#3a1820", 4)
    if (spare := (heart.width - CARD_WIDTH) / 2) > 40:
        for x in (heart.left + spare / 2 + 2, heart.right - spare / 2 - 2):
            stamp(pen, motifs.torch, (x, heart.centre[1]), min(spare / 36, 2.4))

    board = pen.finish()
    for corner, space in zip(CORNERS.values(), spaces[::6], strict=True):
        write(board, corner, space.inset(5), INK, 32)
    return board


def _ring(outside: Area, inside: Area, between: int) -> Iterator[Area]:
    """A Region's spaces, clockwise from its top left corner, with so many between each pair of corners."""
    steps = range(between + 1)
    xs = [outside.left, *(inside.left + inside.width * n / between for n in steps), outside.right]
    ys = [outside.top, *(inside.top + inside.height * n / between for n in steps), outside.bottom]
    last = between + 1
    for column, row in (
        *((n, 0) for n in steps),
        *((last, n) for n in steps),
        *((last - n, last) for n in steps),
        *((0, last - n) for n in steps),
    ):
        yield Area(xs[column], ys[row], xs[column + 1], ys[row + 1])


def sides(board: str) -> tuple[bool, bool]:
    """Whether a corner board lies on the right, and whether at the bottom."""
    place = list(CORNERS).index(board)
    return place in (1, 2), place in (2, 3)


@cache
def corner_board(board: str) -> Image.Image:
    look = _LOOKS[board]
    right, bottom = sides(board)
    pen = Pen(CORNER_WIDTH, CORNER_HEIGHT)
    left, top = right * (CORNER_WIDTH - ARM_WIDTH), bottom * (CORNER_HEIGHT - ARM_HEIGHT)
    across = Area(0, top, CORNER_WIDTH, top + ARM_HEIGHT)
    down = Area(left, 0, left + ARM_WIDTH, CORNER_HEIGHT)
    for inset, colour in ((0, look.edge), (4, look.ground)):
        for arm in (across, down):
            pen.box(arm.inset(inset), colour, 18 - inset)

    for step, motif in zip(range(-2, 3), cycle(look.skyline), strict=False):
        stamp(pen, motif, (across.centre[0] + 54 * step, top + 50), 0.9 if step % 2 else 1.05)
    for step, motif in enumerate(look.arm):
        stamp(pen, motif, (down.centre[0], (56 if bottom else ARM_HEIGHT + 42) + 88 * step), 1.4)

    piece = pen.finish()
    write(piece, board.title(), Area(12, top + 80, CORNER_WIDTH - 12, top + 142), PARCHMENT, 52)
    return piece
