"""The creatures in a fight, as people type them."""

import pytest

from bot.catalogue.load import catalogue
from bot.rules.play.cards.card import Card
from bot.rules.play.dice.throw import Foe
from bot.rules.play.fights.foes import read_foes
from bot.rules.refusal import Refusal

WOLF, BEAR = Foe("Wolf", "strength", 2, "Animal"), Foe("Bear", "strength", 3, "Animal")
DRAGON = Foe("Dragon", "strength", 7, "Dragon")


@pytest.mark.parametrize(
    ("typed", "foes"),
    [
        *((typed, [Foe("", None, 3), Foe("", None, 4)]) for typed in ("3 4", "3+4", "3, 4", "3 and 4", "３＋４")),
        *((typed, [Foe("", None, 3, weakened=1)]) for typed in ("4-1", "4 - 1", "4 −1")),
        *((typed, [DRAGON]) for typed in ("Dragon", "dragon 7", "a dragon (7)", "7 dragon", "Dragon: Strength 7")),
        *((typed, [WOLF, BEAR]) for typed in ("wolf and bear", "wolf bear", "Wolf 2 Bear 3", "wolf+bear")),
        *((typed, [WOLF, WOLF]) for typed in ("2 wolves", "2x wolf", "2 x Wolf", "wolf x2", "Wolf 2x")),
        *((typed, [Foe("", "craft", 4)]) for typed in ("craft 4", "4 Craft", "C4")),
        ("dragon 9", [Foe("Dragon", "strength", 9, "Dragon")]),
        ("dragon-1", [Foe("Dragon", "strength", 6, "Dragon", weakened=1)]),
        ("dragon + 2", [DRAGON, Foe("", None, 2)]),
        ("Red Dragon 8", [Foe("Red Dragon", None, 8, "Dragon")]),
        ("Giant Wolf 5", [Foe("Giant Wolf", None, 5)]),
        ("spirit 3", [Foe("spirit", "craft", 3, "Spirit")]),
        ("the Sentinel", [Foe("Sentinel", "strength", 9, enemy=False)]),
        ("Werewolf 7", [Foe("Werewolf", "strength", 7, enemy=False)]),
        ("Lizard 6", [Foe("Lizard", None, 6)]),
        ("Felclaw", [Foe("Felclaw", None, 6, "Spirit")]),
    ],
)
def test_foes_are_read_as_people_write_them(typed, foes):
    assert list(read_foes(typed)) == foes


def test_every_enemy_is_known_by_its_name():
    for card in catalogue().adventure_cards.values():
        if card.type == "Enemy":
            assert read_foes(card.name.lower()) == (Foe.from_card(Card.of(card)),)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "You gave 0"),
        ("1 " * 11, "You gave 11"),
        ("dargon", "Did you mean Dragon"),
        ("Ice Troll", "Give its Strength or Craft too"),
        ("craft", "Strength or Craft is missing"),
        ("3.5", "can't read “3.5”"),
        ("-2", "can't read"),
        ("1-3", "0 to 99"),
        ("100", "0 to 99"),
        ("wolf, ghost", "one at a time"),
        ("goblins", "how many"),
        ("3 vs 4", "only the creatures"),
        *((typed, "is dice notation") for typed in ("2d6", "d6", "Werewolf 2D6", "3 + 1 d 6")),
        ("Werewolf", "Give the Werewolf's Strength or Craft too"),
        *((typed, "For two creatures of Strength 3, write “3 3”") for typed in ("2x3", "2 x 3")),
        *((typed, "is dice notation") for typed in ("2 dice", "2dice", "a die")),
        ("3 zombies", "For 3 creatures, write “3x zombies”"),
        ("Snow Gob", "Did you mean Snow Goblin"),
        ("3 wolf", "write “3x wolf”. If its value is 3, write “wolf 3”"),
    ],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_foes(typed)
