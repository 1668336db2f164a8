"""What each space of the main board does, checked against the board as it is printed."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.state.events import NotApplied, Skipped
from bot.rules.play.state.owed import GiveUp
from bot.rules.play.state.reasons import Because
from bot.rules.refusal import Refusal
from tests.rules.play.visiting import landed, rolled_for, state

SAME = {}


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
    with pytest.raises(Refusal, match="First finish or skip"):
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
    assert penniless.logged(NotApplied) == [NotApplied(0, Because.NONE_TO_LOSE("gold"))]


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


def test_one_whom_a_result_sends_elsewhere_meets_that_space_before_the_turn_ends():
    played = landed("mines", 3, 3, 3)
    played.use("mines")

    played.end()

    assert (played.turn.seat, played.offers()) == (0, ["tavern"])


@pytest.mark.parametrize(("dice", "lives", "left"), [((2, 3, 2), 3, ["Maiden"]), ((3, 1, 3), 4, ["Gnome"])])
def test_the_chasm_takes_a_life_or_a_follower_on_1_or_2(dice, lives, left):
    played = landed("chasm", *dice, things=("Maiden", "Gnome"))

    rolled_for(played, "chasm")

    assert (played.sheet().lives, played.held()) == (lives, left)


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


@pytest.mark.parametrize(("gold", "offers"), [(1, ["pay-gold", "lose-life"]), (0, ["lose-life"])])
def test_the_black_knight_is_paid_only_by_one_who_has_gold(gold, offers):
    played = landed("black-knight", gold=gold)
    assert played.offers() == offers

    played.use(offers[0])

    assert (played.sheet().gold, played.sheet().lives) == (0, 4 if gold else 3)


@pytest.mark.parametrize(("face", "how", "count"), [(6, "other", 1), (5, "teleport", 24)])
def test_the_taverns_offer_lapses_with_the_next_turn(face, how, count):
    played = landed("tavern", face)
    rolled_for(played, "tavern")
    played.end(2)
    assert sum(choice.how == how for choice in played.offered(kinds.GoInstead)) == count

    played.end(2)

    assert [choice.how for choice in played.offered(kinds.GoInstead)] == ["stay"]


def test_what_the_dead_still_owed_is_logged_as_skipped_but_not_the_death_itself():
    played = landed("temple", 2, 2, things=("Guide",), lives=1)
    rolled_for(played, "pray")
    played.edit("lives.down")

    played.die(0)

    assert played.logged(Skipped) == [Skipped(GiveUp(0, "follower"))]
