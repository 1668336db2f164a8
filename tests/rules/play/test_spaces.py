"""What each space of the main board does, checked against the board as it is printed."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import Doubted
from bot.rules.play.state.events import NotApplied, Skipped
from bot.rules.play.state.owed import GiveUp
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import Played, card, place

SAME = {}


def landed(space, *dice, character="thief", **options):
    """The Thief has Strength 3, Craft 3, 4 lives, 2 fate and 1 gold."""
    played = Played(character, "troll", dice=dice, **options)
    played.land(space)
    return played


def rolled_for(played, offer):
    played.use(offer)
    played.accept()


def state(played):
    sheet = played.sheet()
    return vars(sheet) | vars(sheet.figure) | {"cards": played.held(), "figure": None}


def ways_on(played):
    """At Ann's next turn."""
    played.end(2)
    return played.destinations()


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
    ("warlocks-cave", "quest", "thief"): [{"cards": [q]} for q in (*QUESTS, "Give up 3 gold", "Give up 2 gold")],
    ("vampires-tower", "vampire", "thief"): [{"lives": lives, "held_up": False} for lives in (3, 3, 2, 2, 1, 1)],
    ("temple", "pray", "thief"): [
        *({"lives": 2}, {"lives": 3}, SAME, {"enslaved": True}, {"strength": 2}, {"craft": 2}),
        *({"spells": 1}, {"spells": 1}, {"cards": ["Talisman"]}, {"light": 4}, {"lives": 6}),
    ],
    ("ruined-mine", "mine", "thief"): [SAME, SAME, MISS, {"gold": 2}, {"gold": 3}, {"gold": 4}],
}


