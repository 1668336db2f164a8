"""A dead player's new character: when it comes, and what happens to it if the death is undone."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import Revived
from tests.rules.play.keepers import Played, card, place


def after_bos_death(**options):
    """It is Ann's turn. Bo's heir is the Sorceress, who starts on the Graveyard with 4 lives and a Spell."""
    played = Played("thief", "elf", "troll", **options)
    played.die(1)
    return played


def test_a_rival_who_lands_on_the_heirs_start_space_finds_nobody_there():
    played = after_bos_death()

    played.land("graveyard")

    assert (played.offered(kinds.Attack), played.play_state.place(1)) == ([], None)
    with pytest.raises(NeedsConfirming, match="Bo's new character is off the board"):
        played.take(kinds.Attack(1), 0)


def test_the_heir_is_on_the_board_from_its_first_turn():
    played = after_bos_death()
    played.end(2)

    played.land("graveyard")

    assert played.offered(kinds.Attack) == [kinds.Attack(1)]


@pytest.mark.parametrize("event", ["pestilence", "magical-vortex"])
def test_no_event_touches_the_heir_before_its_turn(event):
    played = after_bos_death()
    played.arrange(2, spells=1, craft=2)
    heir, other = played.sheet(1), played.sheet(2)
    played.land("plains")

    played.take(kinds.DrawNamed(card(event)))

    assert (played.sheet(1) == heir, played.sheet(2) == other) == (True, False)


def test_no_spell_can_name_the_heir_before_its_turn():
    played = after_bos_death(spells=1, dealing=True)

    assert {one.choice.target for one in played.listed(kinds.Cast) if one.seats == (0,)} == {None, 2}


def test_the_heir_escapes_the_command_spell_and_still_comes_when_the_crown_is_reached_meanwhile():
    played = after_bos_death()
    played.reach_crown(0)

    played.use("command-spell", 6)
    played.end()

    assert [played.sheet(seat).lives for seat in (1, 2)] == [4, 5]
    assert (played.turn.character, played.where(1)) == ("sorceress", "Graveyard")


def test_the_werewolf_does_not_stop_for_the_heir_at_night():
    played = after_bos_death(boxes=["blood-moon"])
    played.take(kinds.Switch("night", True))
    played.roll(1)

    played.take(kinds.EndTurn(), dice=[5])

    assert kinds.Settle("outer.3") in played.offered(kinds.Settle)  # These Woods are just past the Graveyard.


def test_an_heir_that_is_put_on_a_space_by_hand_is_there():
    played = after_bos_death()

    played.take(kinds.Put("sorceress", place("city").key))

    assert played.where(1) == "City"


@pytest.mark.parametrize("moved", [False, True])
def test_a_death_undone_after_the_heir_has_rolled_gives_that_turn_back_with_the_same_die(moved):
    played = after_bos_death()
    played.end()
    (played.walk if moved else played.roll)(2)

    played.undo_report()
    played.roll(6)

    assert (played.turn.character, played.where(1), played.turn.move.sides[0].score) == ("elf", "Forest", 2)


@pytest.mark.parametrize("looter", [0, 1])
def test_a_death_undone_after_looting_takes_the_gold_back_from_a_rival_or_the_heir(looter):
    played = Played("thief", "elf", "troll")
    played.arrange(1, at="plains", gold=3)
    played.die(1)
    played.end(looter)
    played.land("plains")
    played.take(kinds.Take(played.character(looter), place("plains").key, 0), anyway=True)
    assert played.sheet(looter).gold == 4

    played.undo_report()

    assert ([played.sheet(seat).gold for seat in range(3)], played.logged(Revived)) == ([1, 3, 1], [Revived(1, 0, 0)])
