"""Draws what lies on and around the boards: the ending, the Harbinger, the Reaper, the Deep Realms and headings."""

from functools import cache

from PIL import Image

from bot.render.picture import motifs
from bot.render.picture.canvas import packed
from bot.render.picture.corner_boards import ARM_HEIGHT, ARM_WIDTH
from bot.render.picture.lettering import drawable, write
from bot.render.picture.motifs import stamp
from bot.render.picture.pen import DARK_GOLD, GOLD, INK, PARCHMENT, Area, Pen
from bot.render.picture.scene import PLAIN_CROWN

CARD_WIDTH, CARD_HEIGHT = 290, 210  # This is the size of the ending card, which is drawn on the Crown's space.

_BETWEEN_CORNERS = 388


def ending(name: str | None) -> Image.Image:
    """`name` is None for a hidden ending, and `PLAIN_CROWN` if the game has no ending card."""
    pen = Pen(CARD_WIDTH, CARD_HEIGHT)
    card, middle = pen.area, pen.area.centre[0]
    if name == PLAIN_CROWN:
        pen.box(card, "#3a1820", 16)
        stamp(pen, motifs.crown, (middle, 56), 2.1)
        words, colour, top = name, GOLD, 100
    elif name is None:
        pen.box(card, "#2c2360", 16, GOLD, 4)
        pen.box(card.inset(11), None, 9, "#6f62b8", 2)
        for x, y, size in ((44, 48, 15), (76, 98, 9), (38, 112, 6), (90, 36, 6)):
            pen.star((x, y), size, "#b9aef0")
            pen.star((CARD_WIDTH - x, y), size, "#b9aef0")
        pen.disc((middle, 78), 48, INK, GOLD)
        words, colour, top = "Hidden ending", PARCHMENT, 126
    else:
        pen.box(card, PARCHMENT, 16, GOLD, 4)
        pen.box(Area(10, 10, card.right - 10, 62), "#6f2528", 9)
        for x in (48, CARD_WIDTH - 48):
            stamp(pen, motifs.crown, (x, 37), 0.8)
        words, colour, top = drawable(name) or "See the card", INK, 68

    piece = pen.finish()
    if name is None:
        write(piece, "?", Area(0, 32, card.right, 124), GOLD, 76)
    elif name != PLAIN_CROWN:
        write(piece, "Ending", Area(0, 10, card.right, 62), PARCHMENT, 36)
    write(piece, words, Area(18, top, card.right - 18, card.bottom - 16), colour, 52, wrap=True)
    return piece


def harbinger(omen: str | None) -> Image.Image:
    pen = Pen(_BETWEEN_CORNERS, ARM_HEIGHT)
    pen.box(pen.area, "#4b1c24", 18, "#e2826a", 4)
    stamp(pen, motifs.hourglass, (50, ARM_HEIGHT / 2), 1.7)
    piece = pen.finish()
    words = Area(92, 12, _BETWEEN_CORNERS - 14, ARM_HEIGHT - 12)
    if name := drawable(omen or ""):
        write(piece, "Harbinger", words._replace(bottom=76), PARCHMENT, 48)
        write(piece, name, words._replace(top=72), GOLD, 38, wrap=True)
    else:
        write(piece, "Harbinger", words, PARCHMENT, 48)
    return piece


@cache
def deep_realms() -> Image.Image:
    """Draws the Deep Realms between two corner boards. The image overlaps both, so that its bridges reach them."""
    reach = 26
    pen = Pen(_BETWEEN_CORNERS + 2 * reach, ARM_HEIGHT)
    cave = pen.area.inset(reach + 8, 0)
    pen.box(pen.area.inset(0, 55), "#96693f", 5, INK, 2)
    for x in range(11, int(pen.area.right), 11):
        pen.line("#5a3b25", 2, (x, 57), (x, ARM_HEIGHT - 57))
    pen.box(cave, "#153f47", 18)
    for number, x in enumerate(range(int(cave.left) + 30, int(cave.right) - 20, 26)):
        long = (34, 18, 27, 14)[number % 4]
        pen.shape("#2f7d80", (x - 12, 2), (x + 12, 2), (x, 6 + long))
        pen.shape("#2f7d80", (x - 12, cave.bottom - 2), (x + 12, cave.bottom - 2), (x, cave.bottom - 48 + long))
    pen.box(cave, None, 18, "#79d5d0", 4)
    piece = pen.finish()
    write(piece, "Deep Realms", cave.inset(14), PARCHMENT, 52)
    return packed(piece)


@cache
def reaper() -> Image.Image:
    pen = Pen(ARM_WIDTH, 190)
    pen.box(pen.area, "#525c6e", 18, "#c3ccd9", 4)
    stamp(pen, motifs.reaper, (ARM_WIDTH / 2, 80), 1.9)
    piece = pen.finish()
    write(piece, "Reaper", Area(6, 138, ARM_WIDTH - 6, 184), PARCHMENT, 35)
    return packed(piece)


@cache
def sky(time: str, width: int) -> Image.Image:
    ground, colour, motif = ("#2c2360", PARCHMENT, motifs.moon) if time == "Night" else ("#a9d8f5", INK, motifs.sun)
    pen = Pen(width, 64)
    pen.box(pen.area, ground, 14)
    for side in (-1, 1):
        stamp(pen, motif, (width / 2 + side * 104, 32))
    piece = pen.finish()
    write(piece, time, pen.area, colour, 46)
    return packed(piece)


@cache
def heading(words: str, width: int, size: int) -> Image.Image:
    pen = Pen(width, round(size * 1.5))
    middle, y = pen.area.centre
    for side in (-1, 1):
        near = middle + side * (len(words) * size * 0.27 + 36)
        pen.line(DARK_GOLD, 2, (near, y), (middle + side * middle, y))
        pen.star((near, y), size / 4, GOLD)
    piece = pen.finish()
    write(piece, words, pen.area, GOLD, size)
    return packed(piece)
