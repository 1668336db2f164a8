"""Whose turn it is: missed and extra turns, Toads, deaths, and taking presses back."""

from dataclasses import replace

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.state.events import Moved, Recalled, Revived, Thrown, TurnMissed
from bot.rules.play.state.owed import LastLife, MoveRoamer
from bot.rules.refusal import Refusal
from tests.deals import PLAYERS
from tests.rules.play.keepers import Played, place

THREE = ("warrior", "thief", "monk")
ANN, BO, CY, *_ = PLAYERS


def next_turns(played, count):
    """Ends this many turns, and names each turn that follows by its round and its player."""
    turns = []
    for _ in range(count):
        played.end()
        turns.append(f"{played.turn.round}{played.game.name(played.turn.seat)}")
    return " ".join(turns)


def test_turns_go_round_in_order():
    assert next_turns(Played(*THREE), 4) == "1Bo 1Cy 2Ann 2Bo"


def test_missed_turns_are_passed_over_even_when_everyone_has_one():
    played = Played(*THREE)
    for seat, misses in enumerate((1, 2, 1)):
        played.edit(*["miss.up"] * misses, seat=seat)

    assert next_turns(played, 3) == "2Cy 3Ann 3Bo"
    assert [event.seat for event in played.logged(TurnMissed)] == [1, 2, 0, 1]
    assert played.logged(Recalled) == [Recalled("missed-turns")]


def test_extra_turns_come_first_and_a_handed_turn_goes_on_from_there():
    played = Played(*THREE)
    played.take(kinds.TakeExtraTurn())
    played.take(kinds.TakeExtraTurn())
    assert next_turns(played, 3) == "1Ann 1Ann 1Bo"

    played.take(kinds.HandOn(2))

    assert next_turns(played, 1) == "2Ann"


def test_a_toad_has_three_turns_of_its_own_and_a_missed_one_is_not_among_them():
    played, left = Played(), []
    played.land("plains")
    played.edit("toad.start", "miss.up")

    while len(left) < 4:
        played.end()
        if played.turn.seat == 0:
            left.append((played.turn.round, played.sheet().toad_turns))

    assert left == [(3, 3), (4, 2), (5, 1), (6, 0)]


@pytest.mark.parametrize("sheet", [{"toad_turns": 2}, {"things": ("Poltergeist",)}])
def test_a_toad_or_a_poltergeist_goes_one_space_with_no_die(sheet):
    played = Played(at="city", **sheet)

    assert [choice.to for choice in played.offered(kinds.RollToMove | kinds.Go)] == ["outer.13", "outer.11"]


def test_the_poltergeist_is_left_at_the_river_and_an_unused_raft_is_lost():
    played = Played(at="sentinel", things=("Poltergeist", "Raft"))

    played.go("middle.3", "sentinel")
    assert played.held() == ["Poltergeist"]
    played.take(kinds.Cross("evade"))

    assert (played.play_state.place(0).region, played.held()) == ("middle", [])


@pytest.mark.parametrize(
    ("at", "things", "may"),
    [("forest", ("Axe",), True), ("city", ("Axe",), False), ("city", ("Raft",), True), ("mines", ("Raft",), False)],
)
def test_a_raft_needs_the_river(at, things, may):
    assert (kinds.GoInstead("raft", "middle.5") in Played(at=at, things=things).offered(kinds.GoInstead)) == may


def test_a_teleport_after_the_roll_is_not_logged_as_walked():
    played = Played()
    played.roll(4)

    played.take(kinds.GoAnywhere("teleport", "outer.9"))

    assert played.logged(Moved) == [Moved(0, place("outer.9"), "teleport", name="Plains by the Crags")]
    assert [event.throw.sides[0].score for event in played.logged(Thrown)] == [4]


@pytest.mark.parametrize("rolled", [False, True])
def test_a_fight_before_the_move_leaves_the_move_to_be_made(rolled):
    played = Played(at="city")
    if rolled:
        played.roll(3)

    played.fight("1", 3, 3)
    if not rolled:
        played.roll(3)

    assert played.destinations() == ["Plains", "Plains"]


def test_a_correction_keeps_what_carries_over_to_the_next_move():
    played = Played(at="werewolf-den", figure={"foe_value": 7, "held_up": True, "next_move": "temple"})
    figure = played.sheet().figure

    played.take(kinds.Put("thief", place("werewolf-den").key))
    assert played.sheet().figure == figure
    played.take(kinds.Put("thief", place("death").key))

    moved = replace(figure, place=place("death"), came_from=figure.place, foe_value=0, held_up=False)
    assert played.sheet().figure == moved


def test_one_who_dies_in_their_turn_starts_again_in_the_next_on_the_new_space():
    played = Played(*THREE)
    played.die(0)
    assert played.turn.seat == 1

    played.end(2)

    assert (played.turn.character, played.where()) == ("sorceress", "Graveyard")


def test_a_last_life_holds_up_the_turn_and_anyone_records_the_death():
    played = Played(*THREE)
    played.arrange(1, lives=1)
    played.edit("lives.down", seat=1)
    assert (played.waiting, played.listed(kinds.EndTurn)) == (LastLife(1, 1), [])

    played.take(kinds.RecordDeath("thief"), by=CY)
    played.end()

    assert (played.turn.seat, played.turn.character) == (1, "sorceress")


@pytest.mark.parametrize("saving", [kinds.Skip(), kinds.Change("warrior", "lives.gain")])
def test_one_whom_a_card_saves_has_a_life_and_owes_no_death(saving):
    played = Played(*THREE, lives=1)
    played.edit("lives.down")

    played.take(kinds.read_choice(saving.id))

    assert (played.waiting, played.sheet().lives) == (None, 1)


