"""Cards that the tests draw for themselves, saved as phones and scanners save them."""

from io import BytesIO

from PIL import ExifTags, Image, ImageDraw

RED, BLUE, GREEN = (200, 30, 30), (30, 30, 200), (30, 160, 30)
WHERE = "Taken at home"


def drawn(colour=RED, size=(300, 400)):
    """White, with a band of the colour across its top."""
    card = Image.new("RGB", size, "white")
    ImageDraw.Draw(card).rectangle((0, 0, size[0], size[1] // 4), colour)
    return card


def saved(picture, kind="JPEG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photo(colour=RED):
    return "IMG_0001.jpg", saved(drawn(colour))


def from_a_phone(picture, kind="JPEG", **options):
    """Stored on its side, with a tag that says so and a note of where it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, WHERE
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    return saved(picture.transpose(Image.Transpose.ROTATE_90), kind, exif=exif.tobytes(), **options)


def grainy(size):
    """A card with text on it, and the noise that makes a real photo large."""
    card = drawn(size=size)
    line = size[1] // 60
    for y in range(size[1] // 3, size[1] - line, 2 * line):
        ImageDraw.Draw(card).text((line, y), "Whoever holds three Talismans wins. " * 2, "black", font_size=line)
    return Image.blend(card, Image.effect_noise(size, 60).convert("RGB"), 0.15)


def band_of(jpeg):
    """Which of the colours lies across its top, if any."""
    picture = Image.open(BytesIO(jpeg)).convert("RGB")
    corners = [picture.getpixel((x, picture.height // 20)) for x in (5, picture.width - 5)]
    near = (
        c for c in (RED, BLUE, GREEN) if all(abs(a - b) < 40 for seen in corners for a, b in zip(c, seen, strict=True))
    )
    return next(near, None)
