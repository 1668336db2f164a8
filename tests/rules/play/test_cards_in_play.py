"""Cards on sheets, on spaces and on the table: drawing them, meeting them again, and passing them on."""

import pytest

from bot.rules.play.cards.belongings import MOST_IN_A_GAME, MOST_ON_A_SHEET, MOST_ON_A_SPACE
from bot.rules.play.cards.card import Card, Trophy
from bot.rules.play.cards.describing import described
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import CardsMoved, NotApplied
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import Played, card, place

PLAINS = place("plains").key


def landed(space, *lying, gold=0, **options):
    played = Played(pieces=["highland", "dungeon"], **options)
    played.lay(space, *lying, gold=gold)
    played.land(space)
    return played


def draw(played, card_id, *dice):
    played.take(kinds.DrawNamed(card(card_id)), dice=dice)


@pytest.mark.parametrize(
    ("space", "lying", "to_draw"),
    [
        ("plains", [], 1),
        ("plains", ["wolf"], 0),
        ("plains", ["wolf", "sword"], 0),
        ("hidden-valley", ["sword"], 2),
        ("plains", [Card.of(described("Web", "Token", ""))], 1),
        ("tavern", ["terrain-fields"], 1),
        ("precipice", ["wolf"], 1),
        ("tavern", [], 0),
        ("dungeon.4", ["wolf"], None),
    ],
)
def test_a_spaces_draw_counts_what_lies_there_but_not_terrain_tokens_or_gold(space, lying, to_draw):
    played = landed(space, *lying, gold=2)

    assert (played.turn.visit.to_draw, bool(played.offered(kinds.Draw))) == (to_draw, to_draw != 0)


@pytest.mark.parametrize(("dice", "lives"), [((1, 6), 3), ((5, 1), 4)])
def test_an_enemy_is_fought_at_once_stays_unless_beaten_and_is_met_by_the_next_to_land(dice, lives):
    played = landed("plains")
    played.take(kinds.Draw("strength", 7), dice=dice)
    assert played.listed(kinds.FightHere | kinds.Draw) == []
    played.end()
    assert (played.lying("plains"), played.sheet().lives) == (["Strength 7"], lives)

    played.land("plains")
    played.take(*played.offered(kinds.FightHere), dice=(6, 1))
    played.end()

    assert (played.lying("plains"), played.sheet(1).trophies) == ([], [Trophy("strength", 7)])


def test_on_a_space_that_draws_more_enemies_wait_for_the_last_card_and_can_fight_as_one():
    played = landed("hidden-valley")
    draw(played, "wolf")
    draw(played, "sword")
    assert (played.play_state.throws, played.offered(kinds.FightHere | kinds.Take)) == ([], [])

    draw(played, "bear")
    assert [choice.card for choice in played.offered(kinds.FightHere | kinds.Take)] == [None, 1, 3]
    played.take(kinds.FightHere("strength"), dice=(6, 1))
    assert played.throw.sides[1].score == 2 + 3 + 1
    played.take(kinds.EndTurn())

    assert (played.held(), played.lying("hidden-valley")) == (["Wolf", "Bear", "Sword"], [])


def test_an_enemy_with_both_stats_is_a_trophy_in_the_one_that_beat_it():
    played = landed("plains", "felclaw", craft=3)

    played.take(kinds.FightHere("craft", 1), dice=(6, 1))
    played.accept()

    assert played.sheet().trophies == [Trophy("craft", 6)]


@pytest.mark.parametrize("lying", [[], ["wolf"]])
def test_a_typed_fight_is_with_the_enemy_that_lies_there_or_else_lays_it_there(lying):
    played = landed("plains", *lying)

    played.fight("wolf", 1, 6)
    played.end()

    assert (played.lying("plains"), played.sheet().lives) == (["Wolf"], 3)


def test_a_typed_rematch_that_is_won_takes_the_enemy_off_the_space():
    played = landed("plains", "wolf")
    played.fight("wolf", 1, 2)

    played.fight("wolf", 6, 1)
    played.end()

    assert (played.lying("plains"), played.held()) == ([], ["Wolf"])


def test_a_drawn_object_counts_in_the_next_fight_and_drawn_gold_is_kept():
    played = landed("ruins")
    played.take(kinds.Draw("gold", 2))
    draw(played, "inferno-spear")

    assert (played.fight("9", 1, 1).sides[0].labels, played.sheet().gold) == (("Strength", "Inferno Spear"), 3)


def test_a_stranger_stays_on_its_space_until_it_is_removed():
    played = landed("plains")
    played.take(kinds.DrawNamed(described("Hermit", "Stranger", "")))
    assert (played.lying("plains"), played.listed(kinds.Take)) == (["Hermit"], [])

    played.take(kinds.Shift(PLAINS, 1, place("crypt").key))
    assert (played.lying("plains"), played.lying("crypt")) == ([], ["Hermit"])
    played.take(kinds.Clear(place("crypt").key, 1))

    assert played.play_state.scoreboard.piles == {}


def test_a_lycanthrope_card_takes_no_room_and_counts_what_it_was_said_to_add():
    played = Played(things=["sword"] * 4)

    played.take(kinds.AddCard("thief", described("Lycanthrope", "Other", "+2 Strength")))

    assert (
        played.play_state.load(0).carried,
        played.play_state.load(0).excess,
        played.play_state.stat(0, "strength"),
    ) == (4, 0, 5)


def test_what_is_ditched_is_taken_by_whoever_meets_that_space_and_by_nobody_else():
    played = Played(at="tavern", things=("Water Bottle",))
    played.take(kinds.PartWith("thief", 1, "ditch"))
    played.end()
    assert played.offered(kinds.Take) == []

    played.land("tavern")
    played.take(*played.offered(kinds.Take))

    assert (played.held(0), played.held(1), played.lying("tavern")) == ([], ["Water Bottle"], [])


