"""Fights from the sheet to the outcome: the worked ones, corrections, and when a result stands."""

from dataclasses import replace

import pytest

from bot.rules.play.dice import fate, outcomes, rolls
from bot.rules.play.dice.fights import Fight
from bot.rules.play.dice.foes import read_foes
from bot.rules.play.dice.odds import fight_odds
from bot.rules.play.dice.rerolls import Correction
from bot.rules.play.keeper import Presser
from bot.rules.play.turns import order, spaces
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import keeper_of

ARMS = ("Sword", "Axe")


def fought(keeper, foes, *dice, seat=0):
    """As a typed fight, against creatures or a seat."""
    keeper.luck.dice, keeper.throw_id = list(dice), keeper.throw_id + 1
    attacker = rolls.fighter(keeper, seat)
    against = {"defender": rolls.fighter(keeper, foes)} if isinstance(foes, int) else {"foes": read_foes(foes)}
    throw = rolls.throw_fight(keeper, Fight(attacker, **against))
    outcomes.post(keeper, throw)
    return throw


def roll_a_die(keeper, seat):
    keeper.throw_id += 1
    outcomes.post(keeper, rolls.throw_dice(keeper, seat, "dice", 1))


def latest(keeper, throw):
    return next(other for other in keeper.throws if other.id == throw.id)


def corrected(keeper, throw, side, *corrections):
    for correction in corrections:
        rolls.correct(keeper, throw.id, side, correction)
    return latest(keeper, throw)


def outcome(throw):
    return *(side.score for side in throw.sides), throw.result


@pytest.mark.parametrize(
    ("character", "sheet", "foes", "dice", "result"),
    [
        ("thief", {"strength": 1, "things": ARMS}, "4", (3, 3), (8, 7, "win")),
        ("thief", {"strength": 1, "things": ARMS, "at": "runes"}, "4", (3, 3), (8, 9, "loss")),
        ("thief", {"strength": 1, "things": ARMS, "at": "cursed-glade"}, "4", (3, 3), (7, 7, "stand-off")),
        ("thief", {"things": ("Sword", "Unicorn", "Solomon's Crown")}, "craft 5", (2, 3), (8, 8, "stand-off")),
        ("warrior", {"things": ARMS}, "7", (2, 5, 3), (11, 10, "win")),
        ("priest", {"things": ("Sword",)}, "3", (4, 3), (6, 6, "stand-off")),
        ("bounty-hunter", {}, "5", (3, 3), (8, 8, "win")),
        ("knight", {}, "4", (3, 3), (8, 7, "win")),
    ],
)
def test_the_worked_fights(character, sheet, foes, dice, result):
    assert outcome(fought(keeper_of(character, "elf", **sheet), foes, *dice)) == result


def test_the_unicorn_and_solomons_crown_raise_the_spell_limit():
    assert keeper_of("thief", "elf", things=("Sword", "Unicorn", "Solomon's Crown")).spell_limit(0) == 3


@pytest.mark.parametrize(("night", "result"), [(False, (6, 5, "win")), (True, (6, 7, "loss"))])
def test_day_and_night(night, result):
    keeper = keeper_of("thief", "elf", boxes=["blood-moon"])
    keeper.update(night=night)

    assert outcome(fought(keeper, "3", 3, 3)) == result


@pytest.mark.parametrize(("face", "lives"), [(4, 3), (5, 4)])
def test_a_helmet_and_a_shield_give_one_roll_which_saves_on_5(face, lives):
    keeper = keeper_of("thief", "elf", things=("Helmet", "Shield"))
    throw = fought(keeper, "9", 1, 6, face)

    rolls.roll_save(keeper, throw.id)
    with pytest.raises(Refusal, match="no roll for armour"):
        rolls.roll_save(keeper, throw.id)
    outcomes.accept(keeper, throw.id)

    assert keeper.sheet(0).lives == lives


@pytest.mark.parametrize(("dice", "place"), [((4, 4, 3), "Portal of Power"), ((3, 3, 3), "Crypt")])
def test_the_crypt_at_strength_9(dice, place):
    keeper = keeper_of("troll", "elf", strength=3, at="crypt", dice=dice)
    keeper.update_turn(moved=True)

    spaces.use(keeper, "crypt", [""])
    outcomes.stand(keeper)

    assert keeper.place(0).name == place


def test_what_a_toad_has_picked_up_is_named_and_not_counted():
    side = fought(keeper_of("warrior", "elf", toad_turns=2, things=("Sword", "Armour")), "1", 1, 6).sides[0]

    assert (side.score, side.saves_on, side.uncounted) == (2, None, ("Sword (a Toad)", "Armour (a Toad)"))


