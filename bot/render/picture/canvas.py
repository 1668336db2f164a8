"""Combines small images into one PNG, using as little memory as possible."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from bot.render.picture.pen import TABLE, Point

WIDTH = 1080  # This is a typical phone screen's width in pixels, so the picture looks sharp on a phone.

_BAND = 128
_SAMPLE = 4  # The palette is chosen from a copy of the picture that is this many times smaller.


@dataclass(frozen=True)
class Placed:
    piece: Image.Image
    centre: Point

    @cached_property
    def top_left(self) -> tuple[int, int]:
        return int(self.centre[0] - self.piece.width / 2), int(self.centre[1] - self.piece.height / 2)

    @cached_property
    def bottom(self) -> int:
        return self.top_left[1] + self.piece.height

    def rows(self, first: int, last: int) -> Image.Image:
        piece = self.piece
        if first > 0 or last < piece.height:
            piece = piece.crop((0, max(0, first), piece.width, min(last, piece.height)))
        return piece if piece.mode == "RGBA" else piece.convert("RGBA")


def packed(piece: Image.Image) -> Image.Image:
    """Reduces an image to 256 colours, so that caching it takes a quarter of the memory."""
    return piece.quantize(method=Image.Quantize.FASTOCTREE)


class Canvas:
    """Combines images, with later ones on top. It paints one horizontal strip at a time, to save memory."""

    def __init__(self, height: float, pieces: Iterable[Placed]) -> None:
        self.height = int(height)
        self._pieces = list(pieces)

    def band(self, top: int, height: int) -> Image.Image:
        band = Image.new("RGB", (WIDTH, height), TABLE)
        for placed in self._pieces:
            x, y = placed.top_left
            if top < placed.bottom and y < top + height:
                part = placed.rows(top - y, top + height - y)
                band.paste(part, (x, max(0, y - top)), part)
        return band

    def png(self) -> bytes:
        """The PNG has 256 colours, which are enough for flat artwork and compress five times as fast as full colour."""
        palette = self._thumbnail().quantize(method=Image.Quantize.FASTOCTREE)
        picture = palette.resize((WIDTH, self.height))  # This makes a full-size image for the loop to paint over.
        for top in range(0, self.height, _BAND):
            picture.paste(self.band(top, _BAND).quantize(palette=palette, dither=Image.Dither.NONE), (0, top))
        png = io.BytesIO()
        picture.save(png, "PNG", compress_level=1)
        return png.getvalue()

    def _thumbnail(self) -> Image.Image:
        thumbnail = Image.new("RGB", (WIDTH // _SAMPLE, self.height // _SAMPLE), TABLE)
        for placed in self._pieces:
            size = placed.piece.width // _SAMPLE, placed.piece.height // _SAMPLE
            small = placed.piece.resize(size, Image.Resampling.NEAREST).convert("RGBA")
            left, top = placed.top_left
            thumbnail.paste(small, (left // _SAMPLE, top // _SAMPLE), small)
        return thumbnail
