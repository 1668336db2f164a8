"""The Grim Reaper, the Werewolf, the Harbinger and his Omens."""

import pytest

from bot.rules.game import playing
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import present_stamp
from bot.rules.play.state.events import OmenTurned, RoamerMoved
from bot.rules.play.state.owed import FaceRoamer, LastLife, MoveRoamer, PickVictim
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import HOST, Played, card, place


def after_a_one(played, *rolls):
    played.roll(1)
    played.take(kinds.EndTurn(), dice=rolls)


def goals(played):
    return {place(choice.answer).name for choice in played.offered(kinds.Settle)}


def reached(face, *dice, characters=("thief", "elf"), **rival):
    """Ann's 1 has taken the Reaper to Bo, who has rolled."""
    played = Played(*characters, pieces=["reaper"])
    played.arrange(1, at="castle", **rival)
    after_a_one(played, 1)
    played.settle(place("castle").key, face, *dice)
    played.accept()
    return played


@pytest.mark.parametrize(("dice", "moved"), [([1], ["reaper", "werewolf"]), ([2], []), ([1, 1], [])])
def test_only_a_natural_one_on_one_die_moves_the_reaper_and_the_werewolf_before_the_turn_passes(dice, moved):
    played = Played(pieces=["reaper", "harbinger"], boxes=["blood-moon"])
    played.take(kinds.PutRoamer("harbinger", "outer.3"))
    played.roll(*dice)

    played.end()

    assert [item.figure for item in played.play_state.scoreboard.owed] == moved
    assert played.turn.seat == (0 if moved else 1)


@pytest.mark.parametrize(("faces", "moves"), [((1, 2), False), ((2, 1), True)])
def test_it_is_the_die_after_any_reroll_that_counts(faces, moves):
    played = Played(pieces=["reaper"])
    played.roll(faces[0])

    played.take(kinds.SpendFate(played.throw.id, 0, 0, light=True), dice=faces[1:])
    played.end()

    assert isinstance(played.waiting, MoveRoamer) == moves


@pytest.mark.parametrize(
    ("start", "roll", "ends"),
    [
        ("portal-of-power", 1, {"Black Knight", "Castle"}),
        ("castle", 2, {"Black Knight", "Woods"}),
        ("sentinel", 1, {"Woods", "Hills"}),
        ("temple", 1, {"Desert", "Woods", "Tavern"}),
        ("sentinel", 2, {"Graveyard", "Chapel", "Hidden Valley", "Cursed Glade"}),
    ],
)
def test_the_reaper_crosses_the_bridge_and_the_ferry_but_never_the_portal(start, roll, ends):
    played = Played(pieces=["reaper"])
    played.take(kinds.PutRoamer("reaper", place(start).key))

    after_a_one(played, roll)

    assert goals(played) == ends


@pytest.mark.parametrize(("night", "ends"), [(False, {"Woods", "Plains"}), (True, {"Village", "Plains"})])
def test_at_night_the_werewolf_stops_at_the_first_character_and_he_takes_no_ferry(night, ends):
    played = Played(boxes=["blood-moon"])
    played.arrange(1, at="village")
    if night:
        played.take(kinds.Switch("night", True))

    after_a_one(played, 5)

    assert goals(played) == ends


@pytest.mark.parametrize(
    ("face", "rival", "held"),
    [
        (1, {}, ["Lycanthrope"]),
        (2, {}, []),
        (1, {"things": ["lycanthrope"]}, ["Lycanthrope"]),
        (1, {"toad_turns": 2}, ["Lycanthrope"]),
    ],
)
def test_a_1_against_the_werewolf_gives_one_lycanthrope_card_and_ends_being_a_toad(face, rival, held):
    played = Played(boxes=["blood-moon"])
    played.arrange(1, at="village", **rival)
    after_a_one(played, 2)

    played.settle(place("village").key, face)
    played.accept()

    assert (played.held(1), played.sheet(1).toad_turns, played.turn.seat) == (held, 0, 1)


@pytest.mark.parametrize(
    ("start", "night", "goal", "distance"),
    [("forest", True, "village", 2), ("forest", False, "outer.3", 5), ("highland.27", False, "eyrie", 2)],
)
def test_the_log_gives_the_distance_that_the_werewolf_really_went(start, night, goal, distance):
    played = Played(boxes=["blood-moon"], pieces=["highland"])
    played.arrange(1, at="village")
    played.take(kinds.PutRoamer("werewolf", place(start).key))
    if night:
        played.take(kinds.Switch("night", True))
    after_a_one(played, 5)

    played.settle(place(goal).key)

    assert played.logged(RoamerMoved)[-1].roll == distance


@pytest.mark.parametrize("end", ["eyrie", "treasure-chamber", "meeting-with-destiny"])
def test_from_a_corner_boards_last_space_the_werewolf_jumps_anywhere_outside_the_inner_region(end):
    played = Played(boxes=["blood-moon"], pieces=["dungeon", "highland", "woodland"])
    played.arrange(1, at="temple")
    played.take(kinds.PutRoamer("werewolf", place(end).key))
    after_a_one(played)

    regions = {place(choice.answer).region for choice in played.offered(kinds.Settle)}
    played.settle(place("temple").key)

    assert regions == {"outer", "middle", "dungeon", "highland", "woodland"}
    assert (played.play_state.roamers["werewolf"].name, played.play_state.asked) == ("Temple", 1)


