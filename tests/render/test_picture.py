import io
import subprocess
import sys
from dataclasses import replace
from functools import lru_cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw

from bot.catalogue.load import catalogue
from bot.render.picture import lettering, markers, pieces, spaces, tracks
from bot.render.picture.drawing import compose, draw
from bot.render.picture.lettering import drawable, write
from bot.render.picture.pen import Area
from bot.render.picture.scene import CORNERS, PLAIN_CROWN, Figure, Mark, Scene, alt_text
from bot.rules.play.moves.places import CROWN, Place, places

PLAYERS = tuple(zip("ABCDEF", ("Elf", "Troll", "Spy", "Monk", "Sage", "Ghoul"), strict=True))
ALL = frozenset({*CORNERS, "deep-realms", "harbinger", "reaper"})
BASE = Scene(frozenset(), None, PLAIN_CROWN, (("Ann", "Elf"), ("Bo", "Troll")))
EVERYTHING = Scene(ALL, "Armageddon", "Ice Queen", PLAYERS)
EVERY_PLACE = [
    *(place for region in (*catalogue().board.regions, *catalogue().board.corners) for place in places(region)),
    *map(Place, catalogue().board.corners),
]
KINDS = (Mark("Strength", 7), Mark("Craft", 7), Mark("Terrain"), Mark("Loot"), Mark("Other card"))
AWKWARD = ("W" * 32, "W" * 40, "山田太郎", "🧙‍♀️" * 8, "محمد عبد الله", "Z" + "\u0301" * 30, "\u202e\n", "")


def picture(scene):
    return Image.open(io.BytesIO(draw(scene)), formats=["PNG"]).convert("RGB")


@lru_cache(maxsize=4)
def paint(scene):
    """Draws in full colour, because any change to a picture can shift its PNG's whole palette."""
    canvas = compose(scene)
    return canvas.band(0, canvas.height)


def at(region, index=0, **state):
    return Figure(Place(region, index), **state)


def standing(*figures, in_play=frozenset(), **more):
    return Scene(in_play, None, None, PLAYERS[: len(figures)], figures, **more)


def token_area(figure):
    """Finds where a figure is drawn on the main board, by comparing the picture with one that lacks it."""
    on, off = (paint(standing(one)) for one in (figure, Figure(None)))
    return Area(*ImageChops.difference(on, off).crop((0, 0, 1080, 1130)).getbbox())


