"""The Spell deck when it runs out."""

from collections import Counter

import pytest

from bot.rules.game import playing, reports, undo
from bot.rules.play.spells import hands
from bot.rules.play.spells.deck import LARGEST_HAND, spell_cards
from bot.rules.refusal import Refusal
from tests.deals import HOST, StackedRandomness
from tests.rules.play.keepers import changed, every_spell, game_of

DECK = spell_cards(["base"])
LUCK = StackedRandomness()


def played(game, step):
    return playing.play(game, HOST, LUCK, step)


def dealt(*characters):
    return played(game_of(*characters), lambda keeper: hands.switch(keeper, on=True))


def drawn(game, seat, times=1):
    for _ in range(times):
        game = played(game, lambda keeper: hands.draw(keeper, seat, anyway=True))
    return game


def cast_one(game, seat):
    return played(game, lambda keeper: hands.cast(keeper, seat, hands.hand_of(keeper, seat)[0], anyway=True))


def run_through(game, seat):
    while game.play.spells.deck:
        game = cast_one(drawn(game, seat), seat)
    return game


def test_the_discards_are_shuffled_when_the_deck_runs_out_and_that_draw_cannot_be_taken_back():
    game = drawn(run_through(dealt("thief", "wizard"), 0), 0)

    assert (len(game.play.spells.deck), game.play.spells.discards) == (len(DECK) - 3, ())
    assert every_spell(game.play.spells) == Counter(DECK)
    assert game.play.checkpoints == ()


def test_a_dead_characters_spells_join_the_shuffle_and_it_is_dealt_afresh_if_it_comes_back():
    game = changed(dealt("thief", "wizard"), lambda game: reports.die(game, HOST, 1, "wizard"), LUCK)
    game = drawn(run_through(game, 0), 0)
    assert game.play.spells.hand("wizard") == ()

    game = changed(game, lambda game: undo.undo(game, HOST, game.moment), LUCK)

    assert len(game.play.spells.hand("wizard")) == 2
    assert every_spell(game.play.spells) == Counter(DECK)


def test_a_full_hand_and_an_empty_deck_say_so():
    game = drawn(drawn(dealt("thief", "elf", "troll"), 0, LARGEST_HAND), 1, LARGEST_HAND)
    with pytest.raises(Refusal, match="at most 10 Spells"):
        drawn(game, 0)

    game = drawn(game, 2, len(DECK) - 2 * LARGEST_HAND)

    with pytest.raises(Refusal, match="Every Spell is in someone's hand"):
        drawn(game, 2)
