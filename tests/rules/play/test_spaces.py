"""What each space does, checked against the board as it is printed."""

import pytest

from bot.rules.play.dice import outcomes
from bot.rules.play.turns import moving, order, rolling, spaces
from bot.rules.play.turns.movement import Place, place_of
from tests.rules.play.keepers import keeper_of

SAME = {}


def landed(space, *dice, character="thief", **options):
    """The Thief has Strength 3, Craft 3, 4 lives, 2 fate and 1 gold."""
    keeper = keeper_of(character, "troll", dice=dice, **options)
    rolling.move_otherwise(keeper, place_of(space), "other")
    return keeper


def use(keeper, offer, *choices):
    spaces.use(keeper, offer, choices)
    outcomes.stand(keeper)


def state(keeper):
    sheet = keeper.sheet(0)
    return vars(sheet) | vars(sheet.figure) | {"place": keeper.place(0).name}


def ways_on(keeper):
    """At Ann's next turn."""
    order.end_turn(keeper)
    order.end_turn(keeper)
    return [move.to.name for move, obstacle in moving.routes(keeper, keeper.turn).items() if not obstacle]


def on_offer(keeper):
    return [offer.id for offer in spaces.offers(keeper, keeper.turn)]


MISS, TOAD = {"misses": 1}, {"toad_turns": 3, "gold": 0}
QUESTS = ("Take a life from another character", "Kill an Enemy", "Give up a Follower", "Give up a Magic Object")
TABLES = {
    ("village", "mystic", "thief"): [
        *({"alignment": "evil"}, SAME, SAME, {"alignment": "good"}, {"craft": 2}, {"spells": 1})
    ],
    ("city", "enchantress", "thief"): [
        *(TOAD, {"strength": 0}, {"craft": 0}, {"craft": 2}, {"strength": 2}, {"spells": 1})
    ],
    ("tavern", "tavern", "thief"): [
        *(MISS, SAME, {"gold": 0}, {"gold": 2}, {"next_move": "teleport"}, {"next_move": "temple"})
    ],
    ("crags", "crags", "thief"): [SAME, MISS, MISS, SAME, SAME, {"strength": 2}],
    ("forest", "forest", "thief"): [SAME, MISS, MISS, SAME, SAME, {"craft": 2}],
    ("chapel", "pray", "monk"): [SAME, SAME, SAME, SAME, {"lives": 5}, {"spells": 1}],
    ("graveyard", "pray", "assassin"): [SAME, SAME, SAME, SAME, {"light": 4}, {"spells": 1}],
    ("warlocks-cave", "quest", "thief"): [{"quest": quest} for quest in (*QUESTS, "Give up 3 gold", "Give up 2 gold")],
    ("vampires-tower", "vampire", "thief"): [{"lives": lives, "held_up": False} for lives in (3, 3, 2, 2, 1, 1)],
    ("temple", "pray", "thief"): [
        *({"lives": 2}, {"lives": 3}, SAME, {"enslaved": True}, {"strength": 2}, {"craft": 2}),
        *({"spells": 1}, {"spells": 1}, {"things": ("Talisman",)}, {"light": 4}, {"lives": 6}),
    ],
}


