"""Where a roll can take a figure."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.turns.movement import Place, inner_moves, landmark, moves, place_of, places, start_of
from bot.rules.refusal import Refusal

CORNERS = ("dungeon", "highland", "city", "woodland")
MIDDLE_HILLS = Place("middle", 3)


def reach(start, roll, boards=()):
    start = place_of(start) if isinstance(start, str) else start
    return {f"{move.via}: {move.to.name} {landmark(move.to)}".strip() for move in moves(start, roll, boards)}


@pytest.mark.parametrize(
    ("start", "roll", "ends"),
    [
        ("city", 3, {"walk: Plains by the Hills and Woods", "walk: Plains by the Crags"}),
        ("village", 1, {"walk: Fields by the Graveyard", "walk: Fields by the Forest"}),
        ("graveyard", 2, {"walk: Sentinel", "walk: Village"}),
        (
            "graveyard",
            3,
            {"walk: Hills by the Sentinel", "walk: Fields by the Forest", "sentinel: Hills by the Hidden Valley"},
        ),
        (
            "graveyard",
            5,
            {
                *("walk: Fields by the Chapel", "walk: Plains by the Ruins"),
                *("sentinel: Runes by the Cursed Glade", "sentinel: Black Knight"),
            },
        ),
        (
            MIDDLE_HILLS,
            2,
            {
                *("walk: Runes by the Cursed Glade", "walk: Black Knight"),
                *("bridge: Woods by the Graveyard", "bridge: Hills by the Sentinel"),
            },
        ),
        ("castle", 1, {"walk: Portal of Power", "walk: Runes by the Castle"}),
        ("castle", 2, {"walk: Black Knight", "walk: Woods by the Temple", "portal: Plain of Peril"}),
        ("crags", 2, {"walk: Woods near the Crags", "walk: Chapel"}),
        ("portal-of-power", 1, {"walk: Black Knight", "walk: Castle", "portal: Plain of Peril"}),
    ],
)
def test_the_ends_of_a_roll(start, roll, ends):
    assert reach(start, roll) == ends


def test_a_move_says_which_way_round_it_goes():
    assert [(move.to.key, move.way) for move in moves(place_of("city"), 3, ())] == [
        ("outer.15", "clockwise"),
        ("outer.9", "anticlockwise"),
    ]


def test_a_corner_board_in_play_is_entered_as_one_step_of_the_move():
    assert reach("crags", 2, ["highland"]) == {"walk: Woods near the Crags", "walk: Chapel", "corner: Highland"}
    assert "corner: Highland" not in reach("chapel", 2, CORNERS)
    assert "corner: Highland" in reach(MIDDLE_HILLS, 6, CORNERS)
    assert [(move.to.name, move.spaces_in) for move in moves(Place("outer", 11), 4, ["city"])[2:]] == [
        ("City board", 3)
    ]


def test_a_long_roll_from_the_sentinel_meets_both_him_and_the_portal():
    def to_the_plain(roll):
        found = moves(place_of("sentinel"), roll, ())
        return [(move.via, move.then_portal) for move in found if move.to == place_of("plain-of-peril")]

    assert (to_the_plain(4), to_the_plain(5)) == ([], [("sentinel", True)])


def test_every_roll_from_everywhere_has_distinct_ends_and_can_be_walked_back():
    for start in (*places("outer"), *places("middle")):
        for roll in range(1, 13):
            found = moves(start, roll, CORNERS)

            assert len({(move.to, move.via) for move in found}) == len(found) > 0
            for move in found:
                assert Place.parse(move.to.key) == move.to
                if move.to.region in ("outer", "middle"):
                    assert start in [back.to for back in moves(move.to, roll, ())]


@pytest.mark.parametrize(
    ("start", "retreating", "onwards", "back"),
    [
        ("plain-of-peril", False, ["Mines", "Crypt", "Portal of Power"], []),
        ("plain-of-peril", True, ["Mines", "Crypt", "Portal of Power"], []),
        ("mines", False, ["Vampire's Tower"], ["Plain of Peril"]),
        ("pits", False, ["Valley of Fire"], ["Vampire's Tower"]),
        ("crypt", False, ["Death"], ["Plain of Peril"]),
        ("death", False, ["Werewolf Den"], ["Crypt"]),
        ("death", True, [], ["Crypt"]),
        ("valley-of-fire", False, ["Crown of Command"], ["Werewolf Den", "Pits"]),
        ("valley-of-fire", True, [], ["Werewolf Den", "Pits"]),
        ("crown-of-command", False, [], []),
    ],
)
def test_the_inner_region_is_one_step_on_or_back(start, retreating, onwards, back):
    found = inner_moves(place_of(start), retreating)

    assert [move.to.name for move in found if not move.retreat] == onwards
    assert [move.to.name for move in found if move.retreat] == back


def test_no_roll_is_plotted_in_the_inner_region_or_on_a_corner_board():
    assert moves(place_of("mines"), 3, CORNERS) == moves(Place("dungeon"), 3, CORNERS) == ()


def test_a_name_and_its_landmark_tell_every_place_from_every_other():
    everywhere = [place for region in (*catalogue().board.regions, *CORNERS) for place in places(region)]

    assert len({(place.name, landmark(place)) for place in everywhere}) == len(everywhere) == 53
    assert [landmark(Place("outer", index)) for index in (11, 12, 13)] == [
        "by the City and Woods",
        "",
        "by the City and Hills",
    ]


@pytest.mark.parametrize("key", ["outer.24", "outer.-1", "outer", "moon.0", "dungeon.1", ""])
def test_a_key_off_the_board_is_refused(key):
    with pytest.raises(Refusal, match="not on the board"):
        Place.parse(key)


def test_every_printed_start_is_found():
    characters = [character for character in catalogue().cards.characters.values() if character.start]
    starts = {character.id: start_of(character) for character in characters}

    assert [name for name, start in starts.items() if start is None] == ["spy", "nomad"]
    assert all(starts[character.id].name == character.start for character in characters if starts[character.id])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("starts in the village", "Village"),
        ("warlocks cave", "Warlock's Cave"),
        ("Forrest", "Forest"),
        ("The Portal", "Portal of Power"),
        *((typed, None) for typed in ("Woods", "Valley", "anywhere but the City", "Dungeon", "the", None)),
    ],
)
def test_a_typed_start_is_read_loosely_but_never_guessed(typed, name):
    start = start_of(catalogue().cards.characters["thief"].model_copy(update={"start": typed}))

    assert (start and start.name) == name
