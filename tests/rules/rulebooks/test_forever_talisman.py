"""Forever Talisman's closing "Other rules", in the rulebook's order. `docs/rulings.md` lists those left to the table.

Where the bot cannot apply a rule, the test is that it recalls the rule at the right moment.
"""

from random import Random

import pytest

from bot.render.play.turn.panels import teleport_limits
from bot.rules.game import answers
from bot.rules.game.views import public_view
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import Recalled, TurnBegan, TurnMissed
from bot.rules.play.state.owed import MoveRoamer
from bot.rules.setup.phases import endings
from tests.deals import EVERYTHING, HOST, begun, holder, lobby_of, played_out
from tests.rules.play.keepers import Played, card
from tests.rules.play.visiting import landed


def recalled(played):
    return [event.rule for event in played.logged(Recalled)]


def on_the_crown(ending=None, **options):
    played = Played("thief", "elf", "troll", ending=ending, **options)
    played.reach_crown(0)
    return played


def with_only(start_card=None, **decks):
    """Every box is owned, and every start card but this one is declined."""
    game = begun(lobby_of(2, EVERYTHING), start_cards=(start_card or "dark-lord",), **decks)
    while question := game.table.question:
        wanted = ["yes" if question.key.partition(".")[0] == start_card else "no"]
        given = [] if question.kind == "remove" else question.choices[:1] or wanted
        game = answers.answer(game, HOST, question.key, given, acting=True)
    return game


def test_war_of_seasons_is_a_revealed_ending_and_never_a_hidden_one():
    table = with_only("titanias-land").table
    assert "woodland" in table.in_play

    assert "war-of-seasons" in endings.revealed_pool(table)
    assert "war-of-seasons" not in table.settled.pool


def test_lightbearers_is_never_drawn_as_a_revealed_ending():
    game = with_only("revealed-endings", revealed_order=("lightbearers", "crown-and-sceptre"))

    assert game.table.ending == "crown-and-sceptre"


def test_a_revealed_ending_brings_in_the_board_that_it_needs():
    assert "city" not in with_only().table.in_play

    assert "city" in with_only("revealed-endings", revealed_order=("assassins-guild",)).table.in_play


def test_nobody_looks_at_the_hidden_ending_when_it_is_drawn():
    games = [played_out(with_only(hidden_order=(top,)), Random(0)) for top in ("crown-and-sceptre", "demon-lord")]

    assert [endings.hidden_ending(game.setup) for game in games] == ["crown-and-sceptre", "demon-lord"]
    assert public_view(games[0]).table == public_view(games[1]).table


def test_whoever_dies_once_the_crown_has_been_reached_has_lost():
    played = Played("thief", "elf", "troll")
    played.die(1)

    played.reach_crown(0)
    played.die(2)

    assert played.game.table.characters == {0: "thief", 1: "sorceress"}


@pytest.mark.parametrize(
    ("ending", "at_the_crown", "won"), [(None, False, False), (None, True, True), ("demon-lord", True, False)]
)
def test_the_last_player_left_must_still_complete_the_game(ending, at_the_crown, won):
    played = Played("thief", "elf", "troll", ending=ending)
    played.reach_crown(0 if at_the_crown else 2)
    played.die(1)
    assert not played.play_state.has_won(0)

    played.die(2)

    assert (played.play_state.has_won(0), played.game.stage) == (won, "playing")


@pytest.mark.parametrize(("caster", "rules"), [(0, []), (1, ["no-interrupting"])])
def test_a_spell_out_of_turn_recalls_that_it_cannot_interrupt_and_that_the_current_player_acts_first(caster, rules):
    played = Played("wizard", "prophetess", dealing=True)

    played.take(kinds.Cast(played.hand(caster)[0]), caster, by=holder(played.game, caster))

    assert recalled(played) == rules


def test_a_card_can_be_passed_to_someone_who_must_then_ditch_one():
    played = Played(things=["Sword"])
    played.arrange(1, things=["Axe", "Helmet", "Shield", "Water Bottle"])

    played.take(kinds.PartWith("thief", played.number("Sword"), "give", 1))

    assert (played.held(0), len(played.held(1))) == ([], 5)