@pytest.mark.parametrize(("space", "offer", "character"), TABLES)
def test_every_row_of_every_table(space, offer, character):
    rows, changes = TABLES[space, offer, character], []
    throws = [[face] for face in range(1, 7)] if len(rows) == 6 else [[n // 2, n - n // 2] for n in range(2, 13)]
    for dice in throws:
        played = landed(space, *dice, character=character, strength=1, craft=1, pieces=["highland"])
        before = state(played)
        rolled_for(played, offer)
        changes.append({name: now for name, now in state(played).items() if now != before[name]})

    assert changes == rows


@pytest.mark.parametrize(("space", "face", "foe"), [("tavern", 2, ("strength", 3)), ("crags", 1, ("craft", 4))])
def test_end_turn_does_not_drop_the_fight_that_a_table_calls_for(space, face, foe):
    played = landed(space, face, 1, 6)
    played.use(space)
    assert [type(choice) for choice in played.offered(kinds.TurnChoice)] == [kinds.EndTurn]

    played.end()
    assert (played.turn.seat, played.throw.fight.stat, played.throw.fight.foes[0].value) == (0, *foe)
    played.accept()

    assert (played.turn.seat, played.sheet().lives) == (1, 3)


def test_end_turn_does_not_drop_the_follower_that_the_temple_takes():
    played = landed("temple", 2, 2, things=("Guide", "Sword"))
    played.use("pray")

    played.end()
    assert (played.waiting, played.offered(kinds.Settle)) == (GiveUp(0, "follower"), [kinds.Settle("1")])
    with pytest.raises(Refusal, match="See to what is owed"):
        played.take(kinds.Switch("turns", False))
    played.take(kinds.Skip())

    assert (played.logged(Skipped), played.held()) == ([Skipped(GiveUp(0, "follower"))], ["Guide", "Sword"])


@pytest.mark.parametrize(("discarded", "waiting"), [("Guide", None), ("Sword", GiveUp(0, "follower"))])
def test_a_follower_that_is_owed_can_be_discarded_from_the_sheet(discarded, waiting):
    played = landed("temple", 2, 2, things=("Guide", "Maiden", "Sword"))
    rolled_for(played, "pray")

    played.take(kinds.PartWith("thief", played.number(discarded), "discard"))

    assert played.waiting == waiting


def test_losing_more_lives_than_there_are_needs_no_excuse_and_losing_what_is_not_there_is_told():
    dying, penniless = landed("temple", 1, 1, lives=1), landed("tavern", 3, gold=0)

    rolled_for(dying, "pray")
    rolled_for(penniless, "tavern")

    assert (dying.sheet().lives, dying.logged(NotApplied)) == (0, [])
    assert penniless.logged(NotApplied) == [NotApplied(0, "There is none left to lose.")]


@pytest.mark.parametrize(
    ("space", "offer", "dice", "edit", "counter", "count"),
    [
        ("tavern", "tavern", [4], "gold.up", "gold", 2),
        ("city", "enchantress", [5], "strength.up", "strength", 1),
        ("chasm", "chasm", [2], "lives.down", "lives", 3),
        ("temple", "pray", [5, 6], "light.up", "light", 4),
    ],
)
def test_a_result_that_is_put_on_the_sheet_by_hand_counts_once(space, offer, dice, edit, counter, count):
    played = landed(space, *dice)
    played.use(offer)

    played.edit(edit)
    played.end()

    assert played.sheet().count(counter) == count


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


def test_one_whom_a_result_sends_elsewhere_meets_that_space_before_the_turn_ends():
    played = landed("mines", 3, 3, 3)
    played.use("mines")

    played.end()

    assert (played.turn.seat, played.offers()) == (0, ["tavern"])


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

    played.take(kinds.FaceWerewolf(), 0, dice=(6, 1), on_card=False)

    assert [side.score for side in played.throw.sides] == [9, 6]
    assert (ways_on(played), played.sheet().trophies) == (["Valley of Fire", "Death"], [])


def test_under_its_house_rule_the_werewolf_fights_by_craft():
    played = landed("werewolf-den", rules=["psychic-werewolf"])

    played.use("werewolf")

    assert played.throw.fight.stat == "craft"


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


@pytest.mark.parametrize(("dice", "lives", "left"), [((2, 3, 2), 3, ["Maiden"]), ((3, 1, 3), 4, ["Gnome"])])
def test_the_chasm_takes_a_life_or_a_follower_on_1_or_2(dice, lives, left):
    played = landed("chasm", *dice, things=("Maiden", "Gnome"))

    rolled_for(played, "chasm")

    assert (played.sheet().lives, played.held()) == (lives, left)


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

    assert played.party.company(0) == met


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

    assert (played.party.place(0), played.sheet().lives, played.turn.visit.crossing) == (place(ends), lives, None)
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
    with pytest.raises(Doubted, match="quest unfinished"):
        played.go("plain-of-peril", via)


@pytest.mark.parametrize(("roll", "free"), [(3, False), (4, True)])
def test_a_slave_of_the_temple_needs_a_4_to_move(roll, free):
    played = Played(at="temple", figure={"enslaved": True})

    played.roll(roll)

    assert bool(played.destinations()) == free


def test_the_temple_is_rolled_again_where_talismans_come_only_by_quest():
    played = landed("temple", 5, 5, rules=["talismans-by-quest"])
    played.use("pray")

    played.end()

    assert (played.turn.seat, played.held(), played.offers()) == (0, [], ["pray"])


@pytest.mark.parametrize(
    ("space", "character", "sheet", "most", "after"),
    [
        ("castle", "thief", {"lives": 1, "gold": 2}, 2, (3, 2, 0)),
        ("castle", "thief", {"lives": 1, "gold": 1, "things": ("Princess",)}, 3, (4, 2, 0)),
        ("city", "thief", {"lives": 1, "gold": 5}, 2, (3, 2, 3)),
        ("village", "thief", {"lives": 3, "gold": 5}, 1, (4, 2, 4)),
        ("chapel", "monk", {"lives": 1, "light": 1}, 3, (4, 1, 1)),
        ("graveyard", "thief", {"light": 0, "gold": 5}, 2, (4, 2, 3)),
    ],
)
def test_lives_and_fate_are_sold_up_to_the_value_and_for_what_can_be_paid(space, character, sheet, most, after):
    played = landed(space, character=character, **sheet)
    best = [choice for choice in played.offered(kinds.Use) if choice.detail][-1]

    played.take(best)

    assert (int(best.detail), (played.sheet().lives, played.sheet().fate, played.sheet().gold)) == (most, after)


def test_a_healer_sells_no_life_that_the_supply_lacks():
    played = landed("castle", lives=1, gold=3)
    played.arrange(1, lives=22)

    assert played.offered(kinds.Use) == [kinds.Use("castle", "heal", "1")]


def test_the_blacksmith_serves_again_while_the_gold_lasts_but_a_visitor_sees_one_villager():
    played = landed("village", gold=4, lives=1)

    played.take(kinds.Buy("village", "blacksmith", "sword", 2))

    assert (played.held(), played.sheet().gold, played.offers()) == (["Sword"], 2, ["blacksmith"])
    assert [choice.card for choice in played.offered(kinds.Buy)] == ["helmet", "sword"]


def test_the_alchemist_buys_an_object_for_a_gold():
    played = landed("city", things=("Sword", "Axe"))

    played.use("alchemist", detail=str(played.number("Axe")))

    assert (played.held(), played.sheet().gold) == (["Sword"], 2)


@pytest.mark.parametrize(("gold", "offers"), [(1, ["pay-gold", "lose-life"]), (0, ["lose-life"])])
def test_the_black_knight_is_paid_only_by_one_who_has_gold(gold, offers):
    assert landed("black-knight", gold=gold).offers() == offers


@pytest.mark.parametrize(
    ("quest", "things", "price", "left"),
    [
        ("quest-follower", ("Unicorn", "Sword"), "Unicorn", "Sword"),
        ("quest-magic-object", ("Wand", "Sword"), "Wand", "Sword"),
    ],
)
def test_a_finished_quest_takes_its_price_and_gives_a_talisman_at_the_cave(quest, things, price, left):
    played = landed("plains", things=(*things, quest))

    played.take(*played.offered(kinds.FinishQuest))
    assert kinds.Settle(str(played.number(left))) not in played.offered(kinds.Settle)
    played.settle(played.number(price))

    assert (played.where(), played.held(), played.offers()) == ("Warlock's Cave", [left, "Talisman"], [])


@pytest.mark.parametrize(
    ("quest", "short", "enough", "after"),
    [
        ("quest-2-gold", {"gold": 1}, {"gold": 2}, {"gold": 0}),
        ("quest-follower", {}, {"things": ("Guide",)}, {}),
        (
            "deliver-five-points-of-craft-trophies",
            {"things": (Card.enemy("craft", 4), Card.enemy("strength", 5))},
            {"things": (Card.enemy("craft", 1),)},
            {"cards": ["Strength 5", "Talisman"]},
        ),
    ],
)
def test_a_quest_is_finished_only_by_one_who_has_its_price(quest, short, enough, after):
    played = Played(things=(quest,))
    played.arrange(0, **short)
    with pytest.raises(Refusal, match="lacks what that takes"):
        played.take(kinds.FinishQuest(1), anyway=True)

    played.arrange(0, **enough)
    played.take(kinds.FinishQuest(1))

    assert ("Talisman" in played.held(), played.turn.phase) == (True, "starting")
    assert {name: state(played)[name] for name in after} == after


def test_the_warlock_gives_one_quest_at_a_time_and_deals_a_card_with_the_reaper():
    played = landed("warlocks-cave", boxes=["reaper"])
    assert played.offers() == ["quest-card"]

    played.take(played.offered(kinds.Use)[0])
    played.land("warlocks-cave")

    assert (len(played.sheet().cards_of("Quest")), played.offers()) == (1, [])


@pytest.mark.parametrize(("rules", "stock"), [((), 4), (("bloodbath",), 1)])
def test_no_talisman_is_given_once_all_are_in_play_and_one_more_by_hand_asks(rules, stock):
    played = landed("temple", 5, 5, rules=rules)
    played.arrange(1, things=["talisman"] * (stock - 1))
    played.take(kinds.AddCard("troll", card("talisman")))

    rolled_for(played, "pray")

    assert (played.held(), len(played.logged(NotApplied))) == ([], 1)
    with pytest.raises(Doubted, match=f"the game has {stock}"):
        played.take(kinds.AddCard("thief", card("talisman")))


@pytest.mark.parametrize(("face", "how", "count"), [(6, "other", 1), (5, "teleport", 24)])
def test_the_taverns_offer_lapses_with_the_next_turn(face, how, count):
    played = landed("tavern", face)
    rolled_for(played, "tavern")
    played.end(2)
    assert sum(choice.how == how for choice in played.offered(kinds.GoInstead)) == count

    played.end(2)

    assert [choice.how for choice in played.offered(kinds.GoInstead)] == ["stay"]


def test_failing_at_the_portal_by_strength_costs_a_strength():
    played = Played(at="castle", strength=2)
    played.roll(2)
    played.go("plain-of-peril", "portal")

    played.take(kinds.Cross("strength"), dice=(3, 3))
    played.accept()

    assert (played.where(), played.sheet().strength) == ("Portal of Power", 1)


@pytest.mark.parametrize(("kind", "price"), [("weapon", "Sword"), ("armour", "Helmet")])
def test_a_quest_for_a_weapon_or_an_armour_takes_only_that(kind, price):
    quests = (one for one in catalogue().adventure_cards.values() if one.cost and one.cost.give_up == (kind,))
    played = Played(things=(next(quests).id, "Sword", "Helmet"))

    played.take(kinds.FinishQuest(1))

    assert played.offered(kinds.Settle) == [kinds.Settle(str(played.number(price)))]


@pytest.mark.parametrize(("put_on", "retreating"), [("mines", True), ("plain-of-peril", False), ("city", False)])
def test_a_retreat_holds_through_a_correction_within_the_inner_region(put_on, retreating):
    played = Played(at="pits", figure={"retreating": True})

    played.take(kinds.Put("thief", place(put_on).key))

    assert played.sheet().figure.retreating == retreating


def test_only_a_space_of_the_inner_region_holds_a_visitor_up():
    played = landed("black-knight")

    played.use("pay-gold")

    assert not played.sheet().figure.held_up


def test_what_the_dead_still_owed_is_logged_as_skipped_but_not_the_death_itself():
    played = landed("temple", 2, 2, things=("Guide",), lives=1)
    rolled_for(played, "pray")
    played.edit("lives.down")

    played.die(0)

    assert played.logged(Skipped) == [Skipped(GiveUp(0, "follower"))]


def test_the_warlocks_talisman_is_not_offered_as_its_own_price():
    played = Played(things=["quest-magic-object", "Wand"])

    played.take(kinds.FinishQuest(1))

    assert played.offered(kinds.Settle) == [kinds.Settle(str(played.number("Wand")))]
