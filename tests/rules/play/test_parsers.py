"""Whatever is typed in play is read, or refused with a sentence."""

from random import Random
from typing import get_args

import pytest
from pydantic import TypeAdapter

from bot.rules.play.cards.card import LONGEST_NAME, Card
from bot.rules.play.cards.describing import Kind, described
from bot.rules.play.cards.lists import MOST_AT_ONCE, names_in
from bot.rules.play.cards.names import as_typed, every_card
from bot.rules.play.choices.kinds import Choice, read_choice
from bot.rules.play.fights.foes import read_foes
from bot.rules.play.numbers import numbers_in
from bot.rules.refusal import Refusal

PIECES = [
    *("Sword", "wolf", "Mule", "Horse and Cart", "duck", "s", "x", "d", "the", "craft", "Strength", "gold", "two"),
    *("weapon", "follower", "Followers:", "not worn", "saves on", "carries", "AR", "in battle", "rounds", "once"),
    *("0", "1", "2", "7", "40", "999", "9" * 30, "+1", "-1", "²", "３", "٣", "½", "ﷺ", "é", "İ", "ß", "🦆", "\u200b"),
    *(" ", " ", " ", " and ", ",", ";", "(", ")", "[", ":", "\n", "+", "-", "−", "×", "&", "/", ".", "@everyone", "*"),
]
_CARD = TypeAdapter(Card)


def survives_saving(card):
    return _CARD.validate_json(_CARD.dump_json(card)) == card


def a_list(text, _):
    names = names_in(text, every_card())
    assert len(names) <= MOST_AT_ONCE
    for name in names:
        assert 0 < len(name) <= LONGEST_NAME
        assert survives_saving(Card.of(as_typed(name)))


def a_description(text, luck):
    name, _, adds = text.partition(" ") if luck.random() < 0.3 else ("Gewgaw", "", text)
    facts = described(name, luck.choice((None, *get_args(Kind))), adds)
    assert survives_saving(Card.of(facts))


def some_foes(text, _):
    foes = read_foes(text)
    assert foes and all(0 <= foe.value <= 99 for foe in foes)
    assert all(survives_saving(Card.enemy("craft", foe.value, foe.name, foe.subtype)) for foe in foes if foe.value)


def some_numbers(text, _):
    assert all(1 <= number <= 99 for number in numbers_in(text, "the test", most=4))


def a_name(text, _):
    found = every_card().likely(text)
    assert len({card.id for card in found}) == len(found)


@pytest.mark.parametrize(
    ("read", "tries"), [(a_list, 1500), (a_description, 2000), (some_foes, 2500), (some_numbers, 2000), (a_name, 40)]
)
def test_anything_typed_is_read_or_refused(read, tries):
    luck, refused = Random(0), 0
    for _ in range(tries):
        text = luck.choice(("", " ")).join(luck.choices(PIECES, k=luck.choice((0, 1, 1, 2, 3, 4, 6, 12))))
        try:
            read(text, luck)
        except Refusal as refusal:
            assert str(refusal).rstrip("”").endswith((".", "?")) and len(str(refusal)) < 300, text
            refused += 1

    assert refused < tries


@pytest.mark.parametrize("text", ["", "nonsense", "go", "go:outer.1:fly", "roll:many", "fate:1:2"])
def test_an_id_that_no_choice_has_is_an_error(text):
    with pytest.raises(ValueError):
        read_choice(text)


def test_every_choice_has_a_verb_that_is_short_and_holds_no_colon():
    assert all(":" not in kind.verb and len(kind.verb) <= 10 for kind in get_args(Choice))
