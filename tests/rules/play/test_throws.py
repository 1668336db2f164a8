"""Throws with messages of their own: whose fate is meant, which Follower, and throws outside any game."""

import pytest

from bot.rules.game import lifecycle, playing
from bot.rules.play.choices import kinds, outside
from bot.rules.play.choices.taking import WhichSeat
from bot.rules.play.dice.foes import read_foes
from bot.rules.play.dice.stages import Correction, fingerprint
from bot.rules.play.dice.throw import MOST_OPEN, Die, Fight, Plain, Roller, Side, Throw
from bot.rules.play.procedures.encounters import follower_meant
from bot.rules.play.procedures.fighters import Fighter, line_up
from bot.rules.play.state.events import Thrown
from bot.rules.refusal import Refusal
from tests.deals import PLAYERS
from tests.rules.play.keepers import Played

ANN, BO, *_ = PLAYERS
UNA, VIC, WES = (Roller(user=user, name=name) for user, name in enumerate(("Una", "Vic", "Wes"), 1))


def loaded(*faces):
    return iter(faces).__next__


def duel(*faces, armor=None):
    """Una attacks Vic, with a total of 3 each."""
    throw = line_up(Fight("strength"), Fighter(UNA, 3), Fighter(VIC, 3, armor), None)
    return (outside.rolled(throw, loaded(*faces)),)


def a_die(throw_id, roller):
    return Throw(throw_id, Plain(), (Side(roller, (Die(3),)),))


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
        found = follower_meant(played.party, 0, typed, owner)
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
    played = Played("thief", "elf", tracking=False)
    first = played.fight(1)
    for _ in range(MOST_OPEN):
        played.take(kinds.Attack(1), 0, on_card=False)
    assert ([event.throw.id for event in played.logged(Thrown)], len(played.party.throws)) == ([first.id], MOST_OPEN)

    over = playing.follow(played.game, lifecycle.finish(played.game, ANN, [0]), played.luck)

    assert over.party.throws == []


def test_a_throw_with_its_own_message_cannot_be_taken_back():
    played = Played()
    played.edit("gold.up")

    played.fight("3")

    with pytest.raises(Refusal, match="no press to take back"):
        played.take_back()


def test_outside_a_game_the_attacker_decides_on_fate_first_and_then_the_defender_may():
    throws = duel(4, 2)
    defenders = kinds.SpendFate(0, 1, 0, light=True)
    with pytest.raises(Refusal, match="attacker decides on fate first"):
        outside.take(throws, defenders, VIC, loaded())
    with pytest.raises(Refusal, match="for Una to press"):
        outside.take(throws, kinds.Proceed(0, rolled=True), VIC, loaded())

    throws = outside.take(throws, kinds.Proceed(0, rolled=True), UNA, loaded())
    (throw,) = outside.take(throws, defenders, VIC, loaded(6))

    assert (throw.result, throw.sides[1].dice[0].reroll.was) == ("loss", 2)


def test_outside_a_game_only_a_fighter_corrects_a_fight():
    throws = duel(4, 2)
    plus = kinds.Correct(0, fingerprint(throws[0]), 1, Correction.PLUS_2)
    with pytest.raises(Refusal, match="to press"):
        outside.take(throws, plus, WES, loaded())

    (throw,) = outside.take(throws, plus, VIC, loaded())

    assert (throw.result, throw.stage) == ("stand-off", "rolled")


def test_outside_a_game_another_roll_closes_the_last_but_for_the_armour_of_whoever_was_beaten():
    throws = outside.post(duel(6, 1, armor=2), a_die(1, VIC))
    assert throws[0].stage == "rolled"

    throws = outside.post(throws, a_die(2, UNA))
    throws = outside.take(throws, kinds.RollArmour(0), VIC, loaded(2))
    throws = outside.post(throws, a_die(3, UNA))

    assert ([throw.stage for throw in throws], throws[0].saved) == (["saving", "rolled", "set-aside", "rolled"], True)


@pytest.mark.parametrize(("rules", "stat"), [((), "strength"), (["psychic-werewolf"], "craft")])
def test_outside_a_game_the_werewolf_is_two_dice_and_then_a_fight(rules, stat):
    throw = outside.werewolf(UNA, 6, rules, loaded(2, 3, 4, 1))

    assert ([side.score for side in throw.sides], throw.fight.stat) == ([10, 6], stat)


def test_outside_a_game_every_total_must_be_given():
    with pytest.raises(Refusal, match="no sheet with Una's Strength"):
        line_up(Fight("strength", read_foes("3")), Fighter(UNA), None, None)


def test_outside_a_game_a_button_that_is_no_longer_listed_says_so():
    with pytest.raises(Refusal, match="has changed since"):
        outside.take(duel(4, 2), kinds.RollArmour(0), VIC, loaded())