def test_a_dropped_die_goes_once_takes_no_fate_and_comes_back_the_same():
    keeper = keeper_of("thief", "elf")
    throw = fought(keeper, "4", 5, 3, 1)

    assert outcome(corrected(keeper, throw, 0, Correction.DROP_DIE)) == (3, 7, "loss")
    with pytest.raises(Refusal, match="no die left"):
        corrected(keeper, throw, 0, Correction.DROP_DIE)
    with pytest.raises(Refusal, match="does not count"):
        fate.spend(keeper, throw.id, 0, 0, light=True)
    assert outcome(corrected(keeper, throw, 0, Correction.ADD_DIE)) == (8, 7, "win")


def test_a_die_added_for_the_warrior_joins_the_higher_of_his_two():
    keeper = keeper_of()

    assert corrected(keeper, fought(keeper, "7", 2, 5, 3, 4), 0, Correction.ADD_DIE).sides[0].score == 4 + 5 + 4


def test_a_corrected_verdict_can_be_withdrawn():
    keeper = keeper_of("thief", "elf")
    throw = fought(keeper, "9", 1, 6)

    assert corrected(keeper, throw, 0, Correction.WIN).result == "win"
    assert corrected(keeper, throw, 0, Correction.BY_SCORES).result == "loss"


@pytest.mark.parametrize(("tracking", "lives"), [(True, 3), (False, 4)])
def test_a_loss_left_unpressed_comes_off_at_the_next_roll_only_while_turns_are_tracked(tracking, lives):
    keeper = keeper_of("thief", "elf", tracking=tracking)
    throw = fought(keeper, "9", 1, 6)

    roll_a_die(keeper, 0)

    assert (latest(keeper, throw).closed, keeper.sheet(0).lives) == (True, lives)


def test_a_typed_win_is_kept_at_end_turn():
    keeper = keeper_of("thief", "elf")
    fought(keeper, "Wolf", 6, 1)

    order.end_turn(keeper)

    assert ([trophy.value for trophy in keeper.sheet(0).trophies], keeper.scoreboard.fights_won) == ([2], {0: 1})


@pytest.mark.parametrize(("save", "lives"), [(5, 3), (6, 4)])
def test_walking_away_from_the_armour_roll_does_not_save_the_life(save, lives):
    keeper = keeper_of("thief", "elf", things=("Helmet",), dice=(1, 6, save))
    spaces.fight(keeper, read_foes("9"))
    order.end_turn(keeper)
    order.end_turn(keeper)
    assert keeper.sheet(0).lives == 4

    order.end_turn(keeper)

    assert keeper.sheet(0).lives == lives


def test_a_defender_who_wins_keeps_the_choice_through_their_own_turn():
    keeper = keeper_of("thief", "elf", dice=(1, 6))
    spaces.attack(keeper, 1, psychic=False)
    throw = keeper.current.throw
    order.end_turn(keeper)
    order.end_turn(keeper)

    outcomes.take_spoils(keeper, throw.id, "gold")

    assert [keeper.sheet(seat).gold for seat in (0, 1)] == [0, 2]


def test_a_defenders_other_roll_does_not_hurry_the_attacker():
    keeper = keeper_of("thief", "elf", tracking=False)
    throw = fought(keeper, 1, 1, 3, 2, 6)

    roll_a_die(keeper, 1)
    fate.spend(keeper, throw.id, 0, 0, light=True)

    assert latest(keeper, throw).result == "win"


@pytest.mark.parametrize(("light", "dark", "value", "waits"), [(0, 0, 2, False), (0, 1, 2, True), (0, 0, None, True)])
def test_only_an_attacker_known_to_have_no_fate_is_not_waited_for(light, dark, value, waits):
    keeper = keeper_of("thief", "elf", light=light, dark=dark)
    keeper.update_sheet(0, values=replace(keeper.sheet(0).values, fate=value))

    assert fought(keeper, 1, 1, 1).attacker_to_decide == waits


def test_only_the_winner_chooses_and_only_the_loser_saves():
    keeper = keeper_of("thief", "elf", "troll", things=("Helmet",), light=0, tracking=False)
    throw = fought(keeper, 1, 1, 6)

    keeper.presser = Presser(0, (0,), hosts=False)
    with pytest.raises(Refusal, match="Only Bo or the host"):
        outcomes.take_spoils(keeper, throw.id, "gold")
    keeper.presser = Presser(1, (1,), hosts=False)
    outcomes.take_spoils(keeper, throw.id, "life")
    with pytest.raises(Refusal, match="Only Ann or the host"):
        rolls.roll_save(keeper, throw.id)
    with pytest.raises(Refusal, match="nothing to take"):
        outcomes.take_spoils(keeper, throw.id, "gold")


def test_the_odds_with_two_dice_and_with_ties():
    assert fight_odds(0, "never", dice=2) == (125, 36, 55)
    assert fight_odds(0, "never", wins_ties=True) == (21, 0, 15)
    assert fight_odds(0, "unless-winning", dice=2).win == 1296 - sum(face**3 for face in range(1, 7))