def test_the_deads_belongings_are_picked_up_once():
    played = Played("thief", "elf", "troll", at="tavern", things=("Sword", "Guide", Card.enemy("craft", 2)), gold=3)
    played.die(0)
    played.land("tavern")

    played.take(everything := kinds.Take("elf", place("tavern").key))

    assert (played.held(1), played.sheet(1).gold, played.play_state.scoreboard.piles) == (["Sword", "Guide"], 4, {})
    with pytest.raises(Refusal, match="moved on"):
        played.take(everything, anyway=True)


def test_a_toad_leaves_its_things_keeps_its_trophies_and_picks_nothing_up():
    played = landed("tavern", things=("Sword", "Guide", Card.enemy("craft", 2)))

    played.edit("toad.start")

    assert (played.held(), played.lying("tavern"), played.sheet().gold) == (["Craft 2"], ["Sword", "Guide"], 0)
    with pytest.raises(NeedsConfirming, match="A Toad carries nothing"):
        played.take(kinds.Take("thief", place("tavern").key))


def test_with_no_turns_tracked_things_lie_on_the_table_under_their_last_owner():
    played = Played(tracking=False, things=("Sword",))
    played.die(0)

    played.take(kinds.Take("elf", "table.thief"))

    assert (played.held(1), played.sheet(1).gold) == (["Sword"], 2)


def test_terrain_replaces_a_spaces_name_and_offers_and_new_terrain_replaces_the_old():
    played = landed("tavern")

    played.take(kinds.AddCard("thief", card("terrain-fields")))
    assert (played.offers(), played.play_state.name_of(place("tavern"))) == ([], "Fields over the Tavern")
    played.take(kinds.AddCard("thief", card("terrain-crags")))

    assert (played.offers(), played.lying("tavern")) == (["crags"], ["Crags"])


@pytest.mark.parametrize("space", ["jail", "town-square", "rat-queens-lair", "wraith-lords-domain"])
def test_terrain_that_is_laid_or_moved_where_it_is_barred_asks_first(space):
    played = Played(pieces=["city", "deep-realms"])
    played.lay("plains", "terrain-crags")
    played.land(space)
    (crags,) = played.play_state.pile(PLAINS).cards
    fields = card("terrain-fields")

    for choice in (
        kinds.AddCard("thief", fields),
        kinds.DrawNamed(fields),
        kinds.Shift(PLAINS, crags.number, place(space).key),
    ):
        with pytest.raises(NeedsConfirming, match="No Terrain may be laid on the "):
            played.take(choice)


@pytest.mark.parametrize(
    ("rules", "space", "counts_as"),
    [((), "city", ["crags"]), (["open-war"], "city", ["crags", "city"]), (["open-war"], "tavern", ["crags"])],
)
def test_under_open_war_a_start_space_in_use_keeps_its_type(rules, space, counts_as):
    assert landed(space, "terrain-crags", rules=rules).play_state.space_ids(0) == counts_as


def test_the_blizzard_lasts_two_turns_of_each_player_and_offers_a_single_step():
    played, stepping = landed("plains"), []
    draw(played, "blizzard")

    for _ in range(5):
        played.end()
        stepping.append(bool(played.destinations()))

    assert stepping == [True, True, True, True, False]
    assert (played.lying("table"), played.logged(CardsMoved)[-1]) == ([], CardsMoved(None, "ended", ("Blizzard",)))


def test_past_the_limit_of_a_space_a_sheet_or_a_game_a_card_is_refused_by_that_name():
    sword = kinds.AddCard("thief", card("sword"))
    full_game = Played()
    full_game.lay("crypt", *["sword"] * MOST_IN_A_GAME)

    with pytest.raises(Refusal, match=f"At most {MOST_ON_A_SPACE} cards can be laid"):
        draw(landed("dungeon.4", *["sword"] * MOST_ON_A_SPACE), "wolf")
    with pytest.raises(Refusal, match=f"at most {MOST_ON_A_SHEET} cards"):
        Played(things=["sword"] * MOST_ON_A_SHEET).take(sword)
    with pytest.raises(Refusal, match=f"at most {MOST_IN_A_GAME} cards"):
        full_game.take(sword)


def test_a_full_sheet_pays_for_nothing_and_holds_up_no_result():
    played = Played(rules=["bribery"], things=["sword"] * MOST_ON_A_SHEET, gold=6)
    played.arrange(1, things=("Guide",))
    played.land("village")
    assert played.offered(kinds.Buy) == []

    played.take(kinds.OfferBribe(6, played.number("Guide")), 0, anyway=True)
    played.end()

    assert (played.held(1), len(played.logged(NotApplied)), played.turn.seat) == (["Guide"], 1, 1)


def test_with_no_turns_tracked_an_enemy_by_name_is_a_trophy():
    played = Played(tracking=False)

    played.take(kinds.AddCard("thief", card("wolf")))

    assert played.sheet().trophies == [Trophy("strength", 2)]


def test_what_a_toad_leaves_is_logged_with_its_gold_and_its_place():
    played = Played(things=("Sword",), gold=3)

    played.edit("toad.start")

    assert played.logged(CardsMoved) == [CardsMoved(0, "left", ("Sword",), 3, "City")]


def test_a_card_that_was_taken_back_does_not_give_its_number_to_the_next():
    played = Played()
    played.take(kinds.AddCard("thief", card("sword")))

    played.take_back()
    played.take(kinds.AddCard("thief", card("axe")))

    assert (played.held(), played.number("Axe")) == (["Axe"], 2)
