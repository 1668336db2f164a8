"""The Meeting with Destiny on each of the Woodland's 20 Paths. The values are those of the cards."""

import pytest

from bot.rules.play.cards.card import Card
from bot.rules.play.cards.describing import described
from bot.rules.play.choices import kinds
from bot.rules.play.dice.stages import Correction
from bot.rules.play.state.owed import Gain, GiveUp, Journey, PickOne, Surplus
from tests.rules.play.fighting import corrected
from tests.rules.play.keepers import Played, place

DESTINY, TROPHIES = "The Blessed", [Card.enemy("strength", value) for value in (1, 2, 3)]


def meeting(path, things=(), **sheet):
    """The Thief has Strength 3, Craft 3, 4 lives, 2 fate and 1 gold."""
    played = Played(pieces=["woodland"], at="woodland.5", things=[path, *things], **sheet)
    played.land("meeting-with-destiny")
    return played


def finish(played):
    """Gives the first answer to each question, and returns the Regions or spaces that were offered as destinations."""
    goals = set()
    while duty := played.waiting:
        answers = [choice.answer for choice in played.offered(kinds.Settle)]
        if isinstance(duty, Journey):
            goals = {place(answer).name if duty.space else place(answer).region for answer in answers}
        assert isinstance(duty, Gain | GiveUp | Journey | PickOne)
        played.settle("the-blessed" if isinstance(duty, Gain) else answers[0])
    played.end()
    return goals or played.where()


@pytest.mark.parametrize(
    ("path", "sheet", "held", "after", "goes_to"),
    [
        ("clear-path", {}, [], {}, {"outer", "middle"}),
        ("path-of-fortune", {"gold": 6}, [DESTINY], {"gold": 1}, "Forest"),
        ("path-of-respite", {}, [DESTINY], {"lives": 1}, "Tavern"),
        ("runebound-path", {"craft": 3, "spells": 3}, [DESTINY], {"spells": 0}, {"Runes"}),
        ("runebound-path", {"craft": 3, "spells": 2}, [], {"spells": 0}, {"Runes"}),
        ("secret-path", {}, [], {}, {"Woods"}),
        ("ill-fated-path", {}, [DESTINY], {}, "Forest"),
        ("vile-path", {}, [DESTINY], {}, "Cursed Glade"),
        ("vile-path", {"lives": 3}, [], {}, "Cursed Glade"),
        ("wyrd-path", {"light": 3, "dark": 2}, [DESTINY], {"fate": 1}, "Forest"),
        ("path-of-burdens", {"things": ["ring", "sword"]}, ["Sword", DESTINY], {}, {"outer"}),
        ("path-of-burdens", {"things": ["sword"]}, ["Sword"], {}, {"outer"}),
        ("path-of-glory", {"things": TROPHIES}, [DESTINY], {}, "Forest"),
        ("path-of-the-determined", {}, ["Talisman", DESTINY], {}, "Portal of Power"),
        ("path-of-wisdom", {}, [], {"strength": 1}, "Forest"),
        ("path-of-folly", {}, [DESTINY], {}, {"outer", "middle"}),
    ],
)
def test_a_path_gives_its_own_prize_and_destination(path, sheet, held, after, goes_to):
    played = meeting(path, **sheet)
    assert played.offers() == ["meeting"]

    played.use("meeting")

    assert (finish(played), played.held()) == (goes_to, held)
    assert {counter: getattr(played.sheet(), counter) for counter in after} == after


@pytest.mark.parametrize(
    ("path", "sheet"),
    [
        ("path-of-fortune", {"gold": 4}),
        ("ill-fated-path", {"light": 1}),
        ("wyrd-path", {"light": 3}),
        ("path-of-glory", {"things": TROPHIES[:2]}),
    ],
)
def test_a_character_who_fails_the_paths_test_is_offered_nothing_and_goes_to_the_forest(path, sheet):
    played = meeting(path, **sheet)

    assert (played.offers(), finish(played), DESTINY in played.held()) == ([], "Forest", False)


def test_on_the_path_of_burdens_a_character_with_no_magic_object_is_asked_only_where_to_go():
    played = meeting("path-of-burdens")

    played.use("meeting")

    assert played.waiting == Journey(0, regions=("outer",))


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize(
    ("path", "stat", "foe", "prize", "goes_to"),
    [
        ("path-of-the-seelie", "strength", ("Oberon", 7 + 2), [DESTINY], "Forest"),
        ("path-of-the-unseelie", "craft", ("Titania", 7 + 1), [DESTINY], "Forest"),
        ("warriors-path", "craft", ("Mab", 2 * (4 + 2)), [DESTINY], "Forest"),
        ("mages-path", "strength", ("Mab", 2 * (6 + 2)), [DESTINY], "Forest"),
        ("mystic-path", "craft", ("Mab", 6), [], "Forest"),
        ("dangerous-path", "strength", ("Mab", 10), [DESTINY], "Warlock's Cave"),
        ("dangerous-path", "craft", ("Mab", 10), [DESTINY], "Warlock's Cave"),
    ],
)
def test_a_paths_fight_gives_its_prize_and_no_trophy(path, stat, foe, prize, goes_to, won):
    played = meeting(path, strength=1, craft=3, dark=1)
    played.take(next(choice for choice in played.offered(kinds.Use) if choice.detail in ("", stat)), dice=(1, 6))
    assert [(one.stat, one.name, one.value) for one in played.throw.fight.foes] == [(stat, *foe)]
    if won:
        corrected(played, 0, Correction.WIN)

    played.accept()

    assert (finish(played), played.held(), played.sheet().lives) == (goes_to, prize if won else [], 4 if won else 3)
    assert played.sheet().spells == (3 if won and path == "mystic-path" else 0)


def test_the_mystic_path_deals_three_spells_and_the_winner_discards_down_to_the_limit():
    played = meeting("mystic-path")
    played.use("meeting", 6, 1)

    played.accept()

    assert (played.sheet().spells, played.waiting, played.play_state.surplus(0)) == (3, Surplus(0), 2)


@pytest.mark.parametrize(
    ("loot", "held", "gold"), [("Elf's Sword", (["Sword"], []), (1, 4)), ("Elf's 4 gold", ([], ["Sword"]), (5, 0))]
)
def test_the_path_of_greed_robs_a_rival_of_an_object_or_all_their_gold(loot, held, gold):
    played = meeting("path-of-greed")
    played.arrange(1, things=["sword"], gold=4)
    played.use("meeting")

    played.settle([effect.label for effect in played.waiting.effects].index(loot))

    assert (played.held(0), played.held(1)) == held
    assert (played.sheet(0).gold, played.sheet(1).gold, played.where()) == (*gold, "City")


def test_on_a_path_that_the_bot_does_not_know_the_player_says_which_destiny_they_won():
    assert meeting(Card.of(described("Winding Path", "Path", ""))).offers() == ["destiny"]


@pytest.mark.parametrize("where", ["meeting-with-destiny", "crown-of-command"])
def test_a_foe_that_is_typed_at_the_meeting_or_on_the_crown_is_no_enemy_card_and_leaves_no_trophy(where):
    played = Played(pieces=["woodland"], ending="ice-queen", at=where, strength=9)
    played.fight("Queen 8", 6, 1)

    played.accept()

    assert played.held() == []
