"""A visit follows the rulebook's order, and whatever ends it logs the compulsory steps that were left."""

import pytest

from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import LeftUndone, Skipped, TurnMissed
from tests.rules.play.keepers import Played, card, place


def landed(space, *lying, **options):
    """The Thief is neutral, with Strength 3, Craft 3, 4 lives and 1 gold. The Troll starts on the Crags."""
    played = Played("thief", "troll", **options)
    played.lay(space, *lying) if lying else None
    played.land(space)
    return played


def draw(played, *cards, dice=()):
    for card_id in cards:
        played.take(kinds.DrawNamed(card(card_id)), dice=dice)


def fights(played):
    names = {one.number: one.name for one in played.play_state.every_card()}
    return [names.get(choice.card, "all") for choice in played.offered(kinds.FightHere)]


def fight(played, *dice):
    played.take(played.offered(kinds.FightHere)[0], dice=dice)


def test_cards_are_met_by_encounter_number_whatever_order_they_were_drawn_in():
    played = landed("hidden-valley", "cave", "sword", "witch", "lemure", "wolf")
    assert (fights(played), played.offers(), played.offered(kinds.Take)) == (["Wolf"], [], [])
    fight(played, 6, 1)
    assert (fights(played), played.offers()) == (["Lemure"], [])
    fight(played, 6, 1)
    assert (played.offers(), played.offered(kinds.Take)) == (["witch"], [])
    played.use("witch", 3)
    played.take(*played.offered(kinds.Take))
    played.use("cave", 6)
    played.end()

    assert (played.sheet().gold, played.lying("hidden-valley")) == (4, ["Cave", "Witch"])
    assert played.logged(LeftUndone) == []


@pytest.mark.parametrize(("dice", "lives"), [((1, 6), 3), ((5, 1), 4)], ids=["loss", "stand-off"])
def test_a_loss_or_a_stand_off_ends_the_turn_and_nothing_after_it_is_offered_or_logged(dice, lives):
    played = landed("hidden-valley")
    draw(played, "lemure", "dragon", "cave")

    fight(played, *dice)
    assert played.offered(kinds.FightHere | kinds.Use) == []
    played.end()

    assert (played.turn.seat, played.sheet().lives, played.logged(LeftUndone)) == (1, lives, [])


def test_what_lies_beside_an_enemy_that_was_evaded_can_be_taken():
    played = Played("elf", "troll")
    played.land("woods")
    draw(played, "wolf")
    played.take(kinds.AddCard("elf", card("cave")))
    assert played.offers() == []

    played.take(*played.offered(kinds.Evade))

    assert played.offers() == ["cave"]


def test_two_events_flip_the_time_once_and_both_come_from_the_deck_that_applied_on_landing():
    played = landed("ruins", boxes=["blood-moon"], pieces=["harbinger"])

    played.take(kinds.Draw("event"))
    assert (played.play_state.roamers["harbinger"], played.play_state.harbinger_on_landing) == (place("ruins"), None)
    played.take(kinds.Draw("event"))

    assert (played.play_state.night, played.offers()) == (True, [])


def test_an_event_waits_for_the_last_card_and_is_then_applied_and_discarded():
    played = landed("ruins")

    draw(played, "pestilence")
    assert played.sheet(1).lives == 6
    draw(played, "wolf")

    assert (played.sheet().lives, played.sheet(1).lives, played.lying("ruins")) == (3, 5, ["Wolf"])


def test_a_missed_turn_is_this_one_if_cards_were_still_to_be_met():
    played = landed("ruins")

    draw(played, "storm", "wolf")
    assert fights(played) == []
    played.end()

    assert [missed.seat for missed in played.logged(TurnMissed)] == [1]
    assert (played.turn.seat, played.lying("ruins"), played.logged(LeftUndone)) == (0, ["Wolf"], [])


def test_a_missed_turn_is_the_next_one_if_no_card_was_left():
    played = landed("plains")

    draw(played, "storm")

    assert (played.sheet().figure.misses, played.lying("plains")) == (1, [])


def test_an_event_that_the_turn_never_reached_is_met_by_the_next_visitor():
    played = landed("ruins")

    draw(played, "storm", "pestilence")

    assert (played.lying("ruins"), played.sheet().lives, played.sheet().figure.misses) == (["Pestilence"], 4, 0)


def test_a_card_that_sends_the_visitor_away_begins_another_visit():
    played = landed("ruins")
    draw(played, "wolf", "imp")

    played.use("imp", 3)
    played.accept()

    assert (played.where(), played.offers(), played.lying("ruins")) == ("Tavern", ["tavern"], ["Wolf"])


