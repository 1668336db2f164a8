"""The base game's alternative rules, in the rulebook's order. Ann is the Thief, with 4 lives and 1 gold."""

import pytest

from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import BASE_OPTIONS, HAMMOCK_OPTIONS
from bot.rules.play.cards.belongings import stock_of
from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds
from bot.rules.play.dice.throw import command_spell_target
from bot.rules.play.house_rules import Rule
from bot.rules.play.state.events import LeftUndone, OfferApplied
from bot.rules.setup.options import Options
from tests.rules.play.keepers import Played
from tests.rules.play.visiting import landed


@pytest.mark.parametrize("rule", [*BASE_OPTIONS, *HAMMOCK_OPTIONS])
def test_each_option_is_applied_or_is_said_to_be_followed_at_the_table(rule):
    offers = [offer for space in catalogue().board.spaces.values() for offer in space.offers]
    by_offers = {named for offer in offers for named in (offer.under, getattr(offer, "psychic_under", None))}
    applied = rule in {*Rule, *by_offers} or Options(rules=(rule,)).plain_crown

    assert applied or catalogue().topics[rule].at_the_table


def test_an_unfriendly_individual_on_a_space_can_be_evaded():
    assert "evade" not in landed("black-knight").offers()
    played = landed("black-knight", rules=["evade-unfriendly"])

    played.use("evade")
    played.end()

    assert (played.sheet().lives, played.sheet().gold, played.logged(LeftUndone)) == (4, 1, [])
    assert played.logged(OfferApplied) == [OfferApplied("black-knight", "evade")]


def test_an_unfriendly_individual_on_a_card_can_be_evaded_and_stays_there():
    played = Played(rules=["evade-unfriendly"])
    played.lay("fields", "witch")
    played.land("fields")

    played.use("evade")
    played.end()

    assert (played.lying("fields"), played.logged(LeftUndone)) == (["Witch"], [])


@pytest.mark.parametrize("space", ["vampires-tower", "werewolf-den", "death", "pits"])
def test_nobody_in_the_inner_region_can_be_evaded(space):
    assert landed(space, rules=["evade-unfriendly"]).offers() == landed(space).offers()


def test_an_heir_inherits_objects_followers_and_gold_but_no_counter_or_trophy():
    things = ("Sword", "Guide", Card.enemy("craft", 3))
    played = Played(rules=["inherited-items"], gold=2, strength=1, things=things)

    played.die(0)

    assert (played.sheet().gold, played.held(), played.sheet().strength) == (3, ["Sword", "Guide"], 0)


def test_what_an_heir_does_not_want_is_left_on_its_start_space():
    played = Played(rules=["inherited-items"], things=["Sword"])
    played.die(0)
    played.end()

    played.take(kinds.PartWith("sorceress", played.number("Sword"), "ditch"))

    assert played.lying("graveyard") == ["Sword"]


@pytest.mark.parametrize(("rules", "may_take"), [((), True), (["inherited-items"], False)])
def test_a_killer_takes_nothing_that_is_inherited(rules, may_take):
    played = Played(rules=rules)
    played.arrange(1, at="city", lives=1, light=0, things=["Sword"])
    played.land("city")
    played.fight(1, 6, 1)
    while proceed := played.offered(kinds.Proceed):
        played.take(proceed[0])
    played.take(kinds.TakeSpoils(played.throw.id, "life"))

    played.die(1)

    assert bool(played.offered(kinds.Take)) == may_take


@pytest.mark.parametrize(("stat", "rate"), [("strength", 5), ("strength", 6), ("craft", 5), ("craft", 6)])
def test_a_point_of_strength_or_craft_costs_5_or_6_of_trophies(stat, rate):
    enough, short = (Played(rules=[f"trophies-{rate}"], things=[Card.enemy(stat, n)]) for n in (rate, rate - 1))

    assert (enough.offered(kinds.CashIn), short.offered(kinds.CashIn)) == ([kinds.CashIn("thief", stat, 1)], [])


def test_the_starting_bonus_is_taken_once_and_an_heir_has_none():
    played = Played(rules=["starting-bonus"])

    played.edit("bonus.craft", seat=1)
    played.die(0)

    assert (played.play_state.stat(1, "craft"), [played.sheet(seat).bonus_waiting for seat in (0, 1)]) == (
        5,
        [False, False],
    )


def test_the_starting_bonus_is_no_part_of_the_printed_value_so_it_can_be_lost():
    played = Played(rules=["starting-bonus"])

    played.edit("bonus.strength", "strength.down")

    assert played.play_state.stat(0, "strength") == 3


def test_a_bloodbath_has_one_of_the_four_talismans():
    assert [stock_of(Played(rules=rules).play_state, Card("talisman")) for rules in ([], ["bloodbath"])] == [4, 1]


def test_a_player_who_is_killed_in_a_bloodbath_has_lost():
    played = Played(rules=["bloodbath"])

    played.die(0)

    assert [*played.game.table.characters] == [1]


def test_the_stronger_command_spell_hits_on_3_with_five_players_and_on_2_with_six():
    assert [command_spell_target([], players) for players in range(2, 7)] == [4] * 5
    assert [command_spell_target(["stronger-command-spell"], players) for players in range(2, 7)] == [4, 4, 4, 3, 2]


def test_under_sudden_death_the_first_to_reach_the_crown_wins():
    played = Played("thief", "elf", "troll", rules=["sudden-death-crown"])

    played.reach_crown(0)

    assert [played.play_state.has_won(seat) for seat in range(3)] == [True, False, False]


def test_timed_sudden_death_scores_what_was_gained_and_ties_share_the_win():
    played = Played("warrior", "elf", rules=["sudden-death-timed"])
    assert played.play_state.leaders() == [0, 1]

    played.edit(*["strength.up"] * 3, "craft.up", "lives.down", *["gold.up"] * 3, "spells.up")
    played.arrange(0, things=("Guide", "Gnome", "Sword", "Helmet", "Wand"))

    assert (played.play_state.score(0), played.play_state.leaders()) == (13, [0])
