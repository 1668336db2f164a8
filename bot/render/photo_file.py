"""Turns a file that someone sent into a small, upright JPEG with no metadata.

The bot runs this module as a program, once for each photo. It reads the file from standard input, and writes the JPEG
or the reason for refusing it to standard output.
"""

import sys
from contextlib import closing, suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from pillow_heif.as_plugin import register_heif_opener

from bot.rules.refusal import Refusal

KEPT_BYTES = 200_000
MOST_MEGAPIXELS = 210  # This allows for the largest phone photos, which have 200 megapixels.

_MOST_MEMORY = 2 * 2**30  # Memory is limited because a tiny image file can unpack to many gigabytes.
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "HEIF")
_SIDE, _STRIP = 1600, 64
# Each pair is (longest side in pixels, JPEG quality). They are tried in order until the file is small enough.
_STEPS = ((_SIDE, 80), (_SIDE, 65), (_SIDE, 50), (1280, 50), (1024, 45), (720, 40))

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Pillow's size limit is turned off, because it is lower than MOST_MEGAPIXELS.


def shrink(file: bytes) -> bytes:
    try:
        picture = _read(file)
    except UnidentifiedImageError:
        raise Refusal(
            "That file is not a picture that I can read. Send a JPEG, HEIC, PNG, WebP, AVIF or GIF."
        ) from None
    except (OSError, SyntaxError, ValueError, RuntimeError, EOFError):  # A damaged file can raise any of these.
        raise Refusal("That picture is damaged or cut short. Try sending it again, or send a screenshot.") from None
    for side, quality in _STEPS:
        picture.thumbnail((side, side))
        picture.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= KEPT_BYTES:
            break
    return jpeg.getvalue()


def _read(file: bytes) -> Image.Image:
    with closing(Image.open(BytesIO(file), formats=_FORMATS)) as sent:
        if (megapixels := sent.width * sent.height / 1e6) > MOST_MEGAPIXELS:
            raise Refusal(
                f"That picture has {megapixels:.1f} megapixels, and I take up to {MOST_MEGAPIXELS}. "
                "Crop it to the card, or send a screenshot of it."
            )
        sent.draft(None, _within(sent, _SIDE * 3 // 4))
        picture = _resized(sent)
        picture.getexif()[ExifTags.Base.Orientation] = sent.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _resized(sent: Image.Image) -> Image.Image:
    """Shrinks the picture onto a white background. It works in strips, to avoid a second copy at full size."""
    picture = Image.new("RGB", _within(sent, _SIDE), "white")
    scale = sent.height / picture.height
    for top in range(0, picture.height, _STRIP):
        bottom = min(top + _STRIP, picture.height)
        strip = sent.crop((0, round(top * scale), sent.width, round(bottom * scale)))
        if strip.mode == "I;16":  # Scale 16-bit greyscale down to 8 bits. Otherwise Pillow turns it white.
            strip = strip.point(lambda grey: grey / 256)
        strip = strip.convert("RGBA").resize((picture.width, bottom - top))
        picture.paste(strip, (0, top), strip)
    return picture


def _within(picture: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(picture.size))
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # This error means that a lower memory limit is already set, which is fine.
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        sys.stdout.buffer.write(shrink(sys.stdin.buffer.read()))
    except Refusal as refusal:
        sys.stdout.buffer.write(str(refusal).encode())
        sys.exit(1)
