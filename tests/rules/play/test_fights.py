"""Fights from the sheet to the outcome: the worked ones, corrections, and when a result stands."""

from dataclasses import replace

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.dice.stages import Correction
from bot.rules.play.fights.foes import read_foes
from bot.rules.play.fights.odds import fight_odds
from bot.rules.play.state.events import NotApplied, Overruled, Skipped, Thrown
from bot.rules.play.state.owed import LastLife
from bot.rules.refusal import Refusal
from tests.deals import PLAYERS
from tests.rules.play.fighting import corrected, outcome
from tests.rules.play.keepers import Played

ARMS = ("Sword", "Axe")
ANN, BO, CY, *_ = PLAYERS


@pytest.mark.parametrize(
    ("character", "sheet", "foes", "dice", "result"),
    [
        ("thief", {"strength": 1, "things": ARMS}, "4", (3, 3), (8, 7, "win")),
        ("thief", {"strength": 1, "things": ARMS, "at": "runes"}, "4", (3, 3), (8, 9, "loss")),
        ("thief", {"strength": 1, "things": ARMS, "at": "cursed-glade"}, "4", (3, 3), (7, 7, "stand-off")),
        ("thief", {"things": ("Sword", "Unicorn", "Solomon's Crown")}, "craft 5", (2, 3), (8, 8, "stand-off")),
        ("warrior", {"things": ARMS}, "7", (2, 5, 3), (11, 10, "win")),
        ("troll", {"things": ("Holy Lance",)}, "Dragon and Wolf", (1, 1), (10, 10, "stand-off")),
        ("bounty-hunter", {}, "5", (3, 3), (8, 8, "win")),
        ("priest", {"things": ("Sword",)}, "3", (4, 3), (6, 6, "stand-off")),
        ("knight", {}, "4", (3, 3), (8, 7, "win")),
    ],
)
def test_the_worked_fights(character, sheet, foes, dice, result):
    assert outcome(Played(character, "elf", spells=0, **sheet).fight(foes, *dice)) == result


def test_the_unicorn_and_solomons_crown_raise_the_spell_limit():
    assert Played(things=("Sword", "Unicorn", "Solomon's Crown")).play_state.spell_limit(0) == 3


def test_the_minotaur_charges_with_this_turns_roll():
    played = Played("minotaur", "elf")
    played.walk(3)

    side = played.fight("9", 1, 1).sides[0]

    assert dict(zip(side.labels, side.adds, strict=True))["charge"] == 3


def test_the_holy_lance_can_be_told_that_a_strength_7_is_a_dragon():
    played = Played(things=("Holy Lance",))
    assert outcome(played.fight("7", 3, 1)) == (7, 8, "loss")

    played.take(kinds.NameFoe(played.throw.id, "Dragon"))

    assert (outcome(played.throw), played.throw.sides[0].uncounted) == ((9, 8, "win"), ())
    assert not played.listed(kinds.NameFoe)


@pytest.mark.parametrize(("face", "lives"), [(4, 3), (5, 4)])
def test_a_helmet_and_a_shield_give_one_roll_which_saves_on_5(face, lives):
    played = Played(things=("Helmet", "Shield"))
    throw = played.fight("9", 1, 6, face)

    played.take(kinds.RollArmour(throw.id))
    with pytest.raises(Refusal, match="moved on"):
        played.take(kinds.RollArmour(throw.id))
    played.accept()

    assert played.sheet().lives == lives


def test_an_armor_rating_is_refused_where_that_rule_is_not_in_force():
    with pytest.raises(Refusal, match="not in force"):
        Played().take(kinds.FightFoes(read_foes("2"), armor=3), 0)


@pytest.mark.parametrize(
    ("foes", "trophies"),
    [("4-1", [4]), ("2 1", [2, 1]), ("0", []), ("Sentinel 2", []), ("Werewolf 3", [])],
)
def test_a_trophy_is_worth_what_was_printed_and_the_boards_own_creatures_leave_none(foes, trophies):
    played = Played()
    played.fight(foes, 6, 1)

    played.accept()

    assert [trophy.value for trophy in played.sheet().trophies] == trophies


def test_what_a_toad_has_picked_up_is_named_and_not_counted():
    side = Played("warrior", "elf", toad_turns=2, things=("Sword", "Armour")).fight("1", 1, 6).sides[0]

    assert (side.score, side.saves_on, side.uncounted) == (2, None, ("Sword (a Toad)", "Armour (a Toad)"))


