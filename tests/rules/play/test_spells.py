"""The secret Spells: dealing, casting, passing, and what an undo leaves alone."""

from collections import Counter

import pytest

from bot.rules.play.cards.spell_deck import LARGEST_HAND, spell_cards
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.state.events import Recalled, SpellMoved, TakenBack
from bot.rules.play.state.owed import Surplus
from bot.rules.refusal import Refusal
from tests.deals import PLAYERS, holder
from tests.rules.play.keepers import Played, every_spell

DECK = spell_cards(["base"])
ANN, BO, *_ = PLAYERS


def dealt(*characters, **options):
    """Spells are dealt by the bot, and the Wizard starts with two."""
    return Played(*characters or ("wizard", "thief"), dealing=True, **options)


def by_holder(played, choice, seat=0, **how):
    played.take(choice, seat, by=holder(played.game, seat), **how)


def draw(played, seat=0, times=1):
    for _ in range(times):
        by_holder(played, kinds.DrawSpell(), seat, anyway=True)


def cast(played, seat=0, target=None):
    by_holder(played, kinds.Cast(played.hand(seat)[0], target), seat)


def run_through(played, seat):
    while played.game.play.spells.deck:
        draw(played, seat)
        cast(played, seat)


def test_the_discards_are_shuffled_when_the_deck_runs_out():
    played = dealt("thief", "wizard")
    run_through(played, 0)

    draw(played)

    assert (len(played.game.play.spells.deck), played.game.play.spells.discards) == (len(DECK) - 3, ())
    assert every_spell(played.game.play.spells) == Counter(DECK)


def test_a_dead_characters_spells_join_the_shuffle_and_it_is_dealt_afresh_if_it_comes_back():
    played = dealt("thief", "wizard")
    played.die(1)
    run_through(played, 0)
    draw(played)
    assert played.game.play.spells.hand("wizard") == ()

    played.undo_report()

    assert len(played.hand(1)) == 2
    assert every_spell(played.game.play.spells) == Counter(DECK)


def test_a_full_hand_and_an_empty_deck_say_so():
    played = dealt("thief", "elf", "troll")
    draw(played, 0, LARGEST_HAND)
    draw(played, 1, LARGEST_HAND)
    with pytest.raises(Refusal, match="at most 10 Spells"):
        draw(played, 0)

    draw(played, 2, len(DECK) - 2 * LARGEST_HAND)

    with pytest.raises(Refusal, match="Every Spell is in someone's hand"):
        draw(played, 2)


def test_a_cast_goes_face_up_and_names_its_target():
    played = dealt()
    spell, other = played.hand()

    cast(played, target=1)

    assert played.logged(SpellMoved) == [SpellMoved(0, "cast", spell, 1)]
    assert (played.hand(), played.sheet().spells, played.game.play.spells.discards) == ((other,), 1, (spell,))


def test_not_even_the_host_casts_from_anothers_hand():
    played = dealt("thief", "wizard")

    with pytest.raises(Refusal, match="not yours"):
        played.take(kinds.Cast(played.hand(1)[0]), 1, by=ANN)


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ({"at": "cursed-glade"}, "in the Cursed Glade"),
        ({"toad_turns": 2}, "A Toad"),
        ({"things": ["Amulet"]}, "Amulet"),
    ],
)
def test_a_spell_that_a_rule_forbids_asks_first(sheet, why):
    with pytest.raises(NeedsConfirming, match=why):
        cast(dealt(**sheet))


def test_a_second_spell_asks_first_only_in_anothers_turn():
    own, others = dealt(), dealt("thief", "wizard")
    cast(own)
    cast(own)

    cast(others, 1)

    with pytest.raises(NeedsConfirming, match="only one Spell"):
        cast(others, 1)
    assert (own.logged(Recalled), others.logged(Recalled)) == ([], [Recalled("no-interrupting")])


def test_a_surplus_is_owed_and_is_discarded_not_cast():
    played = dealt()
    with pytest.raises(NeedsConfirming, match="number of Spells to 2"):
        by_holder(played, kinds.DrawSpell())
    draw(played)
    assert played.waiting == Surplus(0)

    with pytest.raises(Refusal, match="so discard a Spell first"):
        cast(played)
    by_holder(played, kinds.PassSpell(played.hand()[0], "discard"))

    assert (played.waiting, len(played.hand())) == (None, 2)


def test_losing_craft_makes_a_surplus_of_spells_that_are_kept_on_the_table():
    played = Played(craft=1, spells=2)

    played.edit("craft.down")
    assert played.waiting == Surplus(0)
    played.settle("spell")

    assert (played.waiting, played.sheet().spells) == (None, 1)


def test_a_drawn_spell_stays_with_whoever_saw_it_and_the_undo_says_so():
    played = dealt("thief", "elf")
    draw(played)
    spells = played.game.play.spells

    played.take_back()

    assert (played.game.play.spells, played.sheet().spells) == (spells, 1)
    assert played.logged(TakenBack)[0].spell_stays


def test_a_given_spell_stays_given_and_is_logged_without_its_name():
    played = dealt()
    spell = played.hand()[0]
    by_holder(played, kinds.PassSpell(spell, "give", 1))

    played.take_back()

    assert (played.hand(1), [played.sheet(seat).spells for seat in (0, 1)]) == ((spell,), [1, 1])
    assert played.logged(SpellMoved) == [SpellMoved(0, "gave", other=1)]


def test_a_spell_cast_by_a_slip_goes_back_to_its_hand():
    played = dealt()
    hand = played.hand()
    cast(played)

    played.take_back()

    assert (sorted(played.hand()), played.sheet().spells, played.game.play.spells.discards) == (sorted(hand), 2, ())


def test_a_result_that_is_undone_and_accepted_again_deals_one_spell():
    played = dealt("thief", "elf", craft=3)
    played.land("village")
    played.use("mystic", 6)
    played.accept()
    hand = played.hand()

    played.take_back()
    played.accept()

    assert (played.hand(), len(hand)) == (hand, 1)


def test_an_undone_heirs_spells_are_discarded_face_up():
    played = dealt("thief", "elf")
    played.die(0)
    (spell,) = played.hand()

    played.undo_report()

    assert (played.game.play.spells.discards, played.logged(SpellMoved)) == (
        (spell,),
        [SpellMoved(0, "discarded", spell)],
    )


def test_a_spell_is_taken_at_random_but_never_by_a_toad():
    played = dealt()
    hand = played.hand()

    by_holder(played, kinds.TakeSpell(0), 1)
    assert sorted(played.hand(0) + played.hand(1)) == sorted(hand) and len(played.hand(1)) == 1
    played.arrange(1, toad_turns=2)

    with pytest.raises(Refusal, match="A Toad gains no Spells"):
        by_holder(played, kinds.TakeSpell(0), 1, anyway=True)


def test_after_dealing_stops_each_holder_keeps_their_list_and_the_count_follows_it():
    played = dealt()
    played.take(kinds.Switch("spells", False))
    with pytest.raises(Refusal, match="press My Spells"):
        played.edit("spells.down")

    cast(played)
    played.edit("spells.up")

    assert (len(played.hand()), played.sheet().spells, played.listed(kinds.DrawSpell)) == (1, 2, [])
