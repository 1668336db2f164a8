"""Lays out the two pictures: how to set the game up, and where everything is during play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle

from bot.render.picture import corner_boards, main_board, markers, pieces, players, spaces, tracks
from bot.render.picture.canvas import WIDTH, Canvas, Placed
from bot.render.picture.corner_boards import ARM_HEIGHT, ARM_WIDTH, CORNER_HEIGHT, CORNER_WIDTH
from bot.render.picture.pen import Area
from bot.render.picture.scene import CORNERS, Figure, Mark, Scene, corner_boards_in, space_at
from bot.rules.play.moves.places import CROWN, Place, places

_MIDDLE = WIDTH / 2
_GAP = 8

_SETUP_MARGIN = 24
_SETUP_BOARD_HEIGHT = 590
_TITLE = 112
_TURN_ORDER = 84

_PLAY_MARGIN = 12
_PLAY_BOARD_HEIGHT = 1112


def draw(scene: Scene) -> bytes:
    """Returns the scene as a PNG. Call it from one thread only, because the fonts are not thread-safe."""
    return compose(scene).png()


@cache
def draw_shared_pieces() -> None:
    """Fills the caches at start-up, so that the first game does not wait for its picture."""
    scene = Scene(frozenset(), None, None, (("Player", "Character"),) * 2)
    for in_play in ((), ("city",), (*CORNERS, "deep-realms", "reaper")):
        scene = replace(scene, in_play=frozenset(in_play))
        compose(scene)
    scene = replace(scene, figures=(Figure(CROWN, has_turn=True), Figure(CROWN)), time="Day")
    foes = cycle(Mark(stat, value) for stat in ("Strength", "Craft") for value in range(1, 13))
    for region in ("outer", *CORNERS):
        compose(replace(scene, marks=tuple((place, (next(foes),) * 3) for place in places(region))))
    draw(scene)


def compose(scene: Scene) -> Canvas:
    return _in_play(scene) if scene.figures else _set_up(scene)


def _set_up(scene: Scene) -> Canvas:
    table, board = _table_and_board(scene.in_play)
    placed = (
        Placed(pieces.heading("Forever Talisman", int(table.width), 60), (_MIDDLE, _TITLE / 2 + 2)),
        *main_board.overview(board),
        Placed(pieces.ending(scene.ending), board.centre),
        *_round_the_board(scene, table, board),
        Placed(pieces.heading("Turn order", int(table.width), 38), (_MIDDLE, table.bottom + _TURN_ORDER / 2 + 2)),
        *players.seats(scene, table.bottom + _TURN_ORDER, table.width),
    )
    return Canvas(placed[-1].bottom + _SETUP_MARGIN, placed)


def _table_and_board(in_play: frozenset[str]) -> tuple[Area, Area]:
    def room(size: int, *things: str) -> int:
        return 0 if in_play.isdisjoint(things) else size + _GAP

    left = room(ARM_WIDTH, "woodland", "dungeon")
    # The Reaper is drawn in the left margin if there is one. Otherwise he is drawn on the right, and needs room there.
    right = room(ARM_WIDTH, "highland", "city") or (0 if left else room(ARM_WIDTH, "reaper"))
    above = room(ARM_HEIGHT, "woodland", "highland", "harbinger")
    below = room(ARM_HEIGHT, "dungeon", "city", "deep-realms")
    table = Area(_SETUP_MARGIN, _TITLE, WIDTH - _SETUP_MARGIN, _TITLE + above + _SETUP_BOARD_HEIGHT + below)
    return table, Area(table.left + left, table.top + above, table.right - right, table.bottom - below)


def _round_the_board(scene: Scene, table: Area, board: Area) -> Iterator[Placed]:
    for corner in corner_boards_in(scene):
        yield Placed(corner_boards.corner_board(corner), _corner(table, corner).centre)
    if "harbinger" in scene.in_play:
        yield Placed(pieces.harbinger(scene.omen), (_MIDDLE, table.top + ARM_HEIGHT / 2))
    if "deep-realms" in scene.in_play:
        yield Placed(pieces.deep_realms(), (_MIDDLE, table.bottom - ARM_HEIGHT / 2))
    if "reaper" in scene.in_play:
        x = table.right - ARM_WIDTH / 2 if board.left == table.left else table.left + ARM_WIDTH / 2
        yield Placed(pieces.reaper(), (x, board.centre[1]))


def _in_play(scene: Scene) -> Canvas:
    """The main board takes the whole width, so that its names can be read on a phone."""
    table = Area(_PLAY_MARGIN, _PLAY_MARGIN, WIDTH - _PLAY_MARGIN, _PLAY_MARGIN)
    placed: list[Placed] = []

    def add(part: Iterable[Placed]) -> Area:
        placed.extend(part)
        return table._replace(top=max((piece.bottom + _GAP for piece in placed), default=table.top))

    spots = markers.spots(scene)
    rest = add([Placed(pieces.sky(scene.time, int(table.width)), (_MIDDLE, table.top + 32))] if scene.time else [])
    rest = add(_main_board(spots, rest._replace(bottom=rest.top + _PLAY_BOARD_HEIGHT)))
    rest = add(tracks.corner_boards(scene, spots, rest))
    rest = add(markers.key(scene, rest))
    rest = add(players.seats(scene, rest.top + _GAP, table.width))
    return Canvas(rest.top + _GAP, placed)


def _main_board(spots: dict[Place, markers.Spot], area: Area) -> Iterator[Placed]:
    layout = main_board.named_layout(area)
    yield from main_board.named(layout)
    for (region, index), tile in layout.tiles().items():
        if spot := spots.get(Place(region, index)):
            space = space_at(region, index)
            yield from spot.laid_on(tile, spaces.below_name(space, tile).inset(4), spaces.colour(space))
    yield from main_board.crossings(layout)


def _corner(table: Area, board: str) -> Area:
    right, bottom = corner_boards.sides(board)
    left = table.right - CORNER_WIDTH if right else table.left
    top = table.bottom - CORNER_HEIGHT if bottom else table.top
    return Area(left, top, left + CORNER_WIDTH, top + CORNER_HEIGHT)
