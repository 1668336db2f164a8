"""Lays the pieces of a scene out on the table."""

import io
from functools import cache

from PIL import Image

from bot.render.picture import boards, pieces
from bot.render.picture.boards import ARM_HEIGHT, ARM_WIDTH, CORNER_HEIGHT, CORNER_WIDTH
from bot.render.picture.pen import TABLE, Area, Point
from bot.render.picture.scene import CORNERS, Scene

WIDTH = 1080  # Three times a phone's width.

_MARGIN = 24
_GAP = 8
_TITLE = 112
_BOARD_HEIGHT = 590
_TURN_ORDER = 84
_SEAT_GAP = 12
_SEAT_WIDTH = (WIDTH - 2 * _MARGIN - _SEAT_GAP) // 2


def draw(scene: Scene) -> bytes:
    """The table as a PNG. It blocks, and its fonts are not safe across threads."""
    picture = paint(scene)
    # Flat artwork loses nothing in 256 colours, which pack five times as fast. A sample is enough to choose them.
    sample = picture.resize((picture.width // 4, picture.height // 4), Image.Resampling.NEAREST)
    palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
    png = io.BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(png, "PNG", compress_level=1)
    return png.getvalue()


@cache
def rehearse() -> None:
    """Makes the pieces that every picture shares, so that the first game does not wait for them."""
    for in_play in ((), ("city",), (*CORNERS, "deep-realms", "reaper")):  # The main board's three widths.
        draw(Scene(frozenset(in_play), None, None, (("Player", "Character"),) * 6))


def paint(scene: Scene) -> Image.Image:
    table, board = _layout(scene.in_play)
    seats_top = table.bottom + _TURN_ORDER
    rows = (len(scene.players) + 1) // 2
    height = seats_top + rows * (pieces.SEAT_HEIGHT + _SEAT_GAP) - _SEAT_GAP + _MARGIN
    picture = Image.new("RGB", (WIDTH, int(height)), TABLE)

    def lay(piece: Image.Image, centre: Point) -> None:
        picture.paste(piece, (int(centre[0] - piece.width / 2), int(centre[1] - piece.height / 2)), piece)

    middle = WIDTH / 2
    lay(pieces.heading("Forever Talisman", int(table.width), 60), (middle, _TITLE / 2 + 2))
    lay(boards.main_board(int(board.width), int(board.height)), board.centre)
    lay(pieces.ending(scene.ending), board.centre)
    for corner in CORNERS:
        if corner in scene.in_play:
            right, bottom = boards.sides(corner)
            x = table.right - CORNER_WIDTH / 2 if right else table.left + CORNER_WIDTH / 2
            y = table.bottom - CORNER_HEIGHT / 2 if bottom else table.top + CORNER_HEIGHT / 2
            lay(boards.corner_board(corner), (x, y))
    if "harbinger" in scene.in_play:
        lay(pieces.harbinger(scene.omen), (middle, table.top + ARM_HEIGHT / 2))
    if "deep-realms" in scene.in_play:
        lay(pieces.deep_realms(), (middle, table.bottom - ARM_HEIGHT / 2))
    if "reaper" in scene.in_play:
        x = table.right - ARM_WIDTH / 2 if board.left == table.left else table.left + ARM_WIDTH / 2
        lay(pieces.reaper(), (x, board.centre[1]))

    lay(pieces.heading("Turn order", int(table.width), 38), (middle, table.bottom + _TURN_ORDER / 2 + 2))
    for index, (name, character) in enumerate(scene.players):
        row, column = divmod(index, 2)
        alone = index == len(scene.players) - 1 and not column
        x = middle if alone else middle + (column - 0.5) * (_SEAT_WIDTH + _SEAT_GAP)
        y = seats_top + row * (pieces.SEAT_HEIGHT + _SEAT_GAP) + pieces.SEAT_HEIGHT / 2
        lay(pieces.seat(index + 1, name, character, _SEAT_WIDTH), (x, y))
    return picture


def _layout(in_play: frozenset[str]) -> tuple[Area, Area]:
    """The whole table and the main board, which spreads into any side that has nothing on it."""

    def room(size: int, *things: str) -> int:
        return 0 if in_play.isdisjoint(things) else size + _GAP

    left = room(ARM_WIDTH, "woodland", "dungeon")
    # The Reaper stands on the left if there is a strip there anyway.
    right = room(ARM_WIDTH, "highland", "city") or (0 if left else room(ARM_WIDTH, "reaper"))
    above = room(ARM_HEIGHT, "woodland", "highland", "harbinger")
    below = room(ARM_HEIGHT, "dungeon", "city", "deep-realms")
    table = Area(_MARGIN, _TITLE, WIDTH - _MARGIN, _TITLE + above + _BOARD_HEIGHT + below)
    return table, Area(table.left + left, table.top + above, table.right - right, table.bottom - below)
