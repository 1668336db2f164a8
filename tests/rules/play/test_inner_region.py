"""The way to the Crown: the Sentinel, the Portal and the spaces of the Inner Region."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from tests.rules.play.keepers import Played, place
from tests.rules.play.visiting import landed, rolled_for, ways_on


@pytest.mark.parametrize(
    ("space", "dice", "goes_to"),
    [
        ("crypt", (4, 4, 3), "Portal of Power"),
        ("crypt", (3, 3, 3), "Crypt"),
        ("crypt", (1, 1, 1), "Crypt"),
        ("crypt", (4, 3, 3), "Plain of Peril"),
        ("crypt", (5, 5, 4), "Warlock's Cave"),
        ("crypt", (5, 5, 5), "City"),
        ("mines", (1, 1, 1), "Mines"),
        ("mines", (3, 3, 3), "Tavern"),
    ],
)
def test_the_crypt_takes_off_strength_9_and_the_mines_craft_3(space, dice, goes_to):
    played = landed(space, *dice, strength=6)

    rolled_for(played, space)

    assert (played.where(), played.sheet().figure.held_up) == (goes_to, False)


@pytest.mark.parametrize(
    ("dice", "lives", "ways"),
    [((4, 4, 3, 3), 4, ["Werewolf Den", "Crypt"]), ((3, 3, 3, 3), 4, ["Crypt"]), ((1, 1, 3, 3), 3, ["Crypt"])],
)
def test_only_higher_dice_get_past_death(dice, lives, ways):
    played = landed("death", *dice, things=("Armour",))

    rolled_for(played, "death")

    assert (played.offers(), played.sheet().lives, ways_on(played)) == ([], lives, ways)


def test_the_werewolf_keeps_his_strength_until_he_is_beaten():
    played = landed("werewolf-den", 2, 3, 1, 6, 6, 1, things=("Talisman (in bag)",))
    rolled_for(played, "werewolf")
    assert (played.sheet().lives, ways_on(played)) == (3, ["Death"])

    played.use("werewolf")

    assert [side.score for side in played.throw.sides] == [9, 6]
    assert ways_on(played) == ["Valley of Fire", "Death"]


@pytest.mark.parametrize("typed", ["5", "Werewolf 5"])
def test_a_typed_fight_in_the_den_is_with_the_werewolf(typed):
    played = landed("werewolf-den", things=("Talisman",))
    played.fight(typed, 1, 6)
    ways_on(played)

    played.take(kinds.FaceWerewolf(), 0, dice=(6, 1))

    assert [side.score for side in played.throw.sides] == [9, 6]
    assert (ways_on(played), played.sheet().trophies) == (["Valley of Fire", "Death"], [])


def test_the_fiends_keep_their_number_and_the_valley_needs_a_talisman():
    played = landed("pits", 2, 6, 1, 1, 6, 6, 1)
    for offer in ("fiends", "pits", "pits"):
        assert played.offers() == [offer]
        rolled_for(played, offer)
    assert (played.offers(), played.sheet().figure.foes_left, ways_on(played)) == ([], 1, ["Vampire's Tower"])

    rolled_for(played, "pits")

    assert (played.offers(), played.destinations(), ways_on(played)) == ([], [], ["Vampire's Tower"])
    played.arrange(0, things=("Talisman",))
    assert played.destinations() == ["Valley of Fire", "Vampire's Tower"]


def test_each_follower_given_to_the_vampire_saves_a_life_and_ends_the_chance_at_fate():
    played = landed("vampires-tower", 3, things=("Guide", "Maiden", "Gnome"))
    played.use("vampire")

    for name in ("Guide", "Maiden"):
        played.take(kinds.SpareLife(played.throw.id, played.number(name)))
    assert played.listed(kinds.SpareLife | kinds.SpendFate) == []
    played.accept()

    assert (played.sheet().lives, played.held()) == (4, ["Gnome"])


def test_a_retreat_ignores_spaces_and_holds_until_the_plain():
    played = Played(at="pits")
    for space, ways in (("vampires-tower", ["Mines"]), ("mines", ["Plain of Peril"])):
        played.go(space, "step")
        assert (played.offers(), ways_on(played)) == ([], ways)

    played.go("plain-of-peril", "step")

    assert ways_on(played) == ["Mines", "Crypt", "Portal of Power"]


@pytest.mark.parametrize(
    ("space", "met"),
    [("plain-of-peril", [1]), ("valley-of-fire", [1]), ("crown-of-command", [1]), ("death", []), ("dungeon.0", [])],
)
def test_characters_meet_on_few_spaces_of_the_inner_region_and_only_where_their_place_is_known(space, met):
    played = Played(at=space)
    played.arrange(1, at=space)

    assert played.play_state.company(0) == met


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(
    ("dice", "ends", "lives"), [((6, 1), "middle.3", 4), ((3, 3), "sentinel", 4), ((1, 6), "sentinel", 3)]
)
def test_only_a_win_gets_past_the_sentinel(dice, ends, lives, typed):
    played = Played(at="graveyard", strength=6)
    played.roll(3)
    played.go("middle.3", "sentinel")

    if typed:
        played.fight("9", *dice)
    else:
        played.take(kinds.Cross("fight"), dice=dice)
    played.accept()

    assert (played.play_state.place(0), played.sheet().lives, played.turn.visit.crossing) == (place(ends), lives, None)
    assert (bool(played.offered(kinds.Draw)), played.held()) == (ends != "sentinel", [])


@pytest.mark.parametrize(("dice", "ends", "craft"), [((2, 3), "Plain of Peril", 2), ((3, 3), "Portal of Power", 1)])
def test_one_roll_can_pass_the_sentinel_and_then_try_the_portal(dice, ends, craft):
    played = Played(at="sentinel", craft=2)
    played.roll(5)
    played.go("plain-of-peril", "sentinel")
    played.take(kinds.Cross("evade"))

    played.take(kinds.Cross("craft"), dice=dice)
    played.accept()

    assert (played.where(), played.sheet().craft) == (ends, craft)


@pytest.mark.parametrize(("at", "roll", "via"), [("castle", 2, "portal"), ("sentinel", 5, "sentinel")])
def test_a_quest_bars_the_portal_even_by_way_of_the_sentinel(at, roll, via):
    played = Played(at=at, things=("quest-kill-an-enemy",))
    played.roll(roll)

    assert "Plain of Peril" not in played.destinations()
    with pytest.raises(NeedsConfirming, match="must finish your quest"):
        played.go("plain-of-peril", via)


def test_failing_at_the_portal_by_strength_costs_a_strength():
    played = Played(at="castle", strength=2)
    played.roll(2)
    played.go("plain-of-peril", "portal")

    played.take(kinds.Cross("strength"), dice=(3, 3))
    played.accept()

    assert (played.where(), played.sheet().strength) == ("Portal of Power", 1)


@pytest.mark.parametrize(("put_on", "retreating"), [("mines", True), ("plain-of-peril", False), ("city", False)])
def test_a_retreat_holds_through_a_correction_within_the_inner_region(put_on, retreating):
    played = Played(at="pits", figure={"retreating": True})

    played.take(kinds.Put("thief", place(put_on).key))

    assert played.sheet().figure.retreating == retreating


def test_only_a_space_of_the_inner_region_holds_a_visitor_up():
    played = landed("black-knight")

    played.use("pay-gold")

    assert not played.sheet().figure.held_up
