"""The rules take up each game from where a release left it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.rules.game import playing, undo
from bot.rules.play.cards.spell_deck import spell_cards
from bot.rules.play.choices import kinds, preview, throws
from bot.rules.play.state.events import Revived
from bot.rules.play.state.owed import GiveUp, LastLife
from bot.rules.setup.facts import Died
from tests.deals import StackedRandomness, holder
from tests.golden.release import RECORDINGS, STOPPED

SECOND = STOPPED["0002"]
SIDETRACKS = kinds.GoAnywhere | kinds.DrawNamed | kinds.Correct | kinds.TakeExtraTurn | kinds.HandOn | kinds.SpendFate


def take(game, *choices, seat=None, dice=()):
    luck = StackedRandomness()
    luck.dice = list(dice)
    for choice in choices:
        request = playing.Request(choice, seat, anyway=True)
        game = playing.follow(game, playing.play(game, host_of(game), luck, request), luck)
    return game


def host_of(game):
    return replace(holder(game, 0), manager=True)


def take_back(game):
    return playing.take_back(game, host_of(game), StackedRandomness(), game.play.presses)


def undo_report(game):
    return playing.follow(game, undo.undo(game, host_of(game), game.moment), StackedRandomness())


def next_steps(game):
    """Of each kind one at most, so that twenty ways to draw are no likelier than one to end the turn."""
    state = game.play_state
    listed = [*preview.turn_choices(state, preview.once_standing(state))]
    listed += [one for throw in state.throws for one in throws.listed(state, throw)]
    return [
        *{type(one.choice): one for one in listed if not (one.refusal or isinstance(one.choice, SIDETRACKS))}.values()
    ]


def check_cards(game):
    state, deck = game.play_state, game.play.spells
    numbers = [card.number for card in state.every_card()]
    assert len(set(numbers) - {0}) == len(numbers)
    assert max(numbers, default=0) <= state.scoreboard.cards_numbered
    if deck:
        held = [spell for hand in deck.hands.values() for spell in hand]
        assert Counter([*deck.deck, *deck.discards, *held]) == Counter(spell_cards(state.table.owned))
        for seat, character in state.table.characters.items():
            assert state.sheet(seat).spells_dealt == len(deck.hand(character))


def names(cards):
    return [card.text for card in cards]


def open_throw(game):
    (throw,) = game.play_state.throws
    return throw.id


@pytest.mark.parametrize("release", RECORDINGS.values(), ids=RECORDINGS)
def test_every_game_in_play_goes_on_for_three_turns(release):
    games, luck = [game for game, _ in release.games if game.stage == "playing"], Random(0)
    assert len(games) >= 2

    for game in games:
        check_cards(game)
        game = game if game.turn else take(game, kinds.Switch("turns", on=True))
        third = game.turn.number + 3
        for _ in range(60):
            if game.turn is None or game.turn.number >= third:
                break
            step = luck.choice(next_steps(game))
            game = take(game, step.choice, seat=step.seats[0])
            check_cards(game)
        else:
            pytest.fail(f"Game {game.id} is stuck.")


@pytest.mark.parametrize("release", STOPPED.values(), ids=STOPPED)
def test_every_press_can_still_be_taken_back_and_no_spell_returns_to_the_deck(release):
    games = [game for game, _ in release.games if game.stage == "playing" and game.play.checkpoints]
    assert len(games) >= 50

    for game in games:
        earlier = game
        while earlier.play.checkpoints:
            earlier = take_back(earlier)
            check_cards(earlier)
        assert not game.play.spells or earlier.play.spells.deck == game.play.spells.deck


def test_typed_things_are_cards_with_their_notes():
    state = SECOND.game("typed-lists").play_state

    assert names(state.sheet(0).cards) == [
        *("Sword", "Axe", "Water Bottle", "Water Bottle", "Talisman (in bag)", "Rex (animal)", "Lucky Charm")
    ]
    assert [card.name for card in state.sheet(0).cards if card.packed] == ["Talisman"]
    assert names(state.load(1).followers) == ["Mule", "Squire (follower)", "Guide"]


def test_a_quest_keeps_its_price():
    game = SECOND.game("quest-for-gold")
    (quest,) = game.play_state.sheet(0).cards

    sheet = take(game, kinds.FinishQuest(quest.number)).play_state.sheet(0)

    assert (game.play_state.sheet(0).gold, sheet.gold, names(sheet.cards)) == (2, 0, ["Talisman"])


@pytest.mark.parametrize(
    ("channel", "kept", "place"),
    [
        ("creature-beaten", [["Sword", "Axe", "Lucky Charm", "Strength 7"], []], "Hidden Valley"),
        ("bribe-rolled", [["Guide"], []], "City"),
        ("chasm-rolled", [["Unicorn"], []], "Chasm"),
        ("sentinel-fought", [[], []], "Runes"),
        ("portal-rolled", [[], []], "Plain of Peril"),
    ],
)
def test_an_open_result_is_applied(channel, kept, place):
    game = SECOND.game(channel)

    state = take(game, kinds.Accept(open_throw(game))).play_state

    assert ([names(state.sheet(seat).cards) for seat in (0, 1)], state.place(0).name) == (kept, place)


def test_the_fiends_are_counted_and_the_werewolf_keeps_his_strength():
    rolled, fought = SECOND.game("fiends-rolled"), SECOND.game("fiend-fought")
    werewolf = take(SECOND.game("werewolf-waiting"), kinds.Use("werewolf-den", "werewolf"))

    left = [
        take(game, kinds.Accept(open_throw(game))).play_state.sheet(0).figure.foes_left for game in (rolled, fought)
    ]

    assert left == [3, 2]
    assert werewolf.play_state.throws[0].sides[1].adds == (11,)


@pytest.mark.parametrize(
    ("channel", "owed"),
    [("follower-owed", GiveUp(0, "follower")), ("last-life-lost", LastLife(0, 1))],
)
def test_what_was_due_is_owed(channel, owed):
    assert SECOND.game(channel).play_state.waiting == owed


def test_a_death_from_an_earlier_turn_leaves_the_heir_this_one():
    game = take(SECOND.game("death-unrecorded-a-round-on"), kinds.RecordDeath("thief"))

    assert (game.turn.character, game.turn.phase) == ("priest", "starting")


@pytest.mark.parametrize(("channel", "to_draw"), [("move-made", 2), ("trophy-kept", 0), ("table-unrolled", 0)])
def test_only_someone_who_has_yet_to_meet_a_space_is_asked_what_they_drew(channel, to_draw):
    assert SECOND.game(channel).turn.visit.to_draw == to_draw


@pytest.mark.parametrize(("channel", "key"), [("toads-pile", "outer.12"), ("belongings-of-the-dead", "middle.12")])
def test_what_was_left_lies_on_its_space(channel, key):
    piles = SECOND.game(channel).play_state.scoreboard.piles

    assert {key: (names(pile.cards), pile.gold) for key, pile in piles.items()} == {key: (["Sword", "Maiden"], 1)}


def test_a_death_can_be_undone_with_its_belongings_and_its_turn():
    game = undo_report(SECOND.game("belongings-of-the-dead"))

    assert (names(game.play_state.sheet(0).cards), game.play_state.sheet(0).gold) == (["Sword", "Maiden"], 1)
    assert Revived(0, cards_missing=0, gold_missing=0) in game.happened
    assert (game.turn.character, game.play_state.scoreboard.piles) == ("thief", {})


def test_an_heir_whose_sheet_was_never_stored_has_its_inheritance():
    (game,) = (game for game, _ in RECORDINGS["0001"].games if game.play_state and game.play_state.sheet(0).toad_turns)
    dead = game.table.latest(Died)

    assert game.play_state.sheet_of(dead.heir).gold == 1 + game.play_state.sheet_of(dead.character).remains.gold > 2


def test_an_undo_leaves_a_drawn_spell_in_the_hand_and_returns_a_cast_one():
    game = SECOND.game("spells-dealt")
    (drawn,), (cast,) = game.play.spells.hand("prophetess"), game.play.spells.discards

    earlier = take_back(take_back(game))

    assert (earlier.play.spells.hand("prophetess"), earlier.play_state.sheet(2).spells) == ((drawn, cast), 2)


def test_a_die_that_was_taken_back_comes_up_again():
    assert take(SECOND.game("move-undone"), kinds.RollToMove(), dice=[6]).turn.move.sides[0].score == 2