def test_a_card_passed_to_a_toad_is_left_on_its_space_as_if_it_had_held_it_when_changed():
    played = Played("thief", "troll", things=["Sword"])
    played.arrange(1, toad_turns=2)

    played.take(kinds.PartWith("thief", 1, "give", 1))

    assert (played.held(0), played.held(1), played.lying("crags")) == ([], [], ["Sword"])
    assert recalled(played) == ["passing-cards"]


def test_only_an_event_that_is_drawn_flips_the_time_card():
    played = landed("plains", boxes=["blood-moon"])

    played.take(kinds.AddCard("thief", card("blizzard")))
    assert played.play_state.night is False
    played.take(kinds.Draw("event"))

    assert played.play_state.night is True


def test_a_missed_turn_has_no_start_and_no_end():
    played = Played()
    played.arrange(1, toad_turns=3, figure={"misses": 1})

    played.end()

    assert ([event.seat for event in played.logged(TurnBegan)], played.logged(TurnMissed)) == ([0], [TurnMissed(1)])
    assert (played.sheet(1).toad_turns, recalled(played)) == (3, ["missed-turns"])


def test_a_player_who_rolls_a_1_and_then_loses_the_turn_still_moves_the_werewolf():
    played = Played(boxes=["blood-moon"], at="crags")
    played.roll(1)
    played.land("hidden-valley")
    for drawn in ("siren", "sword", "axe"):
        played.take(kinds.DrawNamed(card(drawn)))
    assert played.turn.visit.met == "over"

    played.take(kinds.EndTurn(), dice=[4])

    assert played.waiting == MoveRoamer(0, "werewolf", 4)


def limits(played):
    return " ".join(teleport_limits(played.play_state, 0))


def test_a_teleport_recalls_that_the_direction_is_chosen_first():
    assert "clockwise or anticlockwise" in limits(Played())


@pytest.mark.parametrize("ending", [None, "demon-lord"])
def test_under_an_ending_a_teleport_recalls_that_the_unprepared_land_on_the_portal_and_not_the_crown(ending):
    assert ("without the cards that the ending needs" in limits(Played(ending=ending))) == bool(ending)


@pytest.mark.parametrize(
    ("ending", "where", "adds"),
    [("battle-royale", "crown.0", 0), ("battle-royale", "plains", 2), ("demon-lord", "crown.0", 2)],
)
def test_lycanthrope_cards_do_nothing_between_characters_on_the_crown_in_battle_royale(ending, where, adds):
    played = on_the_crown(ending, boxes=["blood-moon"])
    played.take(kinds.Switch("night", True))
    for seat in (0, 1):
        played.arrange(seat, at=where, things=["lycanthrope"])

    sides = played.fight(1, 2, 1).sides

    assert [side.score for side in sides] == [3 + 2 + adds, 3 + 1 + adds]
    assert recalled(played) == ([] if adds else ["lycanthropes-battle-royale"])


def test_casting_feral_hunger_recalls_that_two_dice_become_two_sixes():
    played = Played("wizard", "thief", boxes=["blood-moon"])
    played.luck.spells = ("feral-hunger",)
    played.take(kinds.Switch("spells", True))

    played.take(kinds.Cast("feral-hunger"), 0)

    assert recalled(played) == ["feral-hunger"]


@pytest.mark.parametrize(("rival", "rules"), [("valkyrie", ["valkyrie-resurrect"]), ("troll", [])])
def test_a_lost_follower_recalls_once_that_the_valkyrie_claims_only_one_who_is_killed(rival, rules):
    played = Played("thief", rival, things=["Guide", "Maiden"])

    for follower in ("Guide", "Maiden"):
        played.take(kinds.PartWith("thief", played.number(follower), "discard"))

    assert recalled(played) == rules


@pytest.mark.parametrize("things", [[], ["arnkell"]])
def test_a_teleport_recalls_to_arnkells_holder_that_a_cursed_follower_bars_it(things):
    assert ("cursed Follower" in limits(Played(things=things))) == bool(things)


@pytest.mark.parametrize(("asked", "other"), [("strength", "craft"), ("craft", "strength")])
def test_one_who_must_lose_a_strength_or_a_craft_loses_the_one_that_they_can(asked, other):
    with pytest.raises(NeedsConfirming, match=f"you must therefore lose {other.title()}"):
        Played(**{other: 1}).edit(f"{asked}.down")
