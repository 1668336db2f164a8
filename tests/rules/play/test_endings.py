"""The Crown of Command, plain and under each ending that the bot follows."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming, ReachesCrown
from bot.rules.play.state.owed import LastLife
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import Played


def crowned(ending=None, **options):
    """Ann has 4 lives, Bo 4 and Cy 6."""
    played = Played("thief", "elf", "troll", ending=ending, **options)
    played.reach_crown(0)
    return played


def lives(played):
    return [played.sheet(seat).lives for seat in played.game.table.characters]


def test_the_first_arrival_waits_for_a_confirm_which_does_not_work_after_a_retreat():
    played = Played(at="valley-of-fire", things=["Talisman"])
    with pytest.raises(ReachesCrown):
        played.go("crown.0", "step")

    played.go("pits", "step")

    with pytest.raises(Refusal, match="moved on"):
        played.go("crown.0", "step", anyway=True)
    with pytest.raises(Refusal, match="turned back"):
        played.reach_crown(0)


def test_the_void_takes_whoever_turns_it_over_with_all_that_they_hold():
    played = Played(at="valley-of-fire", things=["Talisman"], ending="horrible-black-void", hidden=True)

    played.go("crown.0", "step", anyway=True)

    assert (list(played.game.table.characters), played.turn.seat, list(played.play_state.every_card())) == ([1], 1, [])


@pytest.mark.parametrize(("face", "after"), [(3, [4, 4, 6]), (4, [4, 3, 5])])
def test_the_command_spell_takes_a_life_from_everyone_else_on_4_once_a_turn(face, after):
    played = crowned()

    played.use("command-spell", face)
    played.accept()

    assert (lives(played), played.offers(), played.offered(kinds.CastCommandSpell)) == (after, [], [])


def test_a_victim_who_lowers_their_own_lives_loses_one():
    played = crowned()
    played.use("command-spell", 6)

    played.edit("lives.down", seat=1)
    played.end()

    assert lives(played) == [4, 3, 5]


@pytest.mark.parametrize(
    ("sheet", "rival", "cast"),
    [
        ({}, "city", True),
        ({}, "crown.0", False),
        ({"toad_turns": 2}, "city", False),
        ({"things": ["Amulet"]}, "city", False),
    ],
)
def test_the_command_spell_is_for_one_who_is_alone_and_may_cast_by_button_or_command(sheet, rival, cast):
    played = crowned(**sheet)
    played.arrange(1, at=rival)

    assert (played.offers(), played.offered(kinds.CastCommandSpell)) == (
        ["command-spell"] * cast,
        [kinds.CastCommandSpell()] * cast,
    )


@pytest.mark.parametrize("typed", [False, True])
def test_under_crown_and_sceptre_the_command_spell_always_hits(typed):
    played = crowned("crown-and-sceptre")

    if typed:
        played.take(kinds.CastCommandSpell(), 0, dice=[1])
    else:
        played.use("command-spell", 1)
    played.end()

    assert lives(played) == [4, 3, 5]


def test_under_crown_and_sceptre_healing_asks_first_once_the_crown_is_reached():
    played = Played("thief", "monk", ending="crown-and-sceptre")
    played.arrange(1, lives=1)
    played.edit("lives.heal", seat=1)
    played.reach_crown(0)
    played.end()
    played.land("chapel")

    with pytest.raises(NeedsConfirming, match="nobody regains a life"):
        played.use("heal-free", detail="2")
    with pytest.raises(NeedsConfirming, match="nobody regains a life"):
        played.edit("lives.gain", seat=1)


@pytest.mark.parametrize(
    ("ending", "face", "after"),
    [
        ("the-eternal-crown", 1, [3, 4, 6]),
        ("the-eternal-crown", 2, [3, 3, 5]),
        ("the-eternal-crown", 5, [4, 3, 5]),
        ("the-eternal-crown", 6, [4, 0, 6]),
        ("hand-of-doom", 1, [0, 0, 0]),
        ("hand-of-doom", 3, [3, 4, 6]),
        ("hand-of-doom", 6, [4, 0, 0]),
    ],
)
def test_an_endings_table_is_followed_and_each_death_is_owed(ending, face, after):
    played = crowned(ending)

    played.use(played.offers()[0], face)
    played.accept()

    assert lives(played) == after
    assert played.play_state.scoreboard.owed == tuple(LastLife(seat, 1) for seat in range(3) if not after[seat])


def test_the_hand_of_doom_kills_the_one_who_is_picked():
    played = crowned("hand-of-doom")
    played.use("hand-of-doom", 4)
    played.accept()

    played.settle(2)

    assert lives(played) == [4, 4, 0]


@pytest.mark.parametrize(("dice", "ends"), [((1, 6), "Crags"), ((3, 3), "Crown of Command")])
def test_only_a_loss_to_the_eagle_king_ends_on_the_crags(dice, ends):
    played = crowned("eagle-king", strength=9)

    played.use("eagle-king", *dice, detail="strength")
    played.accept()

    assert played.where() == ends


def test_under_any_ending_the_holder_can_roll_and_take_a_life_from_everyone_else():
    played = crowned("demon-lord")

    played.use("die")
    played.use("strike")

    assert (lives(played), played.offers()) == ([4, 3, 5], ["die", "strike"])