def test_a_dropped_die_goes_once_takes_no_fate_and_comes_back_the_same():
    played = Played()
    throw = played.fight("4", 5, 3, 1)

    assert outcome(corrected(played, 0, Correction.DROP_DIE)) == (3, 7, "loss")
    with pytest.raises(Refusal):
        corrected(played, 0, Correction.DROP_DIE)
    with pytest.raises(Refusal):
        played.take(kinds.SpendFate(throw.id, 0, 0, light=True))
    assert outcome(corrected(played, 0, Correction.ADD_DIE)) == (8, 7, "win")


def test_a_die_added_for_the_warrior_joins_the_higher_of_his_two():
    played = Played("warrior", "elf")
    played.fight("7", 2, 5, 3, 4)

    assert corrected(played, 0, Correction.ADD_DIE).sides[0].score == 4 + 5 + 4


def test_a_corrected_verdict_can_be_withdrawn():
    played = Played()
    played.fight("9", 1, 6)
    assert corrected(played, 0, Correction.WIN).result == "win"
    assert corrected(played, 0, Correction.BY_SCORES).result == "loss"


def test_fate_rerolls_a_die_once_and_is_paid_for():
    played = Played()
    throw = played.fight("4", 1, 3, 6)

    played.take(kinds.SpendFate(throw.id, 0, 0, light=True))

    assert (outcome(played.throw), played.sheet().light) == ((9, 7, "win"), 1)
    with pytest.raises(Refusal, match="cannot be rerolled again"):
        played.take(kinds.SpendFate(throw.id, 0, 0, light=True))
    with pytest.raises(Refusal, match="cannot be rerolled again"):
        played.take(kinds.SpendFate(throw.id, 0, 0, light=False), by=BO)


@pytest.mark.parametrize(("fate", "left"), [((1, 1), (1, 0)), ((2, 0), (1, 0)), ((0, 0), (0, 0))])
def test_a_rivals_dark_fate_is_spent_before_their_light_and_asks_if_they_have_none(fate, left):
    played = Played()
    played.arrange(1, light=fate[0], dark=fate[1])
    spend = kinds.SpendFate(played.fight("4", 6, 3, 1).id, 0, 0, light=False)

    played.take(spend, by=BO, anyway=True)

    assert (played.throw.result, (played.sheet(1).light, played.sheet(1).dark)) == ("loss", left)
    assert bool(played.logged(Overruled)) == (not fate[1])


@pytest.mark.parametrize(("tracking", "lives"), [(True, 3), (False, 4)])
def test_a_loss_left_unpressed_comes_off_at_the_next_roll_only_while_turns_are_tracked(tracking, lives):
    played = Played(tracking=tracking)
    throw = played.fight("9", 1, 6)

    played.take(kinds.RollDice(), 0)

    assert (throw not in played.play_state.throws, played.sheet().lives) == (True, lives)
    assert (len(played.logged(NotApplied)), played.logged(Skipped)) == (not tracking, [])


def test_a_typed_win_is_kept_at_end_turn():
    played = Played()
    played.fight("Wolf", 6, 1)

    played.end()

    assert (played.held(), played.play_state.scoreboard.fights_won, played.turn.seat) == (["Wolf"], {0: 1}, 1)


@pytest.mark.parametrize(("save", "waiting"), [(4, LastLife(0, 1)), (5, None)])
def test_the_turn_waits_for_the_armour_roll_and_then_for_the_death(save, waiting):
    played = Played(things=("Shield",), lives=1)
    throw = played.fight("9", 1, 6, save)

    played.end()
    assert (played.turn.seat, played.waiting.stage, played.sheet().lives) == (0, "armour", 1)
    played.take(kinds.RollArmour(throw.id))
    assert played.offered(kinds.SpendFate)[0] == kinds.SpendFate(throw.id, 2, 0, light=True)
    played.end()

    assert (played.waiting, played.turn.seat) == (waiting, 0 if waiting else 1)


def test_a_life_taken_off_by_hand_after_a_loss_does_not_go_twice():
    played = Played()
    played.fight("9", 1, 6)

    played.edit("lives.down")
    played.end()

    assert played.sheet().lives == 3


@pytest.mark.parametrize(("die", "gold", "still_open"), [(6, 4, False), (1, 2, True)])
def test_gold_added_by_hand_is_the_open_results_only_if_that_gives_gold(die, gold, still_open):
    played = Played()
    played.lay("plains", "cave")
    played.land("plains")
    played.use("cave", die)

    played.edit("gold.up")

    assert (played.sheet().gold, bool(played.play_state.throws)) == (gold, still_open)


def test_a_table_that_keeps_its_own_counters_changes_them_only_by_hand():
    played = Played()
    played.take(kinds.Switch("counters-on-table", True))
    played.fight("9", 1, 6)

    played.edit("lives.down")
    assert played.sheet().lives == 3
    played.end()

    assert played.sheet().lives == 3


