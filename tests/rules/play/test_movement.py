"""Where a roll can take a figure."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.moves.places import Place, landmark, place_of, places, start_of
from bot.rules.play.moves.routes import Walker, inner_moves, moves
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import CORNERS, place

EVERY_BOARD, NO_BOARDS = Walker(frozenset(CORNERS)), Walker(frozenset())
MIDDLE_HILLS = "middle.3"


def reach(start, roll, boards=(), **ways):
    return {
        f"{move.via}: {move.to.exact_name}" for move in moves(place(start), roll, Walker(frozenset(boards), **ways))
    }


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
    assert [(move.to.key, move.way) for move in moves(place_of("city"), 3, NO_BOARDS)] == [
        ("outer.15", "clockwise"),
        ("outer.9", "anticlockwise"),
    ]


def test_a_corner_board_in_play_is_entered_as_one_step_of_the_move():
    assert reach("crags", 2, ["highland"]) == {"walk: Woods near the Crags", "walk: Chapel", "corner: Hills #2"}
    assert not any(end.startswith("corner") for end in reach("chapel", 2, CORNERS))
    assert "corner: Highland Entrance #1" in reach(MIDDLE_HILLS, 6, CORNERS)
    assert "corner: City Gate" in reach("outer.11", 2, ["city"])
    assert "corner: City board" in reach("outer.11", 4, ["city"])


@pytest.mark.parametrize(
    ("start", "roll", "ends"),
    [
        ("crags", 4, {"corner: Ridgeway #4", "walk: City", "walk: Sentinel"}),
        ("highland.3", 5, {"walk: Cliff #8", "out: Woods near the Crags", "out: Chapel", "end: Eyrie #29"}),
        ("highland.27", 5, {"walk: Eyrie #29", "walk: Canyon #22"}),
        ("dungeon.2", 2, {"walk: Dungeon #4", "out: Ruins", "end: Treasure Chamber #29"}),
        ("dungeon.26", 6, {"walk: Treasure Chamber #29", "walk: Dungeon #20"}),
        ("woodland.5", 2, {"walk: Woodland #7", "walk: Woodland #3", "end: Meeting with Destiny"}),
    ],
)
def test_the_worked_moves_on_corner_boards(start, roll, ends):
    """The end of a track is always offered, in case a count is wrong."""
    assert reach(start, roll, CORNERS) == ends


def test_in_the_city_any_stop_can_be_named_and_a_roll_can_lead_out():
    ends = reach("jail", 3, CORNERS)  # The Gate is at least one step away, and the City space one more.

    assert {"stop: Armoury", "stop: City street #20"} < ends
    assert {end for end in ends if not end.startswith("stop")} == {
        *("out: City", "out: Fields by the City and Woods", "out: Fields by the City and Hills")
    }


def test_each_side_of_the_deep_realms_is_reached_from_its_own_board_and_leads_back_to_it():
    boards = (*CORNERS, "deep-realms")

    assert reach("jail", 1, boards) - reach("jail", 1, CORNERS) == {"corner: Rat Queen's Lair"}
    assert reach("dungeon.9", 1, boards) - reach("dungeon.9", 1, CORNERS) == {"corner: Wraith Lord's Domain"}
    assert reach("rat-queens-lair", 1, boards) == {"out: City board"}
    assert reach("dungeon.9", 1, boards, roams=True) == reach("dungeon.9", 1, CORNERS)


def test_a_long_roll_from_the_sentinel_meets_both_him_and_the_portal():
    def to_the_plain(roll):
        found = moves(place_of("sentinel"), roll, NO_BOARDS)
        return [(move.via, move.then_portal) for move in found if move.to == place_of("plain-of-peril")]

    assert (to_the_plain(4), to_the_plain(5)) == ([], [("sentinel", True)])


def test_every_roll_from_everywhere_has_distinct_ends_and_can_be_walked_back():
    for start in (*places("outer"), *places("middle")):
        for roll in range(1, 13):
            found = moves(start, roll, EVERY_BOARD)

            assert len({(move.to, move.via) for move in found}) == len(found) > 0
            for move in found:
                assert Place.parse(move.to.key) == move.to
                if move.to.region in ("outer", "middle"):
                    assert start in [back.to for back in moves(move.to, roll, NO_BOARDS)]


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


def test_no_roll_is_plotted_in_the_inner_region_or_from_a_place_that_has_not_been_said():
    assert moves(place_of("mines"), 3, EVERY_BOARD) == moves(Place("dungeon"), 3, EVERY_BOARD) == ()


def test_a_name_and_its_landmark_tell_every_place_from_every_other():
    everywhere = [place for region in (*catalogue().board.regions, *CORNERS) for place in places(region)]

    assert len({(place.name, landmark(place)) for place in everywhere}) == len(everywhere) == 49 + 29 + 29 + 35 + 48
    assert [landmark(Place("outer", index)) for index in (11, 12, 13)] == [
        "by the City and Woods",
        "",
        "by the City and Hills",
    ]


@pytest.mark.parametrize("key", ["outer.24", "outer.-1", "outer", "moon.0", "dungeon.30", ""])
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