def test_a_death_recorded_late_does_not_cost_the_new_character_its_turn():
    played = Played(*THREE, tracking=False, lives=1)
    played.edit("lives.down")
    played.take(kinds.Switch("turns", True))

    played.die(0)

    assert (played.turn.seat, played.turn.character) == (0, "sorceress")


def test_an_undone_death_gives_back_the_turn_its_roll_and_the_turn_that_was_missed():
    played = Played(*THREE)
    played.edit("miss.up", seat=1)
    played.roll(2)
    turn = played.turn
    played.die(0)
    assert played.turn.seat == 2

    played.undo_report()

    assert (played.turn, played.sheet(1).figure.misses) == (turn, 1)


def test_an_undone_death_leaves_a_turn_that_has_been_begun_alone():
    played = Played(*THREE)
    played.die(0)
    played.walk(2)

    played.undo_report()

    assert (played.turn.seat, played.turn.phase) == (1, "arrived")


def test_an_undone_death_gives_back_a_life_and_what_was_picked_up_and_says_what_is_missing():
    played = Played(*THREE, at="tavern", things=("Sword", "Axe", "Helmet"), lives=1, gold=3)
    played.edit("lives.down")
    played.die(0)
    played.land("tavern")
    played.take(kinds.Take("thief", "outer.18", played.number("Sword")))
    played.take(kinds.Take("thief", "outer.18", 0))
    played.take(kinds.Clear("outer.18", played.number("Axe")))
    played.edit("gold.down", "gold.down", seat=1)

    played.undo_report()

    assert (sorted(played.held()), played.sheet().lives, played.held(1)) == (["Helmet", "Sword"], 1, [])
    assert (played.logged(Revived), played.play_state.scoreboard.piles) == ([Revived(0, 1, 1)], {})


def test_what_an_undone_heir_had_gathered_lies_where_it_stood():
    played = Played(*THREE, things=("Sword",))
    played.die(0)
    played.arrange(0, things=("Wand",))

    played.undo_report()

    assert (played.held(), played.sheet().gold, played.lying("graveyard")) == (["Sword"], 1, ["Wand"])


def test_an_undone_heir_takes_its_own_starting_cards_with_it_wherever_they_lie():
    played = Played(*THREE, heirs=["tavern-maid"])
    played.die(0)
    played.take(kinds.PartWith("tavern-maid", played.sheet().cards[0].number, "ditch"))

    played.undo_report()

    assert list(played.play_state.every_card()) == []


def test_turns_stop_when_everyone_is_out_and_go_on_if_that_is_undone():
    played = Played(rules=("bloodbath",))
    played.die(0)
    played.die(1)
    assert played.turn is None

    played.undo_report()

    assert played.turn.seat == 1


def test_a_one_moves_the_reaper_once_even_if_the_turn_ends_in_a_death_that_is_undone():
    played = Played(*THREE, pieces=["reaper"])
    played.walk(1)

    played.die(0)
    played.undo_report()
    assert isinstance(played.waiting, MoveRoamer)
    played.take(kinds.Skip())
    played.end()

    assert (played.turn.seat, played.waiting) == (1, None)


def test_an_heir_does_not_inherit_what_its_toad_had_dropped():
    played = Played(*THREE, rules=("inherited-items",), things=("Sword",), gold=3)
    played.edit("toad.start")

    played.die(0)

    assert (played.lying("tavern"), played.play_state.pile("outer.18").gold, played.held()) == (["Sword"], 3, [])


def test_an_undone_arrival_at_the_crown_gives_no_second_roll():
    played = Played(*THREE)
    played.walk(2)
    came_from = played.play_state.place(0)
    played.reach_crown(0)

    played.undo_report()

    assert (played.play_state.place(0), played.turn.phase) == (came_from, "arrived")


def test_an_undone_first_arrival_leaves_nobody_on_the_crown():
    played = Played(*THREE)
    played.reach_crown(0)
    played.take(kinds.Put("thief", "crown.0"))

    played.undo_report()

    assert ([played.where(seat) for seat in (0, 1)], played.turn.phase) == (["Tavern", "City"], "starting")


def test_one_who_reached_the_crown_before_turns_were_tracked_stands_on_it():
    played = Played(*THREE, tracking=False)
    played.reach_crown(1)

    played.take(kinds.Switch("turns", True))

    assert played.where(1) == "Crown of Command"


def test_only_its_presser_or_the_host_takes_a_press_back():
    played = Played(*THREE)
    played.end()
    played.take(kinds.RollToMove(), by=BO)

    with pytest.raises(Refusal, match="Someone else made the latest change"):
        played.take_back(by=CY)
    played.take_back(by=BO)
    played.take_back(by=ANN)

    assert played.turn.seat == 0
    with pytest.raises(Refusal, match="no button press to take back"):
        played.take_back()


def test_a_die_that_was_taken_back_comes_up_the_same_and_is_tallied_once():
    played = Played(dice=[2, 5])
    played.take(kinds.RollToMove())

    played.take_back()
    played.take(kinds.RollToMove())

    assert (played.turn.move.sides[0].score, played.play_state.scoreboard.dice) == (2, {0: (1, 2)})


def test_a_figure_put_right_by_someone_else_says_by_whom():
    played = Played()

    played.take(kinds.Put("elf", place("city").key))

    assert played.logged(Moved) == [Moved(1, place("city"), "put", by=0, name="City")]
