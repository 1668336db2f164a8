"""Draws the icons for places and figures. Each is centred on (0, 0) and is about 50 pixels across."""

from collections.abc import Callable

from bot.render.picture.pen import DARK_GOLD, GOLD, INK, PARCHMENT, Pen, Point

Motif = Callable[[Pen], None]

WOOD = "#5a3b25"
STONE = "#b9b6b0"
LAMP = "#ffd977"


def stamp(pen: Pen, motif: Motif, centre: Point, scale: float = 1) -> None:
    with pen.at(centre, scale):
        motif(pen)


def pine(pen: Pen) -> None:
    pen.box((-3, 14, 3, 26), WOOD)
    for top, half in ((-6, 19), (-16, 15), (-26, 11)):
        pen.shape("#173f2b", (0, top), (half, top + 23), (-half, top + 23))
        pen.shape("#27633d", (0, top), (0, top + 23), (-half, top + 23))


def woods(pen: Pen) -> None:
    for x, y, scale in ((-23, 3, 0.8), (23, 3, 0.8), (0, 0, 1)):
        stamp(pen, pine, (x, y), scale)


def oak(pen: Pen) -> None:
    pen.shape(WOOD, (-3, 0), (3, 0), (5, 26), (-5, 26))
    for x, y, radius, green in ((11, 0, 13, "#4f9c55"), (-11, 0, 13, "#68b562"), (0, -12, 15, "#82c96f")):
        pen.disc((x, y), radius, green)


def toadstool(pen: Pen) -> None:
    pen.box((-6, -2, 6, 22), PARCHMENT, 4)
    pen.shape("#d9534a", (-23, 3), (-19, -10), (-8, -19), (8, -19), (19, -10), (23, 3))
    for spot in ((-11, -5), (1, -11), (11, -3)):
        pen.disc(spot, 3.5, PARCHMENT)


def peak(pen: Pen) -> None:
    pen.shape("#56657f", (0, -24), (29, 22), (-29, 22))
    pen.shape("#8d9db8", (0, -24), (-6, 22), (-29, 22))
    pen.shape("#f2f6fb", (0, -24), (11, -6), (4, -10), (-2, -3), (-6, -10), (-11, -6))


def hills(pen: Pen) -> None:
    for x, rise, green in ((14, 22, "#6d8a45"), (-12, 32, "#557839")):
        pen.shape(green, *((x + step * 3, 17 - rise * (1 - (step / 9) ** 2)) for step in range(-9, 10)))


def wheat(pen: Pen) -> None:
    for x in (-18, 0, 18):
        pen.line("#96732b", 2.5, (x, 20), (x, -18))
        for y in (-12, -3, 6):
            pen.line("#96732b", 3, (x - 6, y - 6), (x, y), (x + 6, y - 6))


def grass(pen: Pen) -> None:
    for x, y in ((-18, 2), (16, 15)):
        for lean, tall in ((-9, 12), (0, 18), (9, 12)):
            pen.line("#62853f", 3, (x + lean / 3, y), (x + lean, y - tall))


def graves(pen: Pen) -> None:
    pen.box((-25, -12, -3, 20), "#dad8d2", 9)
    pen.box((12, -20, 19, 20), "#dad8d2")
    pen.box((4, -10, 27, -3), "#dad8d2")
    pen.box((-30, 15, 30, 21), "#4d5648", 3)


def ruins(pen: Pen) -> None:
    for x, top in ((-19, -20), (0, -2), (19, -12)):
        pen.shape("#e3ded2", (x - 6, top), (x + 6, top + 6), (x + 6, 18), (x - 6, 18))
    pen.box((-30, 16, 30, 22), "#6a665c", 2)


def house(pen: Pen) -> None:
    pen.box((-17, -4, 17, 22), PARCHMENT)
    pen.shape("#6e2a26", (0, -24), (24, -2), (-24, -2))
    pen.box((-11, 6, -2, 22), WOOD)
    pen.box((4, 5, 12, 13), DARK_GOLD)


def tower(pen: Pen) -> None:
    pen.box((-12, -18, 12, 26), "#e2d6bd")
    pen.box((-16, -20, 16, -11), PARCHMENT)
    for x in (-16, -4, 8):
        pen.box((x, -27, x + 8, -18), PARCHMENT)
    pen.box((-3, -5, 3, 5), INK, 3)
    pen.box((-5, 13, 5, 26), WOOD)


def bridge(pen: Pen) -> None:
    pen.box((-17, -17, 17, 17), "#96693f", 3, INK, 2)
    for y in (-8, 0, 8):
        pen.line(WOOD, 2, (-15, y), (15, y))


