"""Photos as people send them come out small, upright and bare, or are refused with the cause."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.render.photo_file import KEPT_BYTES, shrink
from bot.rules.refusal import Refusal
from tests.photos import RED, WHERE, band_of, drawn, from_a_phone, saved

CARD = drawn()
AS_SENT = {
    "a phone's JPEG": lambda: from_a_phone(CARD, comment=WHERE, xmp=WHERE.encode()),
    "a progressive JPEG": lambda: from_a_phone(CARD, progressive=True),
    "a JPEG with a second picture inside": lambda: from_a_phone(CARD, "MPO", save_all=True, append_images=[CARD]),
    "a printer's JPEG": lambda: saved(CARD.convert("CMYK")),
    "a PNG": lambda: from_a_phone(CARD, "PNG"),
    "a PNG with a palette": lambda: saved(CARD.quantize(), "PNG"),
    "a WebP": lambda: from_a_phone(CARD, "WEBP"),
    "an AVIF": lambda: from_a_phone(CARD, "AVIF", speed=10),
    "an iPhone's HEIC": lambda: from_a_phone(CARD, "HEIF", tile_size=128, enc_params={"preset": "ultrafast"}),
    "a GIF": lambda: saved(CARD, "GIF"),
}


def claiming(jpeg, size):
    """The same JPEG, with another size in its header."""
    at = jpeg.index(b"\xff\xc0") + 5
    return jpeg[:at] + b"".join(side.to_bytes(2) for side in reversed(size)) + jpeg[at + 4 :]


def opened(file):
    return Image.open(BytesIO(shrink(file)))


@pytest.mark.parametrize("kind", AS_SENT)
def test_a_photo_comes_out_upright_with_no_metadata(kind):
    jpeg = shrink(AS_SENT[kind]())

    picture = Image.open(BytesIO(jpeg))
    assert (picture.format, picture.size, band_of(jpeg)) == ("JPEG", (300, 400), RED)
    assert [marker for marker, _ in picture.applist] == ["APP0"]  # The header that every JPEG has.
    assert WHERE.encode() not in jpeg


def test_twelve_megapixels_are_shrunk_to_1600_and_even_noise_fits():
    assert opened(from_a_phone(drawn(size=(3024, 4032)))).size == (1200, 1600)
    noise = Image.frombytes("RGB", (1000, 1000), Random(0).randbytes(3_000_000))
    assert len(shrink(saved(noise, quality=95))) <= KEPT_BYTES


@pytest.mark.parametrize(
    ("kind", "size", "options", "shrunk"),
    [
        ("WEBP", (3024, 4032), {"method": 0}, (1200, 1600)),
        ("JPEG", (4284, 5712), {"progressive": True}, (1071, 1428)),  # A JPEG is decoded at a quarter of this size.
        ("PNG", (5120, 2880), {"compress_level": 1}, (1600, 900)),
        ("JPEG", (16000, 1000), {}, (1600, 100)),
    ],
)
def test_large_photos_screenshots_and_panoramas_are_taken(kind, size, options, shrunk):
    assert opened(saved(drawn(size=size), kind, **options)).size == shrunk


def test_a_clear_background_turns_white_and_a_scanner_s_greys_stay_grey():
    assert opened(saved(Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG")).getpixel((4, 4)) == (255, 255, 255)
    assert opened(saved(Image.new("I;16", (9, 9), 2**15), "PNG")).getpixel((4, 4)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: b"", "not a picture"),
        (lambda: b"%PDF-1.7 A card", "not a picture"),
        (lambda: saved(CARD, "HEIF")[:-50], "damaged or cut short"),
        (lambda: saved(CARD)[:1500], "damaged or cut short"),
        (lambda: saved(CARD, "PNG")[:200], "damaged or cut short"),
        (lambda: claiming(saved(CARD), (15000, 15000)), "has 225.0 megapixels, and I take up to 210"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        shrink(file())
