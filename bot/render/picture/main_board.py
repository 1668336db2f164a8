"""Draws the main board: its spaces, the river, the bridge, and the arrows that lead inwards."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.catalogue.board import Crossing
from bot.catalogue.load import catalogue
from bot.render.picture import motifs, spaces
from bot.render.picture.canvas import Placed
from bot.render.picture.motifs import stamp
from bot.render.picture.pen import DARK_GOLD, GOLD, INK, PARCHMENT, Area, Pen, panel
from bot.render.picture.pieces import CARD_HEIGHT, CARD_WIDTH
from bot.render.picture.scene import CORNERS, space_at

_RIVER = 16


@dataclass(frozen=True)
class Layout:
    """Holds nested rectangles. Each Region of the board is drawn as the ring between two of them."""

    outer: Area
    river: Area
    middle: Area
    middle_hole: Area
    inner: Area
    crown: Area

    def tiles(self) -> dict[tuple[str, int], Area]:
        rings = {
            "outer": (self.outer, self.river),
            "middle": (self.middle, self.middle_hole),
            "inner": (self.inner, self.crown),
        }
        tiles = {("crown", 0): self.crown}
        for region, edges in rings.items():
            ring = _ring(*edges, len(catalogue().board.regions[region]))
            tiles |= {(region, index): tile for index, tile in enumerate(ring)}
        return tiles


def overview(area: Area) -> Iterator[Placed]:
    """Draws the board for the setup picture, with icons instead of names, and with room for the ending card."""
    outer = area.inset(9)
    river = outer.inset(116, 78)
    middle = river.inset(_RIVER)
    inner = middle.inset((middle.width - CARD_WIDTH) / 4, (middle.height - CARD_HEIGHT) / 4)
    crown = middle.inset((middle.width - CARD_WIDTH) / 2, (middle.height - CARD_HEIGHT) / 2)
    layout = Layout(outer, river, middle, inner, inner, crown)

    yield Placed(panel(area, INK, 16, DARK_GOLD), area.centre)
    yield from _river(layout)
    for (region, index), tile in layout.tiles().items():
        if region != "crown":
            space = space_at(region, index)
            draw = spaces.corner_tile if spaces.name(space) in CORNERS.values() else spaces.motif_tile
            yield Placed(draw(space, int(tile.width), int(tile.height)), tile.centre)
    yield _bridge(layout, 1)


def named_layout(area: Area) -> Layout:
    """Lays out the board so that the longest word of each space's name fits in that space."""
    gap = 8
    row = (area.height - 2 * (_RIVER + gap)) / 7
    river = area.inset(122, row)
    middle = river.inset(_RIVER)
    hole = middle.inset(148, row)
    inner = hole.inset(gap)
    return Layout(area, river, middle, hole, inner, inner.inset(150, row))


def named(layout: Layout) -> Iterator[Placed]:
    yield from _river(layout)
    for (region, index), tile in layout.tiles().items():
        dark = region in ("inner", "crown")
        yield Placed(spaces.named_tile(space_at(region, index), int(tile.width), int(tile.height), dark), tile.centre)


def crossings(layout: Layout) -> Iterator[Placed]:
    yield _bridge(layout, 1.15)
    yield _arrow(layout, catalogue().board.crossings.portal, "#9b6be0", PARCHMENT)
    yield _arrow(layout, catalogue().board.crossings.crown, GOLD, INK)


def _ring(outside: Area, inside: Area, count: int) -> Iterator[Area]:
    """Yields the area of each space in a Region, clockwise from the top left corner."""
    side = count // 4
    steps = range(side)
    xs = [outside.left, *(inside.left + inside.width * n / (side - 1) for n in steps), outside.right]
    ys = [outside.top, *(inside.top + inside.height * n / (side - 1) for n in steps), outside.bottom]
    for column, row in (
        *((n, 0) for n in steps),
        *((side, n) for n in steps),
        *((side - n, side) for n in steps),
        *((0, side - n) for n in steps),
    ):
        yield Area(xs[column], ys[row], xs[column + 1], ys[row + 1])


def _river(layout: Layout) -> Iterator[Placed]:
    yield Placed(panel(layout.river.inset(2), "#3f8fc4", 10), layout.river.centre)
    yield Placed(panel(layout.middle.inset(-1), INK, 9), layout.middle.centre)


def _bridge(layout: Layout, scale: float) -> Placed:
    tiles, bridge = layout.tiles(), catalogue().board.crossings.bridge
    outside, inside = tiles[bridge.outside], tiles[bridge.inside]
    across = (max(outside.left, inside.left) + min(outside.right, inside.right)) / 2
    pen = Pen(48, 48)
    stamp(pen, motifs.bridge, pen.area.centre, scale)
    return Placed(pen.finish(), (across, outside.bottom + _RIVER / 4))


def _arrow(layout: Layout, crossing: Crossing, ground: str, colour: str) -> Placed:
    tiles = layout.tiles()
    outside, inside = tiles[crossing.outside], tiles[crossing.inside]
    across = 1 if outside.left < inside.left else -1
    down = 1 if outside.top < inside.top else -1
    pen = Pen(44, 44)
    with pen.at(pen.area.centre):
        pen.disc((0, 0), 21, ground, INK)
        pen.line(colour, 6, (-10 * across, -10 * down), (4 * across, 4 * down))
        pen.shape(colour, (10 * across, 10 * down), (10 * across, -6 * down), (-6 * across, 10 * down))
    x = inside.left if across > 0 else inside.right
    y = inside.top if down > 0 else inside.bottom
    return Placed(pen.finish(), (x - 3, y - 9))  # The offset keeps the arrow off the names of the spaces.