@pytest.mark.parametrize(("space", "offer", "character"), TABLES)
def test_every_row_of_every_table(space, offer, character):
    rows, changes = TABLES[space, offer, character], []
    throws = [[face] for face in range(1, 7)] if len(rows) == 6 else [[n // 2, n - n // 2] for n in range(2, 13)]
    for dice in throws:
        keeper = landed(space, *dice, character=character, strength=1, craft=1)
        before = state(keeper)
        use(keeper, offer)
        kept = state(keeper).items()
        changes.append({k: v for k, v in kept if v != before[k] and k not in ("figure", "version", "edits", "dropped")})

    assert changes == rows


@pytest.mark.parametrize(
    ("space", "dice", "place"),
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
def test_the_crypt_takes_off_strength_9_and_the_mines_craft_3(space, dice, place):
    keeper = landed(space, *dice, strength=6)

    use(keeper, space)

    assert (keeper.place(0).name, keeper.sheet(0).figure.held_up) == (place, False)


@pytest.mark.parametrize(
    ("dice", "lives", "ways"),
    [((4, 4, 3, 3), 4, ["Werewolf Den", "Crypt"]), ((3, 3, 3, 3), 4, ["Crypt"]), ((1, 1, 3, 3), 3, ["Crypt"])],
)
def test_only_higher_dice_get_past_death(dice, lives, ways):
    keeper = landed("death", *dice)

    use(keeper, "death")

    assert (on_offer(keeper), keeper.sheet(0).lives, ways_on(keeper)) == ([], lives, ways)


def test_the_werewolf_keeps_his_strength_until_he_is_beaten():
    keeper = landed("werewolf-den", 2, 3, 1, 6, 6, 1, things=("Talisman",))
    use(keeper, "werewolf")
    assert (keeper.sheet(0).lives, ways_on(keeper)) == (3, ["Death"])

    spaces.use(keeper, "werewolf", [])

    assert [side.score for side in keeper.turn.throw.sides] == [9, 6]
    assert ways_on(keeper) == ["Valley of Fire", "Death"]


def test_the_fiends_keep_their_number_and_the_valley_needs_a_talisman():
    keeper = landed("pits", 2, 6, 1, 1, 6, 6, 1)
    for _ in ("count them", "beat one", "lose to one"):
        use(keeper, "pits")
    assert (on_offer(keeper), keeper.sheet(0).figure.trial, ways_on(keeper)) == ([], 1, ["Vampire's Tower"])

    use(keeper, "pits")

    assert (moving.routes(keeper, keeper.turn), ways_on(keeper)) == ({}, ["Vampire's Tower"])
    keeper.update_sheet(0, things=("Talisman",))
    assert ways_on(keeper) == ["Valley of Fire", "Vampire's Tower"]


def test_a_retreat_ignores_spaces_and_holds_until_the_plain():
    keeper = keeper_of(at="pits")
    for space, ways in (("vampires-tower", ["Mines"]), ("mines", ["Plain of Peril"])):
        rolling.go(keeper, place_of(space), "step")
        assert (on_offer(keeper), ways_on(keeper)) == ([], ways)

    rolling.go(keeper, place_of("plain-of-peril"), "step")

    assert ways_on(keeper) == ["Mines", "Crypt", "Portal of Power"]


@pytest.mark.parametrize(
    ("space", "met"), [("plain-of-peril", [1]), ("valley-of-fire", [1]), ("crown-of-command", [1]), ("death", [])]
)
def test_characters_meet_on_few_spaces_of_the_inner_region(space, met):
    keeper = landed(space)
    keeper.update_figure(1, place=place_of(space))

    assert spaces.company(keeper, 0) == met


@pytest.mark.parametrize(
    ("dice", "place", "lives"),
    [((6, 1), Place("middle", 3), 4), ((3, 3), place_of("sentinel"), 4), ((1, 6), place_of("sentinel"), 3)],
)
def test_only_a_win_gets_past_the_sentinel(dice, place, lives):
    keeper = keeper_of("thief", "troll", at="graveyard", dice=(3, *dice), strength=6)
    rolling.roll_to_move(keeper, 1)
    rolling.go(keeper, Place("middle", 3), "sentinel")

    spaces.fight_sentinel(keeper)
    outcomes.stand(keeper)

    assert (keeper.place(0), keeper.sheet(0).lives, keeper.turn.crossing) == (place, lives, None)


@pytest.mark.parametrize(("dice", "place", "craft"), [((2, 3), "Plain of Peril", 2), ((3, 3), "Portal of Power", 1)])
def test_one_roll_can_pass_the_sentinel_and_then_try_the_portal(dice, place, craft):
    keeper = keeper_of("thief", "troll", at="sentinel", dice=(5, *dice), craft=2)
    rolling.roll_to_move(keeper, 1)
    rolling.go(keeper, place_of("plain-of-peril"), "sentinel")
    spaces.evade_sentinel(keeper)

    spaces.try_portal(keeper, "craft")
    outcomes.stand(keeper)

    assert (keeper.place(0).name, keeper.sheet(0).craft) == (place, craft)


def test_the_temple_is_rolled_again_where_talismans_come_only_by_quest():
    keeper = landed("temple", 5, 5, rules=["talismans-by-quest"])
    spaces.use(keeper, "pray", [])

    order.end_turn(keeper)

    assert (keeper.turn.seat, keeper.sheet(0).things, on_offer(keeper)) == (0, (), ["pray"])


def test_a_healer_sells_no_life_that_the_supply_lacks():
    keeper = landed("castle", lives=1, gold=3)
    keeper.update_sheet(1, lives=22)

    (healer,) = spaces.offers(keeper, keeper.turn)

    assert spaces.refills(keeper, 0, healer) == {1: 1}


def test_the_warlock_gives_one_quest_at_a_time_and_takes_the_follower():
    keeper = landed("warlocks-cave", 3, things=("Unicorn",))
    use(keeper, "quest")
    rolling.move_otherwise(keeper, place_of("warlocks-cave"), "other")
    assert on_offer(keeper) == []

    spaces.finish_quest(keeper)

    assert (keeper.turn.owes_follower, keeper.sheet(0).things) == (True, ("Unicorn", "Talisman"))


def test_the_taverns_offer_lapses_with_the_next_turn():
    keeper = landed("tavern", 6)
    use(keeper, "tavern")
    ways_on(keeper)
    assert keeper.sheet(0).figure.next_move == "temple"

    ways_on(keeper)

    assert keeper.sheet(0).figure.next_move is None


@pytest.mark.parametrize(("sheet", "rival", "cast"), [({}, False, True), ({}, True, False), (TOAD, False, False)])
def test_the_command_spell_is_for_one_who_is_alone_and_no_toad(sheet, rival, cast):
    keeper = keeper_of(at="crown-of-command", **sheet)
    if rival:
        keeper.update_figure(1, place=moving.CROWN)

    assert on_offer(keeper) == ["command-spell"] * cast