def test_a_lycanthrope_who_becomes_a_toad_is_one_no_longer():
    played = Played(things=["lycanthrope"])

    played.edit("toad.start")

    assert played.held() == []


def test_a_rival_whom_the_reaper_reaches_rolls_and_misses_the_very_next_turn():
    played = reached(4)

    assert (played.play_state.roamers, played.turn.seat, played.turn.round) == ({"reaper": place("castle")}, 0, 2)


def test_the_reapers_die_waits_for_a_rival_who_could_cast_a_spell_first():
    played = Played(pieces=["reaper"])
    played.arrange(1, at="castle", spells=1)
    after_a_one(played, 1)

    played.settle(place("castle").key)
    assert played.waiting == FaceRoamer(1, "reaper")
    played.settle("roll", 2)
    played.accept()

    assert played.sheet(1).lives == 3


def test_on_a_1_the_reaper_kills_and_the_heir_takes_the_next_turn():
    played = reached(1)
    assert isinstance(played.waiting, LastLife)

    played.take(kinds.RecordDeath("elf"))

    assert (played.turn.seat, played.turn.character) == (1, "sorceress")


def test_on_a_5_he_cannot_be_sent_to_a_character_who_has_passed_the_portal():
    played = Played("thief", "elf", "troll", pieces=["reaper"])
    played.arrange(1, at="castle")
    played.arrange(2, at="crypt")
    after_a_one(played, 1)

    played.settle(place("castle").key, 5)
    played.accept()

    assert (played.waiting.seat, played.play_state.roamers["reaper"].name) == (0, "City")


@pytest.mark.parametrize(("things", "lives"), [(["Guide"], 4), ([], 3)])
def test_on_a_2_he_takes_a_follower_or_else_a_life(things, lives):
    played = reached(2, things=things)

    assert (played.held(1), played.sheet(1).lives) == ([], lives)


@pytest.mark.parametrize(("dice", "lives"), [((6, 6, 1, 1), 4), ((1, 1, 6, 6), 3)])
def test_on_a_3_they_dice_for_a_life(dice, lives):
    played = reached(3, *dice)

    played.accept()

    assert (played.sheet(1).lives, played.turn.seat) == (lives, 1)


def test_on_a_5_he_goes_to_a_character_of_their_choice():
    played = reached(5, characters=("thief", "elf", "troll"))
    assert isinstance(played.waiting, PickVictim) and played.waiting.among == (0, 2)

    played.settle(2)

    assert (played.waiting.seat, played.play_state.roamers["reaper"].name) == (2, "Crags")


def test_on_a_6_they_choose_a_gift():
    played = reached(6)

    played.settle(1)

    assert (played.sheet(1).craft, played.turn.seat) == (1, 1)


@pytest.mark.parametrize("event", [kinds.Draw("event"), kinds.DrawNamed(card("blizzard"))])
def test_an_event_flips_to_night_and_brings_the_harbinger_whose_chart_is_for_the_next_to_land(event):
    played = Played(pieces=["harbinger"], boxes=["blood-moon"])
    played.land("plains")

    played.take(event)
    assert (played.play_state.night, played.play_state.roamers["harbinger"], played.offers()) == (
        True,
        place("plains"),
        [],
    )
    played.end()
    played.land("plains")

    assert played.offers() == ["harbinger"]


def test_each_omen_is_turned_once_until_the_stack_runs_out():
    played = Played(pieces=["harbinger"])
    while omens := played.offered(kinds.NextOmen):
        stamp = present_stamp(playing.keeper_for(played.game, HOST, played.luck)[1], omens[0], None)
        played.take(omens[0])
        with pytest.raises(Refusal, match="moved on"):
            playing.play(played.game, HOST, played.luck, playing.Request(omens[0], stamp=stamp))

    assert [event.turned for event in played.logged(OmenTurned)] == [*range(1, 9)]  # The eighth leaves none.
    assert Played().listed(kinds.NextOmen) == []


def test_a_follower_taken_at_random_from_several_cannot_be_drawn_again_by_an_undo():
    played = reached(2, things=["Guide", "Gnome"])

    with pytest.raises(Refusal, match="no button press to take back"):
        played.take_back()
    assert len(played.held(1)) == 1


@pytest.mark.parametrize(("night", "passes"), [(False, True), (True, False)])
def test_leaving_the_city_at_night_the_werewolf_stops_at_the_first_character(night, passes):
    played = Played("warrior", "thief", boxes=["blood-moon"], pieces=["city"])  # The Thief starts on the City space.
    played.take(kinds.PutRoamer("werewolf", place("city-gate").key))
    if night:
        played.take(kinds.Switch("night", True))

    after_a_one(played, 3)

    assert ("City" in goals(played)) is not passes
    assert ({"Fields", "Hills", "Woods"} & goals(played) != set()) is passes
