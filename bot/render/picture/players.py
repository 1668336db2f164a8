"""Draws each player's numbered token and name plate. In this module, a "seat" is a name plate below the board."""

from collections.abc import Iterator
from functools import cache

from PIL import Image

from bot.render.picture import motifs
from bot.render.picture.canvas import WIDTH, Placed, packed
from bot.render.picture.lettering import drawable, write
from bot.render.picture.motifs import stamp
from bot.render.picture.pen import GOLD, INK, PARCHMENT, Area, Pen
from bot.render.picture.scene import Figure, Scene

_COLOURS = ("#f08a7a", "#7fb8f0", "#8fd19a", "#d3a6ee", "#f4b06a", "#79d5d0")
_TURN = "#ffe14d"
_GREY = "#8a90a3"
_SEAT_HEIGHT = 108
_SEAT_GAP = 12
_NOTE_WIDTH = 136


def seats(scene: Scene, top: float, width: float) -> Iterator[Placed]:
    seat_width = int(width - _SEAT_GAP) // 2
    for index, (name, character) in enumerate(scene.players):
        row, column = divmod(index, 2)
        alone = index == len(scene.players) - 1 and not column
        x = WIDTH / 2 + (0 if alone else (column - 0.5) * (seat_width + _SEAT_GAP))
        y = top + row * (_SEAT_HEIGHT + _SEAT_GAP) + _SEAT_HEIGHT / 2
        figure = scene.figures[index] if scene.figures else None
        yield Placed(_seat(index + 1, name, character, figure, seat_width), (x, y))


def turn_frame(area: Area) -> Placed:
    pen = Pen(int(area.width) + 8, int(area.height) + 8)
    pen.box(pen.area, None, 13, INK, 9)
    pen.box(pen.area.inset(1), None, 12, _TURN, 6)
    return Placed(pen.finish(), area.centre)


def token(number: int, figure: Figure, size: int) -> Image.Image:
    pen = Pen(size, size)
    centre, radius = pen.area.centre, size / 2 - 1
    digit = pen.area
    if figure.toad:
        stamp(pen, motifs.toad, centre, size / 57)
        pen.disc((centre[0], size * 0.64), radius * 0.56, _colour(number, figure))
        digit = digit._replace(top=size * 0.28)
    else:
        # A token has a dark ring and a light one, so that it shows on any background.
        pen.disc(centre, radius, INK)
        pen.disc(centre, radius * 0.9, _TURN if figure.has_turn else "white")
        pen.disc(centre, radius * 0.78, _colour(number, figure))
    piece = pen.finish()
    write(piece, str(number), digit, INK, int(size * (0.5 if figure.toad else 0.62)), face="plain")
    return piece


def _seat(number: int, name: str, character: str, figure: Figure | None, width: int) -> Image.Image:
    note = _note(figure) if figure else ""
    piece = _empty_seat(width, figure.has_turn if figure else number == 1).convert("RGBA")
    figure = figure or Figure(None)
    piece.alpha_composite(token(number, figure, 80), (12, (_SEAT_HEIGHT - 80) // 2))

    words = Area(100, 8, width - 14, _SEAT_HEIGHT - 8)
    first = words._replace(bottom=58, right=words.right - (_NOTE_WIDTH if note else 0))
    name, character = drawable(name), drawable(character)
    colour = _colour(number, figure)
    if name:
        write(piece, name, first, _GREY if figure.out else PARCHMENT, 40, face="plain", left=True)
        unwritten = "" if figure.out else "See their card"
        write(piece, character or unwritten, words._replace(top=54), colour, 38, left=True)
    else:  # When the fonts cannot draw the player's name, only the character's name is shown.
        whole = first._replace(bottom=words.bottom)
        write(piece, character or f"Player {number}", whole, colour, 44, left=True, wrap=True)
    write(piece, note, first._replace(left=first.right, right=words.right), GOLD, 32)
    return piece


def _note(figure: Figure) -> str:
    """A player's name plate has room for one note, so the most important one is chosen."""
    if figure.out:
        return "Out"
    if figure.place is None:
        return "No place"
    if figure.has_turn:
        return "To play"
    return "Toad" if figure.toad else ""


@cache
def _empty_seat(width: int, has_turn: bool) -> Image.Image:
    pen = Pen(width, _SEAT_HEIGHT)
    pen.box(pen.area, "#262c40", 18, GOLD if has_turn else "#3b4360", 5 if has_turn else 3)
    return packed(pen.finish())


def _colour(number: int, figure: Figure) -> str:
    return _GREY if figure.out else _COLOURS[(number - 1) % len(_COLOURS)]