@pytest.mark.parametrize("other", ["sword", "wolf"])
def test_a_compulsory_follower_joins_as_soon_as_it_is_reached(other):
    played = landed("ruins")
    draw(played, "poltergeist", other)
    if fights(played):
        fight(played, 6, 1)

    played.end()

    assert "Poltergeist" in played.held()


@pytest.mark.parametrize(("to", "held"), [("temple", []), ("plain-of-peril", []), ("tavern", ["Poltergeist"])])
def test_the_poltergeist_is_lost_at_any_crossing_of_the_river(to, held):
    played = Played(things=["poltergeist"])

    played.take(kinds.GoAnywhere("teleport", place(to).key))

    assert played.held() == held


@pytest.mark.parametrize(("things", "lives"), [((), 2), (("water-bottle",), 3)])
def test_the_deserts_cost_is_paid_before_a_fight_there(things, lives):
    played = landed("desert", things=things)

    draw(played, "dragon", dice=(1, 6))
    played.end()

    assert (played.sheet().lives, played.logged(LeftUndone)) == (lives, [])


def test_a_bag_of_gold_that_is_left_behind_counts_against_the_next_draw():
    played = landed("ruins")
    played.take(kinds.Draw("gold", 2))
    draw(played, "wolf")
    fight(played, 1, 6)
    played.end()

    played.land("ruins")
    assert played.offered(kinds.Draw) == []
    fight(played, 6, 1)
    played.end()

    assert (played.sheet(1).gold, played.held(1), played.lying("ruins")) == (3, ["Wolf"], [])


def test_a_ditched_object_counts_against_the_draw_and_cannot_be_taken_back_in_that_turn():
    played = landed("plains", things=["sword"])

    played.take(kinds.PartWith("thief", 1, "ditch"))

    assert played.offered(kinds.Draw | kinds.Take) == []
    with pytest.raises(NeedsConfirming, match="cannot be taken back"):
        played.take(kinds.Take("thief", place("plains").key, 1))


@pytest.mark.parametrize(
    ("start", "roll", "to", "via"), [("graveyard", 3, "middle.3", "sentinel"), ("castle", 2, "inner.0", "portal")]
)
def test_ending_the_turn_at_the_sentinel_or_the_portal_is_logged(start, roll, to, via):
    played = Played(at=start)
    played.roll(roll)
    played.go(to, via)

    played.end()

    assert played.logged(LeftUndone) == [LeftUndone(0, (), (), stages=(via,))]


def test_ending_the_turn_on_a_shared_crown_is_logged():
    played = Played()
    played.reach_crown(1)
    played.land("crown-of-command", anyway=True)

    played.end()

    assert played.logged(LeftUndone) == [LeftUndone(0, (), (), stages=("character",))]


WAYS_OF_LEAVING = {
    "End turn": lambda played: played.end(),
    "handing on": lambda played: played.take(kinds.HandOn(1)),
    "a teleport": lambda played: played.take(kinds.GoAnywhere("teleport", place("city").key)),
    "Quest done": lambda played: played.take(kinds.FinishQuest(1)),
    "a correction": lambda played: played.take(kinds.Put("thief", place("city").key)),
    "a death": lambda played: played.die(0),
    "Stop tracking": lambda played: played.take(kinds.Switch("turns", False)),
}


@pytest.mark.parametrize("leave", WAYS_OF_LEAVING.values(), ids=WAYS_OF_LEAVING)
def test_every_way_of_leaving_logs_what_was_left(leave):
    played = landed("desert", things=[Card("quest-kill-an-enemy")])
    leave(played)
    crowded = landed("ruins", "wolf", "poltergeist", "sword", "cave", things=[Card("quest-kill-an-enemy")])
    leave(crowded)

    assert played.logged(LeftUndone) == [LeftUndone(0, (), ("Desert: lose a life",), stages=("draw",))]
    assert crowded.logged(LeftUndone) == [LeftUndone(0, ("Wolf",), ("Roll for the Cave",), ("Poltergeist",))]


def test_correcting_the_figure_drops_the_roll_for_the_space_that_it_was_not_on():
    played = landed("forest")
    played.use("forest", 6)

    played.take(kinds.Put("thief", place("graveyard").key))
    played.end()

    assert (played.play_state.stat(0, "craft"), len(played.logged(Skipped))) == (3, 1)


@pytest.mark.parametrize(("space", "offer"), [("death", "death"), ("werewolf-den", "werewolf")])
def test_whoever_is_held_up_is_offered_the_fight_first_and_a_correction_cancels_a_retreat(space, offer):
    played = landed(space)
    played.end(2)
    assert played.offered(kinds.TurnChoice)[0] == kinds.Use(space, offer)

    played.take(*played.offered(kinds.Go))
    played.take(kinds.Put("thief", place(space).key))

    assert (played.sheet().figure.retreating, played.offers()) == (False, [offer])
