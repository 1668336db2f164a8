"""The corner boards in play: their bosses, Paths, Destinies and shops."""

import pytest

from bot.rules.play.cards.describing import described
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import CardsMoved, Recalled
from bot.rules.play.state.owed import Gain, Journey, LastLife
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import CORNERS, Played, place


def landed(space, **options):
    played = Played(pieces=(*CORNERS, "deep-realms"), **options)
    played.land(space)
    return played


def answers(played):
    return [choice.answer for choice in played.offered(kinds.Settle)]


def test_the_highland_is_entered_and_the_ridgeways_marauders_are_a_choice():
    played = Played(pieces=["highland"], at="crags", gold=5)
    played.roll(4)
    played.go("ridgeway", "corner")
    played.use("ridgeway", 1)
    played.end()

    played.settle(1)

    assert (played.sheet().gold, played.waiting, played.turn.seat) == (0, None, 0)


def test_the_eagle_king_is_beaten_a_relic_taken_and_a_space_chosen():
    played = landed("eyrie", craft=5)
    played.use("eagle-king", 6, 1, detail="craft")

    played.settle(relic := answers(played)[0])
    assert {key.partition(".")[0] for key in answers(played)} == {"outer", "middle"}
    played.settle(place("temple").key)

    assert ([card.id for card in played.sheet().cards], played.where()) == ([relic], "Temple")


def test_a_relic_that_someone_holds_is_not_dealt_again():
    played = landed("eyrie", craft=5)
    played.use("eagle-king", 6, 1, detail="craft")
    relic, *others = answers(played)

    played.arrange(1, things=[relic])

    assert answers(played) == others


@pytest.mark.parametrize(("dice", "lives"), [((6, 1), 4), ((1, 6), 3)])
def test_one_who_fails_to_beat_the_eagle_king_goes_to_the_crags(dice, lives):
    played = landed("eyrie")

    played.use("eagle-king", *dice, detail="strength")
    played.accept()

    assert (played.where(), played.sheet().lives) == ("Crags", lives)


@pytest.mark.parametrize(("strength", "to_the_crown"), [(12, True), (11, False)])
def test_the_lord_of_darkness_beaten_by_8_leads_to_the_crown(strength, to_the_crown):
    played = landed("treasure-chamber", strength=strength, ending="demon-lord", hidden=True)
    played.use("lord-of-darkness", 6, 1, detail="strength")

    played.take(kinds.AddCard("thief", described("Orb", "Magic Object", "")))

    assert (played.where() == "Crown of Command", isinstance(played.waiting, Journey)) == (
        to_the_crown,
        not to_the_crown,
    )
    assert (played.held(), played.game.table.ending) == (["Orb"], "demon-lord" if to_the_crown else None)


def test_the_rat_queen_makes_one_who_loses_ditch_an_object_in_her_lair_and_sends_them_back():
    played = landed("rat-queens-lair", things=["Sword"])

    played.use("rat-queen", 1, 6)
    played.accept()

    assert (played.waiting, played.where(), played.sheet().lives) == (None, "Rat's Road", 3)
    assert (played.held(), played.lying("rat-queens-lair")) == ([], ["Sword"])


def test_the_rat_queens_loot_is_no_treasure():
    played = landed("rat-queens-lair")

    played.use("rat-queen", 6, 1)
    played.accept()

    assert played.waiting == Gain(0, "loot")


@pytest.mark.parametrize(("space", "boss"), [("eyrie", "eagle-king"), ("treasure-chamber", "lord-of-darkness")])
def test_one_whom_a_boss_kills_leaves_their_things_there(space, boss):
    played = landed(space, lives=1, things=["Sword"])
    played.use(boss, 1, 6, detail="strength")
    played.accept()
    assert isinstance(played.waiting, LastLife)

    played.die(0)

    assert played.lying(space) == ["Sword"]


@pytest.mark.parametrize("choice", [kinds.Put("thief", "dungeon.4"), kinds.GoAnywhere("teleport", "dungeon.4")])
def test_no_figure_goes_to_a_board_that_is_not_in_the_game(choice):
    with pytest.raises(Refusal, match="not in this game"):
        Played(pieces=["highland"]).take(choice)


