"""Draws each space of the main board, with its colour, its icon and its name."""

from functools import cache

from PIL import Image

from bot.catalogue.load import catalogue
from bot.render.picture import motifs
from bot.render.picture.canvas import packed
from bot.render.picture.lettering import SMALLEST, width_of, write
from bot.render.picture.motifs import LAMP, STONE, WOOD, Motif, stamp
from bot.render.picture.pen import DARK_GOLD, INK, PARCHMENT, Area, Pen

_LINE = 33
_ABOVE_NAME = 8


@cache
def named_tile(space: str, width: int, height: int, dark: bool) -> Image.Image:
    pen, below = _ground(space, width, height), below_name(space, Area(0, 0, width, height))
    stamp(pen, _LOOKS[space][1], below.centre, min(1.2, below.height / 70))
    piece = pen.finish()
    words = Area(2, _ABOVE_NAME - 2, width - 2, below.top + 2)
    write(piece, name(space), words, PARCHMENT if dark else INK, SMALLEST + 2, wrap=True)
    return packed(piece)


def below_name(space: str, tile: Area) -> Area:
    lines = 1 if width_of(name(space)) <= tile.width - 4 else 2
    return tile._replace(top=tile.top + _ABOVE_NAME + lines * _LINE)


@cache
def motif_tile(space: str, width: int, height: int) -> Image.Image:
    pen = _ground(space, width, height)
    stamp(pen, _LOOKS[space][1], pen.area.centre, min(1, width / 76, height / 62))
    return packed(pen.finish())


@cache
def corner_tile(space: str, width: int, height: int) -> Image.Image:
    """Draws a corner space with only its name, so that players can tell which way round the board lies."""
    piece = _ground(space, width, height).finish()
    write(piece, name(space), Area(3, 3, width - 3, height - 3), INK, SMALLEST + 2)
    return packed(piece)


def colour(space: str) -> str:
    return _LOOKS[space][0]


def _ground(space: str, width: int, height: int) -> Pen:
    pen = Pen(width, height)
    pen.box(pen.area.inset(2), colour(space), 7)
    return pen


def name(space: str) -> str:
    return catalogue().board.spaces[space].name


def _village(pen: Pen) -> None:
    for x, y, scale in ((-18, 3, 0.8), (14, 0, 1)):
        stamp(pen, _cottage, (x, y), scale)


def _cottage(pen: Pen) -> None:
    pen.box((-19, -4, 19, 24), WOOD)
    motifs.house(pen)


def _chapel(pen: Pen) -> None:
    pen.shape("#8d9db8", (0, -14), (21, 4), (17, 4), (17, 25), (-17, 25), (-17, 4), (-21, 4))
    pen.box((-5, 9, 5, 25), WOOD)
    pen.box((-2, -28, 2, -12), DARK_GOLD)
    pen.box((-7, -24, 7, -20), DARK_GOLD)


def _city(pen: Pen) -> None:
    for left, top, wall in ((-28, -2, "#c98f4e"), (-9, -13, "#a3502f"), (10, 3, "#c98f4e")):
        pen.box((left, top, left + 18, 24), wall)
        pen.shape("#6e2a26", (left + 9, top - 14), (left + 20, top), (left - 2, top))
        pen.box((left + 6, top + 5, left + 12, top + 13), LAMP)


def _castle(pen: Pen) -> None:
    pen.box((-20, -4, 20, 24), "#8b8d98")
    for left in (-29, 13):
        pen.box((left, -10, left + 16, 24), "#6c6f7e")
        pen.shape("#a3402f", (left + 8, -27), (left + 19, -10), (left - 3, -10))
    pen.box((-6, 7, 6, 24), INK)


def _tankard(pen: Pen) -> None:
    pen.box((4, -8, 25, 15), None, 8, WOOD, 4.5)
    pen.box((-19, -14, 11, 24), "#c98a2b", 4, WOOD, 2.5)
    for x in (-14, -4, 6):
        pen.disc((x, -16), 8, "#e0cfa4")


def _portal(pen: Pen) -> None:
    for half, colour in ((22, "#55456f"), (15, "#9b6be0"), (8, "#eadcff")):
        pen.disc((0, -3), half, colour)
        pen.box((-half, -3, half, 25), colour)


def _helm(pen: Pen) -> None:
    pen.shape("#b8302f", (0, -16), (4, -28), (22, -24), (10, -19))
    pen.box((-17, -19, 17, 24), INK, 11)
    pen.box((-12, -4, 12, 1), STONE)
    pen.box((-2, -4, 2, 17), STONE)


def _valley(pen: Pen) -> None:
    pen.disc((0, -8), 12, LAMP)
    pen.shape("#6d8a45", (30, -20), (30, 22), (-8, 22))
    pen.shape("#557839", (-30, -20), (10, 22), (-30, 22))


def _dead_tree(pen: Pen) -> None:
    pen.shape("#3a2d44", (-2, -22), (2, -22), (6, 25), (-6, 25))
    pen.line("#3a2d44", 4, (0, 9), (-16, -3), (-20, -17))
    pen.line("#3a2d44", 4, (0, 2), (14, -8), (17, -22))


