"""Works out which rules change or conflict with each other in one game."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.catalogue.cards import BASE
from bot.catalogue.rulebook import Topic


class Standing(NamedTuple):
    in_force: bool
    notes: tuple[str, ...]  # Each note describes another rule that changes this one or conflicts with it.


def standing(
    topic: Topic,
    topics: Mapping[str, Topic],
    in_force: frozenset[str],
    owned: frozenset[str],
    in_play: frozenset[str],
) -> Standing:
    """Says whether a rule applies in one game and, if it does, which other rules affect it there."""

    def applies(rule: Topic) -> bool:
        if rule.kind != "reference":
            return rule.id in in_force
        if (rule.needs_any or rule.needs_any_in_play) and not (
            owned.intersection(rule.needs_any) or in_play.intersection(rule.needs_any_in_play)
        ):
            return False
        return owned.issuperset(set(rule.needs) - {BASE}) and in_play.issuperset(rule.needs_in_play)

    if not applies(topic):
        return Standing(False, ())
    # The rules that this table chose are listed before the rules that hold in every game.
    others = sorted(filter(applies, topics.values()), key=lambda rule: rule.kind not in ("option", "card"))
    # One rule may both override another and collide with it. One sentence is enough to say so.
    notes = (o.overrides.get(topic.id) or o.collides.get(topic.id) or topic.collides.get(o.id) for o in others)
    return Standing(True, tuple(note for note in notes if note))


def collisions(topics: Mapping[str, Topic], in_force: frozenset[str]) -> list[str]:
    """Returns a sentence for each pair of rules in force that conflict. A reference topic is always in force."""
    return [
        sentence
        for topic in topics.values()
        if topic.id in in_force
        for other, sentence in topic.collides.items()
        if other in in_force or topics[other].kind == "reference"
    ]
