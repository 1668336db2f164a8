import io
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.catalogue.load import catalogue
from bot.render.picture import lettering
from bot.render.picture.drawing import draw, paint
from bot.render.picture.lettering import drawable, write
from bot.render.picture.pen import Area
from bot.render.picture.scene import CORNERS, PLAIN_CROWN, Scene, alt_text

PLAYERS = tuple(zip("ABCDEF", ("Elf", "Troll", "Spy", "Monk", "Sage", "Ghoul"), strict=True))
ALL = frozenset({*CORNERS, "deep-realms", "harbinger", "reaper"})
BASE = Scene(frozenset(), None, PLAIN_CROWN, (("Ann", "Elf"), ("Bo", "Troll")))
EVERYTHING = Scene(ALL, "Armageddon", "Ice Queen", PLAYERS)
AWKWARD = ("W" * 32, "W" * 40, "山田太郎", "🧙‍♀️" * 8, "محمد عبد الله", "Z" + "\u0301" * 30, "\u202e\n", "")


def picture(scene):
    return Image.open(io.BytesIO(draw(scene)), formats=["PNG"]).convert("RGB")


def changed(one, other):
    """The area in which two scenes' pictures differ."""
    box = ImageChops.difference(paint(one), paint(other)).getbbox()
    return box and Area(*box)


def without(thing):
    return changed(EVERYTHING, replace(EVERYTHING, in_play=ALL - {thing}))


def test_the_corners_are_the_catalogues_and_run_clockwise():
    assert {box.id: box.corner for box in catalogue().cards.boxes.values() if box.corner} == CORNERS
    assert list(CORNERS.values()) == ["Village", "Chapel", "City", "Tavern"]


def test_each_piece_lies_in_its_place():
    woodland, highland, city, dungeon = map(without, ("woodland", "highland", "city", "dungeon"))
    assert max(woodland.right, dungeon.right) < 540 < min(highland.left, city.left)
    assert max(woodland.bottom, highland.bottom) < min(dungeon.top, city.top)
    realms = without("deep-realms")
    assert dungeon.left < realms.left <= dungeon.right < city.left <= realms.right < city.right
    assert realms.bottom == city.bottom
    assert woodland.right <= without("harbinger").left < without("harbinger").right <= highland.left
    assert woodland.bottom <= without("reaper").top < without("reaper").bottom <= dungeon.top


def test_the_omen_is_written_on_the_harbinger():
    omen, harbinger = changed(EVERYTHING, replace(EVERYTHING, omen="Shattered World")), without("harbinger")
    assert harbinger.left < omen.left < omen.right < harbinger.right
    assert harbinger.top < omen.top < omen.bottom < harbinger.bottom


def test_each_kind_of_ending_looks_different():
    assert len({draw(replace(BASE, ending=name)) for name in (None, PLAIN_CROWN, "Ice Queen", "山")}) == 4


@pytest.mark.parametrize(("thing", "players"), list(product(sorted(ALL), (2, 5))))
def test_one_extra_piece_is_drawn_clear_of_the_edges(thing, players):
    image = picture(Scene(frozenset({thing}), None, None, PLAYERS[:players]))
    ink = ImageChops.difference(image, Image.new("RGB", image.size, image.getpixel((0, 0)))).getbbox()
    assert image.width == 1080
    assert min(ink[0], ink[1], image.width - ink[2], image.height - ink[3]) >= 20


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_stays_in_its_own_seat(name):
    area = changed(BASE, replace(BASE, players=((name, name), BASE.players[1])))
    assert 120 < area.left < area.right < 525
    assert area.height < 100


def test_a_name_that_cannot_be_drawn_becomes_the_players_number():
    def third(name):
        return draw(replace(BASE, players=(*BASE.players, (name, "Spy"))))

    assert third("山田太郎") == third("") == third("Player 3") != third("Player 4")


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoe\u0308 Nguyễn", "Zoë Nguyễn"),
        ("Ведьма", "Ведьма"),
        ("𝓐𝓵 Ｂｏ", "Al Bo"),
        ("山田 Taro 🧙‍♀️", "Taro"),
        ("【山田】(2)", ""),
        ("007 🧙", "007"),
        (":-)", ":-)"),
        ("x" + "\u0301" * 30, "x\u0301\u0301"),
        ("\u0301\u0301", ""),
        ("\u2800\u3164", ""),
        ("a\u202eb\nc", "ab c"),
    ],
)
def test_only_what_the_font_has_is_drawn(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize(("shaped", "drawn"), [(True, "שרה"), (False, "")])
def test_right_to_left_is_left_out_rather_than_drawn_backwards(monkeypatch, shaped, drawn):
    monkeypatch.setattr(lettering, "_SHAPES_TEXT", shaped)
    assert drawable("שרה") == drawn


@pytest.mark.parametrize("text", ["W" * 40, "Wandering Minstrel " * 5])
@pytest.mark.parametrize("wrap", [False, True])
def test_long_text_is_fitted_rather_than_clipped(text, wrap):
    image = Image.new("RGBA", (300, 120))
    write(image, text, Area(0, 0, 300, 120), "white", 52, wrap=wrap)
    left, top, right, bottom = image.getbbox()
    assert 0 < left < right < 300
    assert 0 < top < bottom < 120


@settings(deadline=None, max_examples=12)
@given(st.text(max_size=100))
def test_any_text_anywhere_is_drawn_and_described(text):
    scene = Scene(frozenset({"harbinger"}), text, text, ((text, text),) * 2)
    assert picture(scene).size == picture(replace(scene, players=BASE.players)).size
    assert "; 2. " in alt_text(scene)


def test_alt_text_says_what_is_drawn():
    assert alt_text(BASE) == (
        "The main Talisman board. The goal is the plain Crown of Command. Turn order: 1. Ann as Elf; 2. Bo as Troll."
    )
    text = alt_text(EVERYTHING)
    for words in (
        "Dungeon at the Tavern",
        "Deep Realms",
        "Armageddon",
        "Reaper",
        "Ice Queen",
        "6. F as Ghoul",
    ):
        assert words in text
    assert "face down" in alt_text(replace(BASE, ending=None))


@pytest.mark.parametrize("name", ["W" * 200, "🧙" * 200])
def test_alt_text_fits_discords_limit_with_every_player(name):
    text = alt_text(Scene(ALL, name, name, ((name, name),) * 6))
    assert len(text.encode("utf-16-le")) <= 2048
    assert f"; 6. {name[:5]}" in text


def test_describing_a_scene_does_not_import_pillow(request):
    code = "import sys, bot.render.picture.scene; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=request.config.rootpath).strip() == b"False"