def _runestone(pen: Pen) -> None:
    pen.shape("#6c6f7e", (-19, 24), (-15, -16), (0, -25), (15, -18), (19, 24))
    pen.line("#bff3ff", 3, (-5, 16), (-5, -14), (7, -6), (-5, 2), (7, 15))


def _chasm(pen: Pen) -> None:
    pen.shape(INK, (-6, -25), (8, -13), (3, -5), (18, 8), (6, 26), (3, 12), (-15, -1), (-7, -10))


def _cave(pen: Pen) -> None:
    pen.shape("#6a665c", (-30, 23), (-22, -8), (-4, -23), (18, -14), (30, 23))
    pen.disc((0, 6), 14, INK)
    pen.box((-14, 6, 14, 23), INK)
    pen.star((0, 9), 9, "#8fe0a0")


def _dunes(pen: Pen) -> None:
    pen.disc((14, -14), 10, "#e2623a")
    pen.shape("#c08a3e", (-8, 22), (14, 2), (30, 22))
    pen.shape("#a8732f", (-30, 22), (-10, -4), (16, 22))


def _palm(pen: Pen) -> None:
    pen.box((-28, 13, 28, 25), "#3f8fc4", 6)
    pen.line(WOOD, 4, (-5, 16), (-4, 0), (0, -14))
    for x, y in ((-22, -4), (-17, -24), (17, -24), (22, -4)):
        pen.shape("#27633d", (0, -14), (x * 0.7, y - 11 if y > -14 else y + 8), (x, y))


def _temple(pen: Pen) -> None:
    pen.shape("#8a6a3c", (0, -25), (28, -9), (-28, -9))
    for x in (-19, -6.5, 6.5, 19):
        pen.box((x - 3.5, -9, x + 3.5, 18), "#fffaf0")
    pen.box((-28, 18, 28, 24), "#8a6a3c")


def _pickaxe(pen: Pen) -> None:
    pen.line("#c99a62", 5, (-18, 23), (11, -14))
    pen.shape(STONE, (-16, -22), (2, -23), (15, -18), (23, -5), (26, 12), (16, -5), (8, -12), (-1, -17))


def _bat(pen: Pen) -> None:
    for side in (-1, 1):
        wing = ((0, -8), (5, -17), (7, -6), (18, -16), (31, 4), (21, 0), (16, 10), (9, 6), (0, 19))
        pen.shape(INK, *((side * x, y) for x, y in wing))
        pen.disc((side * 3, -3), 1.7, LAMP)


def _pit(pen: Pen) -> None:
    pen.box((-27, 9, 27, 25), INK, 8)
    stamp(pen, motifs.flame, (0, -2), 0.9)


def _fires(pen: Pen) -> None:
    for x, y, scale in ((-19, 6, 0.7), (19, 6, 0.7), (0, 0, 1)):
        stamp(pen, motifs.flame, (x, y), scale)


def _die(pen: Pen) -> None:
    pen.box((-20, -20, 20, 20), PARCHMENT, 7)
    for pip in ((-10, -10), (10, -10), (0, 0), (-10, 10), (10, 10)):
        pen.disc(pip, 4, INK)


_LOOKS: dict[str, tuple[str, Motif]] = {
    "village": (PARCHMENT, _village),
    "chapel": (PARCHMENT, _chapel),
    "city": (PARCHMENT, _city),
    "tavern": (PARCHMENT, _tankard),
    "fields": ("#d9bd66", motifs.wheat),
    "plains": ("#a8c070", motifs.grass),
    "woods": ("#7fb572", motifs.woods),
    "forest": ("#62a868", motifs.woods),
    "hills": ("#b5b972", motifs.hills),
    "graveyard": ("#9aa693", motifs.graves),
    "sentinel": ("#9fa692", motifs.tower),
    "crags": ("#b3b4a8", motifs.peak),
    "ruins": ("#aea891", motifs.ruins),
    "portal-of-power": ("#c9b0ea", _portal),
    "black-knight": ("#cf9f68", _helm),
    "hidden-valley": ("#c6cc8a", _valley),
    "cursed-glade": ("#b3a0b0", _dead_tree),
    "runes": ("#dcae68", _runestone),
    "chasm": ("#c9955a", _chasm),
    "warlocks-cave": ("#cf9f68", _cave),
    "desert": ("#ecc880", _dunes),
    "oasis": ("#a9d3b0", _palm),
    "temple": ("#dcbf94", _temple),
    "castle": ("#cfb79a", _castle),
    "plain-of-peril": ("#6f2528", motifs.skull),
    "mines": ("#8f3429", _pickaxe),
    "vampires-tower": ("#7c2c3c", _bat),
    "pits": ("#8f3429", _pit),
    "valley-of-fire": ("#6f2528", _fires),
    "werewolf-den": ("#8f3429", motifs.wolf),
    "death": ("#6f2528", _die),
    "crypt": ("#8f3429", motifs.gate),
    "crown-of-command": ("#3a1820", motifs.crown),
}
