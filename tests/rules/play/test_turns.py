"""Whose turn it is: missed and extra turns, Toads, deaths, and taking presses back."""

from dataclasses import replace

import pytest

from bot.rules.game import playing, reports, undo
from bot.rules.play.dice.foes import Foe
from bot.rules.play.events import FigureRolledFor, TurnMissed
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import Edit, edit_sheet
from bot.rules.play.turns import moving, order, rolling, spaces
from bot.rules.play.turns.movement import place_of
from bot.rules.refusal import Refusal
from tests.deals import HOST, PLAYERS, StackedRandomness
from tests.rules.play.keepers import changed, game_of, keeper_of

THREE = ("warrior", "thief", "monk")
ROAMING = {"boxes": ("reaper", "blood-moon"), "in_play": True}


def next_turns(keeper, count):
    """Each as its round and its player."""
    turns = []
    for _ in range(count):
        order.end_turn(keeper)
        turns.append(f"{keeper.turn.round}{keeper.names[keeper.turn.seat]}")
    return " ".join(turns)


def walk(keeper, die):
    keeper.luck.dice.insert(0, die)
    rolling.roll_to_move(keeper, 1)
    move = next(iter(moving.routes(keeper, keeper.turn)))
    rolling.go(keeper, move.to, move.via)


class Played:
    """A whole game, for what reaches beyond one press."""

    def __init__(self, *characters, **options):
        self.game, self.luck = game_of(*characters or THREE, **options), StackedRandomness()
        self.press(lambda keeper: order.switch(keeper, on=True))

    @property
    def party(self):
        return Party(self.game.table, self.game.play.scoreboard)

    @property
    def turn(self):
        return self.game.turn

    def press(self, step, by=HOST):
        self.game = playing.play(self.game, by, self.luck, step, self.game.play.presses + 1)

    def take_back(self, by=HOST):
        self.game = playing.take_back(self.game, by, self.luck, self.game.play.presses)

    def report(self, step):
        self.game = changed(self.game, step, self.luck)

    def die(self, seat):
        self.report(lambda game: reports.die(game, HOST, seat, game.table.characters[seat]))

    def reach_crown(self, seat):
        self.report(lambda game: reports.reach_crown(game, HOST, seat, len(game.table.record)))

    def undo_report(self):
        self.report(lambda game: undo.undo(game, HOST, game.moment))


def test_turns_go_round_in_order():
    assert next_turns(keeper_of(*THREE), 4) == "1Bo 1Cy 2Ann 2Bo"


def test_missed_turns_are_passed_over_even_when_everyone_has_one():
    keeper = keeper_of(*THREE)
    for seat, misses in enumerate((1, 2, 1)):
        keeper.update_figure(seat, misses=misses)

    assert next_turns(keeper, 3) == "2Cy 3Ann 3Bo"
    assert [event.seat for event in keeper.events if isinstance(event, TurnMissed)] == [1, 2, 0, 1]


def test_extra_turns_come_first_and_a_handed_turn_goes_on_from_there():
    keeper = keeper_of(*THREE)
    order.add_extra_turn(keeper)
    order.add_extra_turn(keeper)
    assert next_turns(keeper, 2) == "1Ann 1Ann"

    order.end_turn(keeper, hand_to=2)

    assert next_turns(keeper, 1) == "2Ann"


def test_a_toad_has_three_turns_of_its_own_and_a_missed_one_is_not_among_them():
    keeper, left = keeper_of(), []
    edit_sheet(keeper, 0, Edit.TOAD_START)
    keeper.update_figure(0, misses=1)

    while len(left) < 4:
        order.end_turn(keeper)
        if keeper.turn.seat == 0:
            left.append((keeper.turn.round, keeper.sheet(0).toad_turns))

    assert left == [(3, 3), (4, 2), (5, 1), (6, 0)]


@pytest.mark.parametrize("sheet", [{"toad_turns": 2}, {"things": ("Poltergeist",)}])
def test_a_toad_or_a_poltergeist_goes_one_space_with_no_die(sheet):
    keeper = keeper_of(at="city", **sheet)

    assert not moving.rolls_to_move(keeper, 0)
    assert [move.to.key for move in moving.routes(keeper, keeper.turn)] == ["outer.13", "outer.11"]


def test_the_poltergeist_is_left_at_the_river_and_an_unused_raft_is_lost():
    keeper = keeper_of(at="sentinel", things=("Poltergeist", "Raft"))

    rolling.go(keeper, next(m.to for m in moving.routes(keeper, keeper.turn) if m.via == "sentinel"), "sentinel")
    assert keeper.sheet(0).things == ("Poltergeist",)
    spaces.evade_sentinel(keeper)

    assert (keeper.place(0).region, keeper.sheet(0).things) == ("middle", ())


@pytest.mark.parametrize(
    ("at", "things", "may"),
    [("forest", ("Axe",), True), ("city", ("Axe",), False), ("city", ("Raft",), True), ("mines", ("Raft",), False)],
)
def test_a_raft_needs_the_river(at, things, may):
    assert moving.may_raft(keeper_of(at=at, things=things), 0) == may


@pytest.mark.parametrize("rolled", [False, True])
def test_a_fight_before_the_move_leaves_the_move_to_be_made(rolled):
    keeper = keeper_of(at="city", dice=[3] * 4)
    if rolled:
        rolling.roll_to_move(keeper, 1)
        keeper.throw_id += 1

    spaces.fight(keeper, [Foe("", "strength", 1)])
    if not rolled:
        rolling.roll_to_move(keeper, 1)

    assert [move.to.name for move in moving.routes(keeper, keeper.turn)] == ["Plains", "Plains"]


