"""The base game's rules for setting up and moving, where `tests/rules/play/` does not state them already."""

import pytest

from bot.rules.play.choices import kinds
from tests.rules.play.keepers import Played, place


def test_a_character_begins_on_its_start_space_with_its_life_and_fate_values_and_one_gold():
    played = Played("warrior", "troll")

    assert (played.where(), played.sheet().lives, played.sheet().fate, played.sheet().gold) == ("Tavern", 5, 1, 1)


@pytest.mark.parametrize(("at", "region"), [("tavern", "outer"), ("temple", "middle")])
def test_a_roll_crosses_the_river_nowhere_but_at_the_sentinel(at, region):
    played = Played(at=at)

    played.roll(6)

    assert {place(go.to).region for go in played.offered(kinds.Go) if go.via != "portal"} == {region}


def test_the_sentinel_attacks_again_at_every_crossing_inwards():
    played = Played(at="sentinel", strength=9)
    for _ in range(2):
        played.roll(1)
        played.go("middle.3", "sentinel")
        assert played.where() == "Sentinel"
        played.take(kinds.Cross("fight"), dice=(6, 1))
        played.accept()
        played.end(2)

        played.roll(1)
        played.go("sentinel", "bridge")
        played.end(2)


def test_crossing_on_a_raft_is_the_whole_move_and_uses_the_raft_up():
    played = Played(at="city", things=("Raft",))

    played.take(kinds.GoInstead("raft", place("oasis").key))

    assert (played.where(), played.held(), played.offered(kinds.RollToMove | kinds.Go)) == ("Oasis", [], [])


@pytest.mark.parametrize("how", ["ditched", "toad", "death"])
def test_a_raft_is_never_left_behind(how):
    played = Played(at="city", things=("Raft",))

    if how == "ditched":
        played.take(kinds.PartWith("thief", played.number("Raft"), "ditch"))
    elif how == "toad":
        played.edit("toad.start")
    else:
        played.die(0)

    assert (played.held(), played.lying("city")) == ([], [])


def test_going_out_through_the_portal_takes_no_roll_and_is_the_whole_move():
    played = Played(at="plain-of-peril")

    played.go("portal-of-power", "step")

    assert (played.where(), played.offered(kinds.Cross | kinds.RollToMove | kinds.Go)) == ("Portal of Power", [])


def test_the_portal_must_be_opened_again_by_one_who_has_been_through_it():
    played = Played(at="plain-of-peril")
    played.go("portal-of-power", "step")
    played.end(2)
    played.roll(1)

    played.go("plain-of-peril", "portal")

    assert played.where() == "Portal of Power"
    assert played.offered(kinds.Cross) == [kinds.Cross("strength"), kinds.Cross("craft")]


def test_only_one_of_the_characters_whom_the_reaper_reaches_rolls_on_his_card():
    played = Played("thief", "elf", "troll", pieces=["reaper"])
    for seat in (1, 2):
        played.arrange(seat, at="castle")
    played.roll(1)
    played.take(kinds.EndTurn(), dice=[1])
    played.settle(place("castle").key)

    played.settle(2)

    assert [item.seat for item in played.play_state.scoreboard.owed] == [2]