def test_the_precipice_is_cleared_when_the_turn_ends():
    played = landed("precipice")
    played.take(kinds.Draw("strength", 9), dice=(1, 6))

    played.end()

    assert (played.lying("precipice"), played.logged(CardsMoved)[-1].how) == ([], "removed")


def test_a_path_is_taken_on_entering_the_woodland_kept_there_and_given_back_on_leaving():
    played = Played(pieces=["woodland"], at="forest")
    played.roll(2)
    played.go("woodland.2", "corner")
    assert played.waiting == Gain(0, "path")
    played.settle("path-of-burdens")
    played.land("woodland.9")
    assert (played.waiting, played.play_state.load(0).limit) == (None, 2)

    played.land("meeting-with-destiny")
    played.end()

    assert (played.where(), played.held()) == ("Forest", [])


@pytest.mark.parametrize(
    ("rules", "raised", "recalled"), [((), 1, True), (["titanias-land"], 0, None), (["oberons-realm"], 1, False)]
)
def test_a_destiny_raises_values_except_under_titania_and_is_recalled_except_under_oberon(rules, raised, recalled):
    played = Played(rules=rules, things=["the-champion"])

    side = played.fight("9", 1, 1).sides[0]

    assert (side.score, played.play_state.value(0, "fate")) == (3 + 1 + raised, 2 + raised)
    assert recalled in (None, bool(side.uncounted))


def test_a_destiny_passes_to_the_next_character_and_back_if_the_death_is_undone():
    played = Played(things=["the-champion", "quest-2-gold"])

    played.die(0)
    assert played.held() == ["The Champion"]
    played.undo_report()

    assert sorted(played.held()) == ["Give up 2 gold", "The Champion"]


def test_a_greatsword_is_bought_at_the_price_that_the_player_gives():
    played = landed("armoury", gold=5)
    assert max(choice.price for choice in played.offered(kinds.Buy)) == 5

    played.take(kinds.Buy("armoury", "stock", "greatsword", 4))

    assert (played.held(), played.sheet().gold) == (["Greatsword"], 1)


@pytest.mark.parametrize(
    ("rule", "night", "shut"),
    [
        ("city-day-night", False, "apothecary"),
        ("city-day-night", True, "armoury"),
        ("city-always-day", True, "apothecary"),
        ("city-always-night", False, "armoury"),
    ],
)
def test_a_shut_shop_asks_first(rule, night, shut):
    played = landed("town-square", rules=[rule], boxes=["blood-moon"])
    if night:
        played.take(kinds.Switch("night", True))
    played.land(({"armoury", "apothecary"} - {shut}).pop())
    assert played.offers() == ["stock"]

    with pytest.raises(NeedsConfirming, match="is shut"):
        played.land(shut)
    played.land(shut, anyway=True)

    with pytest.raises(NeedsConfirming, match="is shut"):
        played.take(played.listed(kinds.Buy)[0].choice)


@pytest.mark.parametrize(("rules", "recalled"), [(["total-law"], [Recalled("total-law")]), ([], [])])
def test_total_law_is_recalled_on_entering_the_city(rules, recalled):
    assert landed("jail", rules=rules).logged(Recalled) == recalled


def test_a_figure_whose_place_on_a_board_is_unknown_moves_once_it_has_been_said():
    played = Played(pieces=["dungeon"], at="dungeon.0")
    assert played.listed(kinds.RollToMove) == []

    played.take(kinds.Put("thief", "dungeon.7"))
    played.walk(2)

    assert played.play_state.place(0).key == "dungeon.9"


@pytest.mark.parametrize(("rivals_place", "together"), [("dungeon.4", True), ("dungeon.5", False)])
def test_only_characters_on_one_space_of_a_board_can_attack_each_other(rivals_place, together):
    played = landed("dungeon.4")

    played.arrange(1, at=rivals_place)

    assert bool(played.offered(kinds.Attack)) == together