@pytest.fixture
def written(monkeypatch):
    """Records every text that Pillow is asked to draw. The lines of a wrapped text are joined again."""
    texts, pens, draw_text = [], [], ImageDraw.ImageDraw.text

    def spy(pen, place, line, *arguments, **options):
        texts.append(f"{texts.pop()} {line}" if pens[-1:] == [pen] else line)
        pens.append(pen)
        draw_text(pen, place, line, *arguments, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", spy)
    for module in (spaces, lettering, markers):  # A piece that an earlier test left in a cache would not be drawn.
        for function in vars(module).values():
            # An imported cache must stay, because other tests hold objects from it, such as the catalogue's.
            if hasattr(function, "cache_clear") and function.__module__ == module.__name__:
                function.cache_clear()
    return texts


def changed(one, other):
    """Returns the area in which two scenes' pictures differ."""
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


def test_a_name_that_cannot_be_drawn_gives_way_to_the_characters():
    def third(name, character):
        return draw(replace(BASE, players=(*BASE.players, (name, character))))

    assert third("山田太郎", "Spy") == third("", "Spy") == third("", " Spy") != third("", "Sage")
    assert third("山田太郎", "Spy") != third("Player 3", "Spy")
    assert third("山田太郎", "山") == third("", "Player 3")


def test_the_png_keeps_every_colour_close():
    scene = standing(at("outer", 3, has_turn=True), at("city", toad=True), in_play=ALL, marks=((CROWN, KINDS),))
    for one in (scene, EVERYTHING):
        errors = ImageChops.difference(picture(one), paint(one)).convert("L").histogram()
        assert sum(errors[24:]) < sum(errors) / 100


def test_figures_stand_on_rings_that_run_clockwise_from_the_top_left():
    def cell(region, index):
        x, y = token_area(at(region, index)).centre
        return int(x / 1080 * 7), int(y / 1136 * 7)

    assert [cell("outer", index) for index in (0, 4, 6, 12, 20, 23)] == [(0, 0), (4, 0), (6, 0), (6, 6), (0, 4), (0, 1)]
    assert [cell("middle", index) for index in (0, 3, 8, 15)] == [(1, 1), (4, 1), (5, 5), (1, 2)]
    assert [cell("inner", index) for index in (0, 4, 7)] == [(2, 2), (4, 4), (2, 3)]
    assert cell("crown", 0) == (3, 3)


def test_every_space_and_ending_is_named_whole(written):
    compose(standing(Figure(None), marks=tuple((place, KINDS[:1]) for place in EVERY_PLACE)))
    endings = {ending.name for ending in catalogue().cards.endings.values()}
    for name in endings:
        pieces.ending(name)
    assert endings | {place.name for place in EVERY_PLACE if not place.corner} <= set(written)
    assert {"#4 Ridgeway", "#12", "#29 Treasure Chamber", "Street #20", "Wraith Lord's Domain"} <= set(written)
    assert not [text for text in written if "…" in text]


def test_a_corner_board_shows_the_spaces_in_use_in_their_order(written):
    figures = at("highland", 27), at("highland"), at("highland", 4)
    compose(standing(*figures, marks=((Place("highland", 8), KINDS[:1]),), roamers=(("reaper", Place("highland", 2)),)))
    spaces = [text for text in written if text.startswith(("#", "Somewhere", "ends"))]
    assert spaces == ["Somewhere here", "#2 Hills", "#4 Ridgeway", "#8 Cliff", "#27 Ice Bridge", "ends at #29"]


def test_with_something_everywhere_no_space_of_a_corner_board_leaves_the_picture():
    scene = standing(*[at("deep-realms", 2)] * 6, marks=tuple((place, KINDS) for place in EVERY_PLACE))
    placed = list(tracks.corner_boards(scene, markers.spots(scene), Area(12, 0, 1068, 0)))
    assert len(placed) > 4 * sum(bool(place.corner) for place in EVERY_PLACE)
    assert all(11 <= one.top_left[0] <= 1068 - one.piece.width for one in placed)


def test_a_figure_put_on_a_board_that_is_not_in_play_is_still_shown():
    assert draw(standing(at("city"))) == draw(standing(at("city"), in_play=frozenset({"city"})))


@pytest.mark.parametrize("place", [Place("outer"), Place("middle"), CROWN, Place("dungeon", 4)])
def test_six_on_one_space_can_all_be_seen_among_its_cards(place):
    board = paint(standing(*[Figure(place)] * 6, marks=((place, KINDS),), roamers=(("reaper", place),)))
    above_seats = board.crop((0, 0, 1080, board.height - 368))
    seen = {colour: count for count, colour in above_seats.getcolors(100_000)}
    for seat in range(6):
        row, column = divmod(seat, 2)
        colour = board.getpixel((40 + 534 * column, board.height - 310 + 120 * row))  # This is on the seat's token.
        assert 100 < seen[colour] < 2000


def test_each_mark_and_roaming_figure_looks_different_on_its_own_space():
    here = Place("outer", 2)
    marks = (*KINDS, Mark("Strength", 8))
    scenes = [standing(Figure(None), marks=((here, (mark,)),)) for mark in marks]
    scenes += [standing(Figure(None), roamers=((roamer, here),)) for roamer in catalogue().board.figures]
    space = token_area(Figure(here))
    assert len({paint(scene).crop(space).tobytes() for scene in scenes}) == len(scenes)


def test_marks_with_no_room_are_counted_and_the_key_names_what_is_used(written):
    compose(standing(at("outer", 23), marks=((Place("outer", 23), KINDS),), roamers=(("werewolf", CROWN),)))
    assert {"S7", "C7", "+3", "Werewolf", *(mark.kind for mark in KINDS)} <= set(written)
    assert "Grim Reaper" not in written


def test_day_and_night_look_different():
    assert len({draw(standing(at("outer"), time=time)) for time in (None, "Day", "Night")}) == 3


def test_each_state_of_a_figure_looks_different():
    here = at("outer", 2)
    states = (here, replace(here, toad=True), replace(here, has_turn=True), Figure(None), Figure(None, out=True))
    assert len({draw(standing(figure)) for figure in states}) == len(states)


def test_alt_text_says_where_everything_is():
    scene = standing(
        at("outer", 23, has_turn=True),
        at("highland", 4, toad=True),
        at("dungeon"),
        at("crown"),
        Figure(None),
        Figure(None, out=True),
        roamers=(("reaper", Place("city", 18)),),
        marks=((Place("middle", 8), KINDS[:4]), (Place("dungeon", 12), KINDS[4:])),
        time="Night",
    )
    assert alt_text(scene) == (
        "The Talisman board, by Night. "
        "1. A as Elf is at the Fields by the Forest (Outer Region), and has the turn. "
        "2. B as Troll, now a Toad, is at Ridgeway #4 (Highland). "
        "3. C as Spy is somewhere on the Dungeon board. "
        "4. D as Monk is at the Crown of Command. "
        "5. E as Sage has no place yet. "
        "6. F as Ghoul is out. "
        "The Grim Reaper is at City street #3. "
        "Strength 7, Craft 7, Terrain, Loot at the Warlock's Cave (Middle Region). "
        "Other card at Dungeon #12."
    )


def test_alt_text_tells_every_two_spaces_apart():
    assert len({alt_text(standing(Figure(place))) for place in EVERY_PLACE}) == len(EVERY_PLACE)


def test_alt_text_counts_the_spaces_that_it_has_no_room_for():
    text = alt_text(standing(at("crown"), marks=tuple((place, KINDS[:1]) for place in EVERY_PLACE)))
    assert 950 < len(text) <= 1024
    assert text.endswith(f"Other spaces with cards: {len(EVERY_PLACE) - text.count('Strength 7')}.")


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoe\u0308 Nguyễn", "Zoë Nguyễn"),
        ("Ведьма", "Ведьма"),
        ("𝓐𝓵 Ｂｏ", "Al Bo"),
        ("山田 Taro 🧙‍♀️", "Taro"),
        ("【山田】(2)", ""),
        ("김민준", "GimMinJun"),
        ("さくら 🧙", "Sakura"),
        ("राहुल de Vries", "Rahul de Vries"),
        ("山田さくら", ""),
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


@pytest.mark.parametrize(("shaped", "drawn"), [(True, "שרה"), (False, "Srh")])
def test_right_to_left_is_transliterated_rather_than_drawn_backwards(monkeypatch, shaped, drawn):
    monkeypatch.setattr(lettering, "SHAPES_TEXT", shaped)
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
@pytest.mark.parametrize("figures", [(), (at("outer", 15, toad=True, has_turn=True),) * 6])
def test_alt_text_fits_discords_limit_with_every_player(name, figures):
    roamers = tuple((roamer, Place("outer", 15)) for roamer in catalogue().board.figures)
    text = alt_text(Scene(ALL, name, name, ((name, name),) * 6, figures, roamers, time="Night"))
    assert len(text.encode("utf-16-le")) <= 2048
    assert f" 6. {name[:5]}" in text


def test_describing_a_scene_does_not_import_pillow(request):
    code = "import sys, bot.render.picture.scene; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=request.config.rootpath).strip() == b"False"
