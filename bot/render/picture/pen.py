"""Draws smooth shapes. Pillow draws jagged edges, so a pen works at double size and shrinks the result."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image, ImageDraw

Point = tuple[float, float]

INK = "#211a1d"
GOLD = "#e9bd5c"
DARK_GOLD = "#a37a2c"
PARCHMENT = "#f6ebcf"
TABLE = "#171b28"

_FINE = 2


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.left + across, self.top + down, self.right - across, self.bottom - down)


class Pen:
    def __init__(self, width: int, height: int) -> None:
        self.area = Area(0, 0, width, height)
        self._image = _clear(width * _FINE, height * _FINE)
        self._draw = ImageDraw.Draw(self._image)
        self._origin: Point = (0, 0)
        self._scale: float = _FINE

    @contextmanager
    def at(self, origin: Point, scale: float = 1) -> Iterator[None]:
        """Inside the `with` block, (0, 0) means `origin`. This lets one icon be drawn at any position and scale."""
        before = self._origin, self._scale
        self._origin, self._scale = self._place([origin])[0], self._scale * scale
        try:
            yield
        finally:
            self._origin, self._scale = before

    def box(
        self, area: tuple[float, ...], fill: str | None, radius: float = 0, edge: str | None = None, thick: float = 3
    ) -> None:
        corners = self._place([(area[0], area[1]), (area[2], area[3])])
        self._draw.rounded_rectangle(corners, round(radius * self._scale), fill, edge, self._thick(thick))

    def disc(self, centre: Point, radius: float, fill: str | None, edge: str | None = None) -> None:
        self._draw.circle(self._place([centre])[0], radius * self._scale, fill, edge, self._thick(3))

    def shape(self, fill: str, *points: Point) -> None:
        self._draw.polygon(self._place(points), fill)

    def line(self, colour: str, thick: float, *points: Point) -> None:
        self._draw.line(self._place(points), colour, self._thick(thick), joint="curve")

    def star(self, centre: Point, radius: float, fill: str, rays: int = 4, waist: float = 0.3) -> None:
        spokes = ((n * math.pi / rays, radius * (waist if n % 2 else 1)) for n in range(2 * rays))
        self.shape(fill, *((centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for a, r in spokes))

    def finish(self) -> Image.Image:
        return self._image.convert("RGBA").reduce(_FINE)

    def _place(self, points: Iterable[Point]) -> list[Point]:
        left, top = self._origin
        return [(round(left + x * self._scale), round(top + y * self._scale)) for x, y in points]

    def _thick(self, thick: float) -> int:
        return max(1, round(thick * self._scale))


def panel(area: Area, fill: str, radius: int, edge: str | None = None) -> Image.Image:
    """Draws a large rounded box without smoothing, because smoothing would need four times the memory."""
    piece = _clear(int(area.width), int(area.height))
    ImageDraw.Draw(piece).rounded_rectangle((0, 0, piece.width - 1, piece.height - 1), radius, fill, edge, 4)
    return piece


def _clear(width: int, height: int) -> Image.Image:
    # Palette mode ("P") is used because it takes a quarter of the memory of RGBA. Colour 0 is transparent.
    image = Image.new("P", (width, height), (255, 0, 255))
    image.info["transparency"] = 0
    return image
