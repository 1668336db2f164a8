"""Fights between characters: who decides what, in which order, and the winner's prize."""

import pytest

from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.dice.stages import Correction
from bot.rules.play.sheets.counters import Edit
from bot.rules.play.state.events import Overruled
from bot.rules.refusal import Refusal
from tests.deals import PLAYERS
from tests.rules.play.fighting import corrected, outcome
from tests.rules.play.keepers import Played

ANN, BO, CY, *_ = PLAYERS


def attacked(*dice, characters=("thief", "troll"), rival=None, **sheet):
    """Ann has landed on Bo, and attacks from the turn card."""
    played = Played(*characters, **sheet)
    played.arrange(1, at="plains", **rival or {})
    played.land("plains")
    played.take(kinds.Attack(1), 0, dice=dice)
    return played


def test_the_assassin_chooses_before_any_die_and_then_takes_only_a_life():
    played = attacked(5, characters=("assassin", "troll"), light=0, rival={"light": 0})
    assert played.throw.before_dice

    played.take(kinds.UseTactic(played.throw.id, "assassinate"))

    assert outcome(played.throw) == (8, 6, "win")
    assert [choice.spoils for choice in played.offered(kinds.TakeSpoils)] == ["life"]


@pytest.mark.parametrize(("at", "seat"), [("crown-of-command", 0), ("plains", 1)])
def test_the_assassin_does_not_assassinate_on_the_crown_or_when_attacked(at, seat):
    played = Played("assassin", "troll", at=at)

    assert not played.fight(1 - seat, seat=seat).before_dice


@pytest.mark.parametrize(("spells", "stage", "asked"), [(1, "defender-ready", 1), (0, "rolled", 0)])
def test_only_a_defender_with_something_to_decide_is_asked_before_the_dice(spells, stage, asked):
    played = attacked(characters=("thief", "elf"), rival={"spells": spells})

    assert (played.throw.stage, played.play_state.asked, bool(played.offered(kinds.Evade))) == (
        stage,
        asked,
        bool(spells),
    )


def test_the_attacker_decides_on_fate_then_the_defender_and_only_then_is_there_a_prize():
    played = attacked(5, 1, 1)
    throw = played.throw.id
    with pytest.raises(Refusal, match="attacker decides first"):
        played.take(kinds.SpendFate(throw, 1, 0, light=True), by=BO)

    played.take(kinds.Proceed(throw))
    assert (played.play_state.asked, played.listed(kinds.TakeSpoils | kinds.EndTurn)) == (1, [])
    with pytest.raises(Refusal, match="chance to spend fate has passed"):
        played.take(kinds.SpendFate(throw, 0, 0, light=True), 0)
    played.take(kinds.SpendFate(throw, 1, 0, light=True), by=BO)
    played.take(kinds.TakeSpoils(throw, "life"))

    assert (played.sheet(1).lives, played.sheet(1).fate) == (5, 0)


def test_a_defender_who_wins_is_not_asked_about_fate_and_the_turn_waits_for_their_prize():
    played = attacked(1, 6, things=("Sword",))
    assert (played.throw.stage, played.play_state.asked, played.listed(kinds.EndTurn)) == ("decided", 1, [])

    played.take(kinds.TakeSpoils(played.throw.id, "object", played.number("Sword")), by=BO)

    assert (played.held(0), played.held(1), played.sheet().lives) == ([], ["Sword"], 4)


def test_a_defender_who_is_overtaken_by_a_correction_is_asked_about_fate_after_all():
    played = attacked(3, 1, light=0)

    assert (played.throw.stage, corrected(played, 0, Correction.PLUS_3).stage) == ("decided", "defender-fate")


@pytest.mark.parametrize(("gold", "after"), [(1, [0, 2]), (0, None)])
def test_the_prize_is_a_gold_only_if_the_loser_has_one(gold, after):
    played = attacked(1, 6, light=0, gold=gold)
    prize = kinds.TakeSpoils(played.throw.id, "gold")

    if after:
        played.take(prize)
        assert [played.sheet(seat).gold for seat in (0, 1)] == after
    else:
        with pytest.raises(Refusal, match="Ann has no gold"):
            played.take(prize)


def test_one_who_has_attacked_a_character_does_not_meet_the_space():
    played = Played("thief", "troll", light=0)
    played.arrange(1, at="tavern")
    played.lay("tavern", Card.enemy("craft", 2), "Sword")
    played.land("tavern")
    assert played.offered(kinds.FightHere) != []

    played.take(kinds.Attack(1), 0, dice=(1, 6))
    played.take(kinds.TakeSpoils(played.throw.id, "life"))

    assert played.offered(kinds.Use | kinds.Draw | kinds.FightHere | kinds.Take | kinds.Attack) == []