@pytest.mark.parametrize(("dice", "moved"), [([1], ["reaper", "werewolf"]), ([2], []), ([1, 1], [])])
def test_only_a_natural_one_on_one_die_moves_the_reaper_and_the_werewolf(dice, moved):
    keeper = keeper_of(dice=dice, **ROAMING)
    rolling.roll_to_move(keeper, len(dice))

    order.end_turn(keeper)

    assert [event.figure for event in keeper.events if isinstance(event, FigureRolledFor)] == moved


def test_a_correction_keeps_what_carries_over_to_the_next_move():
    keeper = keeper_of(at="werewolf-den")
    keeper.update_figure(0, trial=7, held_up=True, next_move="temple")
    figure = keeper.sheet(0).figure

    moving.put(keeper, 0, place_of("werewolf-den"))
    assert keeper.sheet(0).figure == figure
    moving.put(keeper, 0, place_of("death"))

    assert keeper.sheet(0).figure == replace(
        figure, place=place_of("death"), came_from=figure.place, trial=0, held_up=False
    )


def test_the_roll_to_move_survives_tracking_being_turned_off():
    keeper = keeper_of(dice=[4])
    rolling.roll_to_move(keeper, 1)

    order.switch(keeper, on=False)
    order.switch(keeper, on=True)

    assert keeper.turn.move_throw.sides[0].score == 4


def test_one_who_dies_in_their_turn_starts_again_in_the_next_on_the_new_space():
    played = Played()
    played.die(0)
    assert played.turn.seat == 1

    played.press(lambda keeper: next_turns(keeper, 2))

    assert (played.turn.character, played.party.place(0).name) == ("sorceress", "Graveyard")


def test_a_death_recorded_late_does_not_cost_the_new_character_its_turn():
    played = Played()
    played.press(lambda keeper: keeper.update_sheet(1, lives=0))
    played.press(order.end_turn)

    played.die(1)

    assert (played.turn.seat, played.turn.character) == (1, "sorceress")


def test_an_undone_death_gives_back_the_turn_its_roll_and_the_turn_that_was_missed():
    played = Played()
    played.press(lambda keeper: keeper.update_figure(1, misses=1))
    played.press(lambda keeper: rolling.roll_to_move(keeper, 1))
    turn = played.turn
    played.die(0)
    assert played.turn.seat == 2

    played.undo_report()

    assert replace(played.turn, step=turn.step) == turn
    assert played.party.sheet(1).figure.misses == 1


def test_an_undone_death_leaves_a_turn_that_has_been_begun_alone():
    played = Played()
    played.die(0)
    played.press(lambda keeper: walk(keeper, 2))

    played.undo_report()

    assert (played.turn.seat, played.turn.moved) == (1, True)


def test_turns_stop_when_everyone_is_out_and_go_on_if_that_is_undone():
    played = Played("warrior", "thief", rules=("bloodbath",))
    played.die(0)
    played.die(1)
    assert played.turn is None

    played.undo_report()

    assert played.turn.seat == 1


def test_a_one_moves_the_reaper_even_if_the_turn_ends_in_death():
    played = Played(**ROAMING)
    played.press(lambda keeper: walk(keeper, 1))

    played.die(0)
    played.undo_report()
    played.press(order.end_turn)

    assert sum(isinstance(event, FigureRolledFor) for event in played.game.happened) == 2


def test_an_heir_does_not_inherit_what_its_toad_had_dropped():
    played = Played(rules=("inherited-items",))
    played.press(lambda keeper: keeper.update_sheet(0, things=("Sword",), gold=3))
    played.press(lambda keeper: edit_sheet(keeper, 0, Edit.TOAD_START))

    played.die(0)

    (pile,) = played.party.piles_at(place_of("tavern"))["warrior"]
    assert (pile.things, pile.gold, played.party.sheet(0).things) == (("Sword",), 3, ())


def test_an_undone_arrival_at_the_crown_gives_no_second_roll():
    played = Played()
    played.press(lambda keeper: walk(keeper, 2))
    place = played.party.place(0)
    played.reach_crown(0)

    played.undo_report()

    assert (played.party.place(0), played.turn.moved) == (place, True)


def test_an_undone_first_arrival_leaves_nobody_on_the_crown():
    played = Played()
    played.reach_crown(0)
    played.press(lambda keeper: moving.put(keeper, 1, moving.CROWN))

    played.undo_report()

    assert [played.party.place(seat).name for seat in (0, 1)] == ["Tavern", "City"]


def test_one_who_reached_the_crown_before_turns_were_tracked_stands_on_it():
    played = Played()
    played.game = game_of(*THREE)
    played.reach_crown(1)

    played.press(lambda keeper: order.switch(keeper, on=True))

    assert played.party.place(1) == moving.CROWN


def test_only_its_presser_or_the_host_takes_a_press_back():
    played, (_, bo, cy, *_) = Played(), PLAYERS
    played.press(order.end_turn)
    played.press(lambda keeper: walk(keeper, 3), by=bo)

    with pytest.raises(Refusal, match="someone else's"):
        played.take_back(by=cy)
    played.take_back(by=bo)
    played.take_back(by=HOST)

    assert played.turn.seat == 0
