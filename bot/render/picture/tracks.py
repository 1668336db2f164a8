"""Draws the corner boards during play. They have too many spaces to show, so only the occupied ones are drawn."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from bot.catalogue.board import UNKNOWN_SPACE
from bot.catalogue.load import catalogue
from bot.render.picture.canvas import Placed
from bot.render.picture.corner_boards import LOOKS, TITLE_HEIGHT, TITLE_WIDTH, title
from bot.render.picture.lettering import drawable, label, width_of
from bot.render.picture.markers import NAME_LINE, Spot
from bot.render.picture.pen import INK, Area, panel
from bot.render.picture.scene import Scene
from bot.rules.play.moves.places import Place, landmark, places

_GAP = 8
_MARKER = 62
_MOST_MARKS = 3
_LONGEST_NAME = 20


@dataclass(frozen=True)
class _Cell:
    board: str
    width: int
    place: Place | None = None  # The place is None in the cell that holds the board's title.
    name: str = ""


def corner_boards(scene: Scene, spots: dict[Place, Spot], area: Area) -> Iterator[Placed]:
    rows: list[list[_Cell]] = []
    shown = {board: _shown(board, spots) for board in catalogue().board.corners}
    for board in sorted(shown, key=lambda board: not shown[board]):
        names = {place: _name(place, scene) for place in shown[board]}
        cells = [_Cell(board, _width(name, spots[place]), place, name) for place, name in names.items()]
        if cells or board in scene.in_play:
            _flow([_Cell(board, TITLE_WIDTH), *cells], rows, area.width - _GAP)
    for number, row in enumerate(rows):
        top = area.top + number * (TITLE_HEIGHT + _GAP)
        yield from _row(row, spots, area._replace(top=top, bottom=top + TITLE_HEIGHT))


def _shown(board: str, spots: dict[Place, Spot]) -> list[Place]:
    return [place for place in (Place(board), *places(board)) if place in spots]


def _flow(cells: list[_Cell], rows: list[list[_Cell]], width: float) -> None:
    """Adds one corner board's cells to `rows`. Empty boards come last, and begin on a new row."""
    if not rows or _span([*rows[-1], *cells]) > width or (rows[-1][-1].place and len(cells) == 1):
        rows.append([])
    for cell in cells:
        if _span([*rows[-1], cell]) > width:
            rows.append([])
        rows[-1].append(cell)


def _span(cells: list[_Cell]) -> int:
    return sum(cell.width + _GAP for cell in cells)


def _row(row: list[_Cell], spots: dict[Place, Spot], area: Area) -> Iterator[Placed]:
    strips = [(board, list(cells)) for board, cells in groupby(row, lambda cell: cell.board)]
    slack = (area.width + _GAP - _span(row)) / len(strips)
    left = area.left
    for board, cells in strips:
        strip = area._replace(left=left, right=left + _span(cells) + slack - _GAP)
        yield Placed(panel(strip, LOOKS[board].ground, 14, LOOKS[board].edge), strip.centre)
        for cell in cells:
            tile = Area(left + _GAP, area.top + _GAP, left + _GAP + cell.width, area.bottom - _GAP)
            if cell.place:
                yield from _space(cell.place, cell.name, spots[cell.place], tile)
            else:
                yield Placed(title(board), tile.centre)
            left = tile.right
        if cell.place and (length := _length(board)) and width_of(length) + 4 * _GAP < strip.right - left:
            yield Placed(label(length, LOOKS[board].edge), (strip.right - width_of(length) / 2 - 20, strip.centre[1]))
        left = strip.right + _GAP


def _space(place: Place, name: str, spot: Spot, tile: Area) -> Iterator[Placed]:
    ground = LOOKS[place.region].edge
    yield Placed(panel(tile, ground, 8), tile.centre)
    yield Placed(label(name, INK), (tile.centre[0], tile.top + NAME_LINE / 2))
    yield from spot.laid_on(tile, tile.inset(3)._replace(top=tile.top + NAME_LINE), ground)


def _width(name: str, spot: Spot) -> int:
    abreast = len(spot.figures) + min(len(spot.marks), _MOST_MARKS)
    return max(width_of(name), abreast * _MARKER) + 12


def _length(board: str) -> str:
    corner = catalogue().board.corners[board]
    return f"ends at #{len(corner.laid)}" if corner.shape == "track" and corner.length_known else ""


def _name(place: Place, scene: Scene) -> str:
    if place.space is None:
        return "Somewhere here"
    if (name := drawable(scene.name_of(place, _LONGEST_NAME))) or place.space.id != UNKNOWN_SPACE:
        return f"{landmark(place)} {name or place.name}".strip()
    if place.corner and place.corner.shape == "stops":
        return f"Street {landmark(place)}"
    return landmark(place)
