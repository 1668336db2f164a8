"""Draws each corner board, such as the Dungeon: as scenery for the setup picture, or as a name tile during play."""

from functools import cache
from itertools import cycle
from typing import NamedTuple

from PIL import Image

from bot.catalogue.load import catalogue
from bot.render.picture import motifs
from bot.render.picture.canvas import packed
from bot.render.picture.lettering import write
from bot.render.picture.motifs import Motif, stamp
from bot.render.picture.pen import PARCHMENT, Area, Pen
from bot.render.picture.scene import CORNERS

# A corner board is L-shaped, and fits around one corner of the main board.
CORNER_WIDTH, CORNER_HEIGHT = 310, 340
ARM_WIDTH, ARM_HEIGHT = 140, 150
TITLE_WIDTH, TITLE_HEIGHT = 184, 124


class Look(NamedTuple):
    ground: str
    edge: str
    skyline: tuple[Motif, ...]
    arm: tuple[Motif, Motif]


LOOKS = {
    "woodland": Look("#2f6f4a", "#8fd19a", (motifs.oak, motifs.pine), (motifs.toadstool, motifs.oak)),
    "highland": Look("#34527e", "#a9c8f0", (motifs.peak,), (motifs.peak, motifs.pine)),
    "city": Look("#a3502f", "#f4b98a", (motifs.house, motifs.tower), (motifs.tower, motifs.house)),
    "dungeon": Look("#4a4160", "#b7a9dc", (motifs.torch, motifs.gate), (motifs.skull, motifs.chest)),
    "deep-realms": Look("#153f47", "#79d5d0", (), (motifs.torch, motifs.gate)),
}


def sides(board: str) -> tuple[bool, bool]:
    """Returns whether this corner board lies on the right, and whether it lies at the bottom."""
    place = list(CORNERS).index(board)
    return place in (1, 2), place in (2, 3)


@cache
def corner_board(board: str) -> Image.Image:
    look = LOOKS[board]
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
    return packed(piece)


@cache
def title(board: str) -> Image.Image:
    corner = catalogue().board.corners[board]
    pen = Pen(TITLE_WIDTH, TITLE_HEIGHT)
    stamp(pen, LOOKS[board].arm[0], (TITLE_WIDTH / 2, 28), 0.75)
    piece = pen.finish()
    words = Area(4, 48, TITLE_WIDTH - 4, TITLE_HEIGHT - 2)
    if corner.entrance:
        write(piece, corner.name, words._replace(bottom=88), PARCHMENT, 36)
        write(piece, f"via {catalogue().board.spaces[corner.entrance].name}", words._replace(top=82), PARCHMENT, 30)
    else:
        write(piece, corner.name, words._replace(top=44, bottom=116), PARCHMENT, 32, wrap=True)
    return packed(piece)
