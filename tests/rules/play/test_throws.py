"""Whose fate is meant, which Follower is bribed, how long a throw stays open, and throws outside any game."""

import pytest

from bot.rules.game import crown_and_exits, lifecycle, playing
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import WhichSeat
from bot.rules.play.dice import outside_a_game
from bot.rules.play.dice.throw import Fight, Roller
from bot.rules.play.fights.encounters import follower_meant
from bot.rules.play.fights.fighters import Fighter, line_up
from bot.rules.play.fights.foes import read_foes
from bot.rules.play.state.events import Moved, TakenBack, Thrown
from bot.rules.refusal import Refusal
from tests.deals import PLAYERS
from tests.rules.play.keepers import Played

ANN, BO, *_ = PLAYERS
UNA = Roller(user=1, name="Una")


def loaded(*faces):
    return iter(faces).__next__


def test_one_who_presses_for_a_guest_is_asked_whose_dark_fate_it_is():
    played = Played("thief", "elf", "troll", guest=True)
    dark = kinds.SpendFate(played.fight("3", 3, 3).id, 0, 0, light=False)

    with pytest.raises(WhichSeat) as asked:
        played.take(dark, by=BO)
    played.take(dark, 2, by=BO, anyway=True)

    assert (asked.value.seats, played.sheet(2).fate) == ([1, 2], 0)


def test_light_fate_is_plainly_the_guests_whose_die_it_is():
    played = Played("thief", "elf", "troll", guest=True)

    played.take(kinds.SpendFate(played.fight("3", 3, 3, seat=2).id, 0, 0, light=True), by=BO)

    assert played.sheet(2).fate == 0


@pytest.mark.parametrize(("roller", "unasked"), [(ANN, True), (BO, False)])
def test_the_host_spends_anothers_fate_unasked_only_while_taking_their_turn_for_them(roller, unasked):
    played = Played("thief", "troll")
    played.end()
    played.take(kinds.RollToMove(), by=roller)
    light = kinds.SpendFate(played.throw.id, 0, 0, light=True)

    if unasked:
        played.take(light)
    else:
        with pytest.raises(WhichSeat):
            played.take(light)

    assert played.sheet(1).fate == (0 if unasked else 1)


def test_a_follower_to_bribe_is_found_by_name_or_owner_and_never_guessed():
    played = Played("thief", "elf", "troll")
    played.arrange(1, things=("Guide", "Mule"))
    played.arrange(2, things=("Guide", "Maiden"))

    def meant(typed, owner=None):
        found = follower_meant(played.play_state, 0, typed, owner)
        return found and (found[0], found[1].name)

    assert (meant("maiden"), meant("", 1), meant("guide", 2), meant("Squire")) == (
        *((2, "Maiden"), (1, "Guide"), (2, "Guide"), None),
    )
    with pytest.raises(Refusal, match="Bo's Guide or Cy's Guide"):
        meant("guide")
    with pytest.raises(Refusal, match="your own"):
        meant("guide", 0)
    played.arrange(2, at="city")
    assert meant("guide") == (2, "Guide")


def test_too_many_open_throws_set_the_oldest_aside_and_the_games_end_closes_the_rest():
    played = Played("thief", "elf", tracking=False, spells=1)  # Her Spell keeps each fight waiting for its dice.
    first = played.fight(1)
    for _ in range(30):
        played.take(kinds.Attack(1), 0)
    assert ([event.throw.id for event in played.logged(Thrown)], len(played.play_state.throws)) == ([first.id], 30)

    over = playing.follow(played.game, lifecycle.finish(played.game, ANN, [0]), played.luck)

    assert over.play_state.throws == []


def test_a_rivals_roll_holds_nobody_up_keeps_every_undo_and_stands_when_the_turn_passes():
    played = Played()
    played.edit("gold.up")
    played.take(kinds.RollDice(), 1, by=BO, dice=[5])
    assert (played.play_state.asked, len(played.game.play.checkpoints)) == (0, 2)

    played.walk(1)
    assert len(played.play_state.throws) == 1
    played.end()

    assert (played.play_state.throws, dice_logged(played)) == ([], [1, 5])


def dice_logged(played):
    throws = (event.throw for event in played.logged(Thrown | Moved) if event.throw)
    return [throw.sides[0].score for throw in throws]


def finished(played):
    played.game = playing.follow(played.game, lifecycle.finish(played.game, ANN, [0]), played.luck)


def left(played):
    gone = crown_and_exits.leave(played.game, ANN, 0)
    played.game = playing.follow(played.game, gone, played.luck)


@pytest.mark.parametrize(
    "route",
    [
        lambda played: played.die(0),
        left,
        finished,
        lambda played: played.take(kinds.Switch("turns", False)),
        lambda played: played.take(kinds.HandOn(1)),
        lambda played: played.end(),
        lambda played: played.land("temple"),
        lambda played: played.reach_crown(0),
    ],
    ids=["death", "leaving", "finish", "stop tracking", "hand on", "end turn", "other move", "crown"],
)
def test_a_roll_to_move_that_is_never_used_is_logged_once(route):
    played = Played("thief", "elf", "troll")
    played.roll(4)

    route(played)

    assert dice_logged(played) == [4]


def test_a_roll_that_is_taken_back_is_logged_with_its_dice():
    played = Played()
    played.roll(4)

    played.take_back()

    assert [event.faces for event in played.logged(TakenBack)] == [(4,)]


@pytest.mark.parametrize(("character", "spells"), [("thief", 1), ("elf", 0)])
def test_one_who_lands_on_an_enemy_with_a_spell_or_an_evasion_is_asked_before_the_dice(character, spells):
    played = Played(character, "troll", spells=spells)
    played.lay("woods", "Wolf")
    played.land("woods")

    played.take(played.offered(kinds.FightHere)[0])

    assert (played.throw.before_dice, bool(played.offered(kinds.Evade))) == (True, True)


@pytest.mark.parametrize(("rules", "stat"), [((), "strength"), (["psychic-werewolf"], "craft")])
def test_outside_a_game_the_werewolf_is_two_dice_and_then_a_fight(rules, stat):
    throw = outside_a_game.werewolf(UNA, 6, rules, loaded(2, 3, 4, 1))

    assert ([side.score for side in throw.sides], throw.fight.stat) == ([10, 6], stat)


def test_outside_a_game_every_total_must_be_given():
    with pytest.raises(Refusal, match="don't know Una's Strength"):
        line_up(Fight("strength", read_foes("3")), Fighter(UNA), None, None)