def test_one_who_holds_a_spell_is_asked_before_the_dice_and_an_evaded_enemy_stays():
    played = Played(spells=1)
    played.land("plains")
    played.take(kinds.Draw("strength", 7))
    assert (played.throw.stage, played.play_state.scoreboard.dice) == ("attacker-ready", {})

    played.take(kinds.Evade(played.throw.id))

    assert (played.lying("plains"), played.sheet().lives, played.offered(kinds.FightHere)) == (["Strength 7"], 4, [])


def test_the_highlanders_charge_adds_2_and_costs_a_turn():
    played = Played("highlander", "elf")
    throw = played.fight("4", 1, 1)

    played.take(kinds.UseTactic(throw.id, "charge"))

    assert (played.throw.sides[0].score - throw.sides[0].score, played.sheet().figure.misses) == (2 + 1, 1)


def test_a_defenders_other_roll_does_not_hurry_the_attacker():
    played = Played("thief", "troll", tracking=False)
    throw = played.fight(1, 1, 1, 2, 6)

    played.take(kinds.RollDice(), 1)
    played.take(kinds.SpendFate(throw.id, 0, 0, light=True))

    assert [other.result for other in played.play_state.throws if other.id == throw.id] == ["win"]


@pytest.mark.parametrize(("light", "dark", "value", "waits"), [(0, 0, 2, False), (0, 1, 2, True), (0, 0, None, True)])
def test_only_an_attacker_known_to_have_no_fate_is_not_waited_for(light, dark, value, waits):
    played = Played("thief", "troll", light=light, dark=dark)
    played.arrange(0, values=replace(played.sheet().values, fate=value))

    assert (played.fight(1, 4, 2).stage == "rolled") == waits


def test_only_the_winner_chooses_and_only_the_loser_saves():
    played = Played("elf", "thief", "troll", tracking=False)
    played.arrange(1, things=("Helmet",), light=0)
    throw = played.fight(2, 1, 6, seat=1)

    with pytest.raises(Refusal, match="Only Cy or the host"):
        played.take(kinds.TakeSpoils(throw.id, "gold"), by=BO)
    played.take(kinds.TakeSpoils(throw.id, "life"), by=CY)
    with pytest.raises(Refusal, match="Only Bo or the host"):
        played.take(kinds.RollArmour(throw.id), by=CY)
    with pytest.raises(Refusal, match="moved on"):
        played.take(kinds.TakeSpoils(throw.id, "gold"), by=CY)


def test_a_result_that_is_set_aside_changes_no_sheet_and_the_log_says_so():
    played = Played()
    throw = played.fight("9", 1, 6)

    played.take(kinds.SetAside(throw.id))

    assert (played.sheet().lives, [type(event) for event in played.game.happened][-2:]) == (4, [Thrown, Skipped])


@pytest.mark.parametrize(("gold", "follower", "why"), [(6, "Guide", "you have 1"), (1, "Mule", "Animal")])
def test_a_bribe_needs_the_gold_and_a_follower_who_is_no_animal(gold, follower, why):
    played = Played(rules=["bribery"], tracking=False)
    played.arrange(1, things=(f"{follower} (follower)",))

    with pytest.raises(Refusal, match=why):
        played.take(kinds.OfferBribe(gold, played.number(follower)), 0, anyway=True)


def test_the_odds_with_two_dice_and_with_ties():
    assert fight_odds(0, "never", dice=2) == (125, 36, 55)
    assert fight_odds(0, "never", wins_ties=True) == (21, 0, 15)
    assert fight_odds(0, "unless-winning", dice=2).win == 1296 - sum(face**3 for face in range(1, 7))


@pytest.mark.parametrize(("fate", "offered"), [(1, True), (0, False)])
def test_dark_fate_is_offered_to_a_rival_who_has_any_fate(fate, offered):
    played = Played()
    played.arrange(1, light=fate)
    played.fight("4", 6, 1)

    assert any(one.is_prominent for one in played.listed(kinds.SpendFate) if one.seats == (1,)) == offered


def test_a_result_is_accepted_and_its_turn_ended_only_by_its_own_player():
    played = Played()
    played.land("tavern")
    played.use("tavern", 2)

    for choice in (kinds.Accept(played.throw.id), kinds.EndTurn()):
        with pytest.raises(Refusal, match="Only Ann or the host"):
            played.take(choice, by=BO)


def test_an_ability_for_battle_is_not_offered_in_psychic_combat():
    assert not Played("highlander", "elf").fight("craft 4").before_dice


def test_a_trophy_keeps_the_name_that_was_typed():
    played = Played()
    played.fight("Ice Troll 2", 6, 1)

    played.accept()

    assert played.held() == ["Ice Troll"]
