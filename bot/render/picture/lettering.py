"""Writes any name inside a given area, using only what the fonts can draw."""

import math
import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from typing import Literal

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, features

from bot.catalogue.files import DATA
from bot.render.picture.canvas import packed
from bot.render.picture.pen import Area
from bot.rules.names import one_line

Face = Literal["book", "plain"]

SMALLEST = 30  # This is the smallest font size that is still legible when a phone shrinks the picture.

_FILES: dict[Face, str] = {"book": "Vollkorn-Bold-Latin.ttf", "plain": "DejaVuSansCondensed-Bold.ttf"}
_LEADING = 1.08
_OVERHANG = 4  # These pixels are left spare, because some letters stick out beyond their measured width.
_LONGEST = 80  # Names are cut to this many letters to save work. A longer name would never fit anyway.
_MARKS = 2  # A letter keeps at most this many accents, because no real spelling needs more.
_NO_GLYPH = "\U0010ffff"
_JOINED_ON = re.compile(r"\u200d[^\w\s]")  # This matches every part of a compound emoji except the first.
# Chinese characters are never converted to Latin letters, because Chinese and Japanese pronounce them differently.
_IDEOGRAPH = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]")
# This is true if Pillow has the Raqm library, which it needs to draw right-to-left text in the correct order.
SHAPES_TEXT = bool(features.check("raqm"))


def drawable(name: str) -> str:
    """Converts or drops each character that the fonts cannot draw. Returns "" if the name becomes unrecognisable."""
    # NFKC turns the ornamental and full-width alphabets of Discord names into ordinary letters.
    name = one_line(unicodedata.normalize("NFKC", name[: 4 * _LONGEST]))
    name = _JOINED_ON.sub("", name)
    if not _IDEOGRAPH.search(name):
        name = " ".join(map(_transliterated, name.split()))
    kept, marks = [], _MARKS
    for character in name:
        if unicodedata.category(character).startswith("M"):
            marks += 1
            # Keep only accents. A `combining` value of 0 or 1 means an emoji modifier or a strike-through mark.
            if marks <= _MARKS and unicodedata.combining(character) > 1 and _can_draw(character):
                kept.append(character)
        elif _can_draw(character):
            kept.append(character)
            marks = 0
        else:
            marks = _MARKS  # When a letter is dropped, its accents are dropped too.
    left = " ".join("".join(kept).split())[:_LONGEST]
    # Return "" if every letter was removed, because nobody would recognise a name from its digits or brackets.
    needed = str.isalpha if any(map(str.isalpha, name)) else str.isalnum
    return left if left == name or any(map(needed, left)) else ""


def _transliterated(word: str) -> str:
    if all(_can_draw(character) for character in word if character.isalpha()):
        return word
    # Only letters and accents are converted, because anyascii turns an emoji into text such as ":mage:".
    latin = "".join(anyascii(c) if unicodedata.category(c)[0] in "LM" else c for c in word)
    return latin[:1].upper() + latin[1:]


def write(
    image: Image.Image,
    text: str,
    area: Area,
    colour: str,
    size: int,
    *,
    face: Face = "book",
    left: bool = False,
    wrap: bool = False,
) -> None:
    """Text that does not fit the area is made smaller, and then cut short."""
    if not all(_has_glyph(face, character) for character in text):
        face = "plain"
    font, lines = _fit(text, area, size, face, wrap)
    ink = Image.new("L", (int(area.width), int(area.height)))
    draw = ImageDraw.Draw(ink)
    # Use a capital letter's height to centre the text vertically, so that the tail of a "g" does not shift it.
    capital = -font.getbbox("H", anchor="ls")[1]
    pitch = font.size * _LEADING
    first = (ink.height + capital - pitch * (len(lines) - 1)) / 2
    for number, line in enumerate(lines):
        place = (2 if left else ink.width // 2, round(first + number * pitch))
        draw.text(place, line, 255, font, anchor="ls" if left else "ms")
    letters = Image.new("RGBA", ink.size, colour)
    letters.putalpha(ink)
    image.alpha_composite(letters, (int(area.left), int(area.top)))


@lru_cache(maxsize=256)
def label(text: str, colour: str) -> Image.Image:
    piece = Image.new("RGBA", (width_of(text), 40))
    write(piece, text, Area(0, 0, *piece.size), colour, SMALLEST)
    return packed(piece)


@lru_cache(maxsize=512)
def width_of(text: str, face: Face = "book") -> int:
    return math.ceil(_font(face, SMALLEST).getlength(text)) + _OVERHANG


def _fit(text: str, area: Area, size: int, face: Face, wrap: bool) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    width = area.width - _OVERHANG
    for smaller in (*range(size, SMALLEST, -2), SMALLEST):
        font = _font(face, smaller)
        room = max(1, int(area.height / (smaller * _LEADING))) if wrap else 1
        lines = _wrapped(text, font, width, room)
        if all(font.getlength(line) <= width for line in lines):
            return font, lines
    return font, [_shortened(line, font, width) for line in lines]


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: float, room: int) -> list[str]:
    """Makes at most `room` lines. The last line takes all the remaining words, so it may be too wide."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == room or font.getlength(f"{lines[-1]} {word}") <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shortened(line: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    if font.getlength(line) <= width:
        return line
    fits = bisect_right(range(1, len(line)), width, key=lambda length: font.getlength(line[:length] + "…"))
    return line[:fits].rstrip() + "…"


def _can_draw(character: str) -> bool:
    if unicodedata.category(character) in ("Cf", "Co") or character in "\u2800\ufffc\ufffd":
        return False  # The font draws these characters only as blanks or placeholders.
    if not SHAPES_TEXT and unicodedata.bidirectional(character) in ("R", "AL"):
        return False
    return _has_glyph("plain", character)


@lru_cache(maxsize=4096)
def _has_glyph(face: Face, character: str) -> bool:
    """Pillow cannot list a font's characters, so this checks whether the character is drawn as the "missing" box."""
    return " " <= character <= "~" or _imprint(face, character) != _imprint(face, _NO_GLYPH)


def _imprint(face: Face, character: str) -> bytes:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((8, 4), character, 255, _font(face, 20, ImageFont.Layout.BASIC))
    return image.tobytes()


@cache
def _font(face: Face, size: int, layout: ImageFont.Layout | None = None) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(DATA / "fonts" / _FILES[face], size, layout_engine=layout)
