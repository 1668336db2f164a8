"""From a file that someone sent to a small, upright JPEG with no metadata."""

from contextlib import closing
from io import BytesIO

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from bot.rules.refusal import Refusal

MOST_MB = 10  # Discord's own limit, without Nitro.
KEPT_BYTES = 200_000
# By the memory that each takes. A camera's JPEG is decoded at a fraction of its size, and the others whole.
MOST_MEGAPIXELS = {"JPEG": 51, "progressive JPEG": 13, "PNG": 13, "GIF": 5, "WEBP": 5, "AVIF": 5}
LONGEST_SIDE = 10_000  # Pixels. Resizing takes memory by the width as well.

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_SIDE, _STRIP = 1600, 64
# The longest side and the quality, tried in turn. Even pure noise fits at the last.
_STEPS = ((_SIDE, 80), (_SIDE, 65), (_SIDE, 50), (1280, 50), (1024, 45), (720, 40))
_OR_SCREENSHOT = "Crop it to the card, or send a screenshot of it."


def require_size(size: int) -> None:
    if size > MOST_MB * 2**20:
        raise Refusal(f"That file has {size / 2**20:.1f} MB, and I take up to {MOST_MB}. {_OR_SCREENSHOT}")


def shrink(file: bytes) -> bytes:
    try:
        picture = _read(file)
    except Image.DecompressionBombError:
        raise Refusal(
            f"That picture has far more than {MOST_MEGAPIXELS['JPEG']} megapixels. {_OR_SCREENSHOT}"
        ) from None
    except UnidentifiedImageError:
        raise Refusal(_not_a_picture(file)) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):  # Pillow's decoders raise each of these.
        raise Refusal("That picture is damaged or cut short. Try sending it again.") from None
    for side, quality in _STEPS:
        picture.thumbnail((side, side))
        picture.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= KEPT_BYTES:
            break
    return jpeg.getvalue()


def _read(file: bytes) -> Image.Image:
    with closing(Image.open(BytesIO(file), formats=_FORMATS)) as sent:
        _require_few_pixels(sent)
        sent.draft(None, _within(sent, _SIDE * 3 // 4))
        picture = _resized(sent)
        picture.getexif()[ExifTags.Base.Orientation] = sent.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _resized(sent: Image.Image) -> Image.Image:
    """A new picture on white, with none of the metadata. Made in strips, since Pillow would copy the whole."""
    picture = Image.new("RGB", _within(sent, _SIDE), "white")
    scale = sent.height / picture.height
    for top in range(0, picture.height, _STRIP):
        bottom = min(top + _STRIP, picture.height)
        strip = sent.crop((0, round(top * scale), sent.width, round(bottom * scale)))
        if strip.mode == "I;16":  # A scanner's greys, which would all be clipped to white.
            strip = strip.point(lambda grey: grey / 256)
        strip = strip.convert("RGBA").resize((picture.width, bottom - top))
        picture.paste(strip, (0, top), strip)
    return picture


def _within(picture: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(picture.size))
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def _require_few_pixels(picture: Image.Image) -> None:
    kind = picture.format if picture.format in _FORMATS else "JPEG"  # With a second picture inside, it is an "MPO".
    kind = "progressive JPEG" if picture.info.get("progressive") else str(kind)
    megapixels, most = picture.width * picture.height / 1e6, MOST_MEGAPIXELS[kind]
    if megapixels > most:
        raise Refusal(f"That {kind} has {megapixels:.1f} megapixels, and I take up to {most}. {_OR_SCREENSHOT}")
    if (side := max(picture.size)) > LONGEST_SIDE:
        raise Refusal(f"That picture is {side:,} pixels long, and I take up to {LONGEST_SIDE:,}. {_OR_SCREENSHOT}")


def _not_a_picture(file: bytes) -> str:
    if file[4:8] == b"ftyp" and file[8:12] in _HEIC_BRANDS:
        return (
            "That is a HEIC photo, which I cannot read. Send a screenshot of it, or have the camera take JPEGs "
            "(on an iPhone: Settings, Camera, Formats, Most Compatible)."
        )
    return "That file is not a picture that I can read. Send a JPEG, PNG, WebP, AVIF or GIF."