@pytest.mark.parametrize("meeting", [kinds.Draw("gold", 1), kinds.Take("thief", "outer.9", 0)])
def test_one_who_has_met_the_space_does_not_attack(meeting):
    played = Played("thief", "troll")
    played.arrange(1, at="plains")
    played.lay("plains", gold=1)
    played.land("plains")
    assert played.offered(kinds.Attack) == [kinds.Attack(1)]

    played.take(meeting, anyway=True)

    assert played.offered(kinds.Attack) == []


def test_a_typed_attack_by_craft_from_another_space_asks_first_and_is_logged():
    played = Played("warrior", "troll")
    attack = kinds.Attack(1, psychic=True)

    with pytest.raises(NeedsConfirming, match=r"another space.*psychic combat"):
        played.take(attack, 0)
    played.take(attack, 0, anyway=True)

    assert (len(played.logged(Overruled)), played.throw.fight.stat) == (1, "craft")


def test_a_winner_may_take_something_that_no_sheet_shows():
    played = attacked(1, 6, light=0)

    played.take(kinds.TakeSpoils(played.throw.id, "nothing"))

    assert (played.play_state.throws, played.sheet().lives, played.sheet().gold) == ([], 4, 1)


def test_a_life_lost_by_hand_is_not_the_fights_while_fate_could_still_change_that():
    played = attacked(1, 2)

    played.edit("lives.down", anyway=True)

    assert (played.sheet().lives, played.throw.stage) == (3, "rolled")


def test_a_character_whose_values_are_unknown_is_attacked_only_with_its_total_given():
    played = Played("thief", "genie")
    played.arrange(1, at="plains")
    played.land("plains")
    assert played.offered(kinds.Attack) == []

    with pytest.raises(Refusal, match="don't know Bo's Strength"):
        played.take(kinds.Attack(1), 0)
    played.take(kinds.Attack(1, their_total=5), 0)

    assert played.throw.sides[1].adds == (5,)


def test_an_attacker_with_only_dark_fate_has_a_step_in_which_to_spend_it():
    played = attacked(4, 3, 1, light=0, dark=1, rival={"light": 0})
    assert (outcome(played.throw), played.play_state.asked) == ((7, 9, "loss"), 0)

    played.take(kinds.SpendFate(played.throw.id, 1, 0, light=False))

    assert (outcome(played.throw), played.throw.stage, played.sheet().fate) == ((7, 7, "stand-off"), "decided", 0)


@pytest.mark.parametrize(
    ("die", "fate", "stage"),
    [
        (6, {"light": 1}, "decided"),  # No reroll beats a 6.
        (1, {"light": 1}, "decided"),  # Even a 6 would leave him one short.
        (6, {"light": 0, "dark": 1}, "defender-fate"),
    ],
)
def test_a_losing_defender_is_asked_only_if_their_fate_could_change_the_result(die, fate, stage):
    played = attacked(4, die, characters=("troll", "thief"), light=0, rival=fate)

    assert (played.throw.result, played.throw.stage) == ("win", stage)


def test_until_the_prize_is_taken_an_onlooker_may_spend_dark_fate_but_the_fighters_may_not():
    played = attacked(5, 1, characters=("thief", "troll", "elf"))
    played.arrange(2, dark=1)
    for _ in ("attacker", "defender"):
        played.take(kinds.Proceed(played.throw.id))
    assert played.offered(kinds.TakeSpoils)
    assert {one.seats for one in played.listed(kinds.SpendFate) if not one.refusal} == {(2,)}

    played.take(kinds.SpendFate(played.throw.id, 0, 0, light=False), by=CY, dice=[1])

    assert outcome(played.throw) == (4, 7, "loss")


@pytest.mark.parametrize(("things", "asked"), [((), False), (("Guide",), True)])
def test_the_gladiator_is_asked_before_the_dice_only_if_he_has_a_follower(things, asked):
    played = attacked(characters=("thief", "gladiator"), rival={"things": things})

    assert played.throw.before_dice == asked


@pytest.mark.parametrize("tracking", [True, False])
def test_a_loser_is_asked_before_parting_with_an_object_or_lowering_their_gold(tracking):
    played = Played("thief", "troll", tracking=tracking, things=("Sword", "Guide"))
    played.fight(1, 1, 6)

    for shrinking in (
        kinds.PartWith("thief", played.number("Sword"), "discard"),
        kinds.PartWith("thief", played.number("Sword"), "ditch"),
        kinds.Change("thief", Edit.GOLD_DOWN),
    ):
        with pytest.raises(NeedsConfirming, match="has yet to choose a prize"):
            played.take(shrinking)
    played.take(kinds.PartWith("thief", played.number("Guide"), "discard"))

    assert (played.held(), played.sheet().gold) == (["Sword"], 1)
