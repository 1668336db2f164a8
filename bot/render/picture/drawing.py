"""Lays a scene out: the table to set up, or the board in play."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bot.render.picture import corner_boards, main_board, pieces, players, spaces
from bot.render.picture.canvas import WIDTH, Canvas, Placed
from bot.render.picture.corner_boards import (
    ARM_HEIGHT,
    ARM_WIDTH,
    CORNER_HEIGHT,
    CORNER_WIDTH,
    STRIP_HEIGHT,
    STRIP_NAME_WIDTH,
    STRIP_WIDTH,
)
from bot.render.picture.pen import Area
from bot.render.picture.scene import CORNERS, Figure, Scene, corner_boards_in, space_at

_MIDDLE = WIDTH / 2
_GAP = 8

_SETUP_MARGIN = 24
_SETUP_BOARD_HEIGHT = 590
_TITLE = 112
_TURN_ORDER = 84

_PLAY_MARGIN = 12
_PLAY_BOARD_HEIGHT = 1112


def draw(scene: Scene) -> bytes:
    """The scene as a PNG. It blocks, and its fonts are not safe across threads."""
    return compose(scene).png()


@cache
def draw_shared_pieces() -> None:
    """A warm-up: they are cached, so the first game does not wait for them."""
    scene = Scene(frozenset(), None, None, (("Player", "Character"),) * 2)
    for in_play in ((), ("city",), (*CORNERS, "deep-realms", "reaper")):  # The main board's three widths.
        scene = replace(scene, in_play=frozenset(in_play))
        compose(scene)
    draw(replace(scene, figures=(Figure("outer", has_turn=True), Figure("outer"))))


def compose(scene: Scene) -> Canvas:
    return _in_play(scene) if scene.figures else _set_up(scene)


def _set_up(scene: Scene) -> Canvas:
    table, board = _table_and_board(scene.in_play)
    seats_top = table.bottom + _TURN_ORDER
    placed = (
        Placed(pieces.heading("Forever Talisman", int(table.width), 60), (_MIDDLE, _TITLE / 2 + 2)),
        *main_board.overview(board),
        Placed(pieces.ending(scene.ending), board.centre),
        *_round_the_board(scene, table, board),
        Placed(pieces.heading("Turn order", int(table.width), 38), (_MIDDLE, table.bottom + _TURN_ORDER / 2 + 2)),
        *players.seats(scene, seats_top, table.width),
    )
    return Canvas(seats_top + players.seats_height(scene) + _SETUP_MARGIN, placed)


def _table_and_board(in_play: frozenset[str]) -> tuple[Area, Area]:
    """The main board spreads into any side of the table that has nothing on it."""

    def room(size: int, *things: str) -> int:
        return 0 if in_play.isdisjoint(things) else size + _GAP

    left = room(ARM_WIDTH, "woodland", "dungeon")
    # The Reaper stands on the left if there is a strip there anyway.
    right = room(ARM_WIDTH, "highland", "city") or (0 if left else room(ARM_WIDTH, "reaper"))
    above = room(ARM_HEIGHT, "woodland", "highland", "harbinger")
    below = room(ARM_HEIGHT, "dungeon", "city", "deep-realms")
    table = Area(_SETUP_MARGIN, _TITLE, WIDTH - _SETUP_MARGIN, _TITLE + above + _SETUP_BOARD_HEIGHT + below)
    return table, Area(table.left + left, table.top + above, table.right - right, table.bottom - below)


def _round_the_board(scene: Scene, table: Area, board: Area) -> Iterator[Placed]:
    for corner in corner_boards_in(scene):
        yield Placed(corner_boards.corner_board(corner), _corner(table, corner, CORNER_WIDTH, CORNER_HEIGHT).centre)
    if "harbinger" in scene.in_play:
        yield Placed(pieces.harbinger(scene.omen), (_MIDDLE, table.top + ARM_HEIGHT / 2))
    if "deep-realms" in scene.in_play:
        yield Placed(pieces.deep_realms(), (_MIDDLE, table.bottom - ARM_HEIGHT / 2))
    if "reaper" in scene.in_play:
        x = table.right - ARM_WIDTH / 2 if board.left == table.left else table.left + ARM_WIDTH / 2
        yield Placed(pieces.reaper(), (x, board.centre[1]))


def _in_play(scene: Scene) -> Canvas:
    """The main board takes the whole width, so that its names can be read on a phone."""
    corners = corner_boards_in(scene)
    at_bottom = {corner_boards.sides(corner)[1] for corner in corners}
    above, below = (STRIP_HEIGHT + _GAP if bottom in at_bottom else 0 for bottom in (False, True))
    table = Area(_PLAY_MARGIN, _PLAY_MARGIN, WIDTH - _PLAY_MARGIN, _PLAY_MARGIN + above + _PLAY_BOARD_HEIGHT + below)
    layout = main_board.named_layout(table._replace(top=table.top + above, bottom=table.bottom - below))
    strips = {corner: _corner(table, corner, STRIP_WIDTH, STRIP_HEIGHT) for corner in corners}
    seats_top = table.bottom + 2 * _GAP
    placed = (
        *main_board.named(layout),
        *(Placed(corner_boards.strip(corner), strip.centre) for corner, strip in strips.items()),
        *_figures(scene, layout, strips),
        *main_board.crossings(layout),
        *players.seats(scene, seats_top, table.width),
    )
    return Canvas(seats_top + players.seats_height(scene) + _PLAY_MARGIN, placed)


def _figures(scene: Scene, layout: main_board.Layout, strips: dict[str, Area]) -> Iterator[Placed]:
    places: dict[tuple[str, int], dict[int, Figure]] = defaultdict(dict)
    for number, figure in enumerate(scene.figures, 1):
        if figure.region and not figure.out:
            places[figure.region, 0 if figure.region in strips else figure.index][number] = figure
    tiles = layout.tiles()
    for (region, index), figures in places.items():
        if region in strips:
            whole = strips[region]
            room = whole._replace(left=whole.left + STRIP_NAME_WIDTH).inset(4)
        else:
            whole = tiles[region, index]
            room = spaces.below_name(space_at(region, index), whole).inset(4)
            yield players.backing(room)
        if any(figure.has_turn for figure in figures.values()):
            yield players.turn_frame(whole)
        yield from players.tokens(figures, room)


def _corner(table: Area, board: str, width: int, height: int) -> Area:
    """An area of this size, in the corner of the table where a corner board lies."""
    right, bottom = corner_boards.sides(board)
    left = table.right - width if right else table.left
    top = table.bottom - height if bottom else table.top
    return Area(left, top, left + width, top + height)