def gate(pen: Pen) -> None:
    pen.disc((0, -4), 22, STONE)
    pen.box((-22, -4, 22, 24), STONE)
    pen.disc((0, -4), 16, INK)
    pen.box((-16, -4, 16, 24), INK)
    for x, top in ((-8, -18), (0, -20), (8, -18)):
        pen.line("#7d7890", 2, (x, top), (x, 18))
    for y in (-6, 7):
        pen.line("#7d7890", 2, (-16, y), (16, y))


def flame(pen: Pen) -> None:
    outline = ((2, -24), (8, -8), (13, -13), (17, 5), (11, 18), (0, 22), (-12, 17), (-17, 4), (-8, -9))
    pen.shape("#f0772b", *outline)
    pen.shape(LAMP, *((x / 2, y / 2 + 9) for x, y in outline))


def torch(pen: Pen) -> None:
    pen.shape("#96693f", (-5, 0), (5, 0), (2, 28), (-2, 28))
    stamp(pen, flame, (0, -13), 0.65)
    pen.box((-8, -1, 8, 4), STONE, 2)


def chest(pen: Pen) -> None:
    pen.box((-23, -16, 23, 18), "#84532c", 6, GOLD, 2.5)
    pen.line(GOLD, 2.5, (-22, -2), (22, -2))
    pen.box((-4, -6, 4, 6), GOLD, 2)


def skull(pen: Pen) -> None:
    pen.disc((0, -4), 18, PARCHMENT)
    pen.box((-10, 6, 10, 21), PARCHMENT, 3)
    for x in (-7, 7):
        pen.disc((x, -3), 5, INK)
        pen.line(INK, 1.5, (x / 2, 14), (x / 2, 21))
    pen.shape(INK, (0, 3), (3, 9), (-3, 9))


def crown(pen: Pen) -> None:
    tips = ((-26, -11), (0, -19), (26, -11))
    pen.shape(GOLD, (-21, 14), tips[0], (-11, 1), tips[1], (11, 1), tips[2], (21, 14))
    pen.box((-22, 12, 22, 20), DARK_GOLD, 2)
    for tip in tips:
        pen.disc(tip, 3.5, GOLD)
    pen.star((0, 4), 6, "#b8302f", waist=0.6)


def hourglass(pen: Pen) -> None:
    side = ((14, -22), (12, -11), (2, 0), (12, 11), (14, 22))
    pen.shape("#c9d6e6", *side, *((-x, -y) for x, y in side))
    pen.shape("#e2623a", (-9, -11), (9, -11), (0, 0))
    pen.shape("#e2623a", (0, 9), (13, 22), (-13, 22))
    for y in (-26, 21):
        pen.box((-18, y, 18, y + 5), GOLD, 2)


def reaper(pen: Pen) -> None:
    pen.line("#a9825a", 2, (17, -30), (17, 30))
    pen.shape("#dfe6ee", (18, -31), (4, -34), (-9, -31), (-19, -23), (-6, -27), (6, -28), (18, -25))
    pen.shape(INK, (-4, -22), (5, -15), (6, -5), (17, 1), (17, 8), (9, 7), (13, 30), (6, 27), (0, 31),
              (-7, 27), (-19, 31), (-15, -2), (-13, -14))  # fmt: skip
    stamp(pen, skull, (-4, -10), 0.34)
    pen.disc((17, 3), 2.5, PARCHMENT)


def wolf(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape(STONE, *((side * x, y) for x, y in ((0, -13), (8, -13), (19, -26), (23, 3), (6, 24), (0, 24))))
        pen.shape(INK, (side * 4, 3), (side * 14, -4), (side * 12, 4))
    pen.disc((0, 18), 4.5, INK)


def scroll(pen: Pen) -> None:
    for y, right in ((-15, 18), (-5, 18), (5, 18), (15, 4)):
        pen.line(INK, 4, (-18, y), (right, y))


def sun(pen: Pen) -> None:
    pen.star((0, 0), 27, "#e2623a", rays=10, waist=0.65)
    pen.disc((0, 0), 15, LAMP)


def moon(pen: Pen) -> None:
    pen.disc((0, 0), 22, PARCHMENT)
    for x, y, radius in ((-8, -7, 5), (8, 2, 4), (-3, 11, 3)):
        pen.disc((x, y), radius, STONE)


def toad(pen: Pen) -> None:
    """Draws the Toad. Its chin is left blank, because the player's number is written there."""
    for x in (-14, 14):
        pen.disc((x, -17), 11, INK)
    pen.disc((0, 2), 25, INK)
    pen.disc((0, 2), 22, "#5fae3c")
    for x in (-14, 14):
        pen.disc((x, -17), 9, "#5fae3c")
        pen.disc((x, -18), 6, "white")
        pen.disc((x, -18), 3, INK)
