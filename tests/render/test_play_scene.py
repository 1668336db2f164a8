"""From a game in play to what its picture shows."""

from dataclasses import replace

from bot.render.picture.scene import Mark, alt_text
from bot.render.play.scene import scene_of
from bot.rules.play.cards.card import Card, Pile
from bot.rules.play.cards.describing import described
from bot.rules.play.moves.places import Place
from tests.rules.play.keepers import Played


def test_it_marks_each_enemy_and_each_other_kind_once_and_nothing_that_is_on_the_table():
    kinds = ("Object", "Follower", "Terrain", "Stranger", "Place")
    cards = (Card.enemy("craft", 2), Card.enemy("strength", 7), *(Card.of(described("A", kind, "")) for kind in kinds))
    played = Played("warrior", "thief", boxes=("blood-moon",), pieces=("reaper", "highland"), at="highland.4")
    piles = {"outer.1": Pile(cards), "dungeon.4": Pile(gold=2), "table": Pile(cards), "table.elf": Pile(gold=1)}

    scene = scene_of(
        replace(played.play_state, scoreboard=replace(played.play_state.scoreboard, piles=piles, night=True))
    )

    assert dict(scene.marks) == {
        Place("outer", 1): (Mark("Strength", 7), Mark("Craft", 2), Mark("Terrain"), Mark("Loot"), Mark("Other card")),
        Place("dungeon", 4): (Mark("Loot"),),
    }
    for words in (
        "by Night",
        "Ann as Warrior is at Ridgeway #4 (Highland), and has the turn.",
        "The Grim Reaper is at the Portal of Power",
        "The Werewolf is at the Forest",
    ):
        assert words in alt_text(scene)
