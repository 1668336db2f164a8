"""Finds the rules in a game that override or contradict other rules in that game."""

from collections.abc import Collection
from typing import NamedTuple

from bot.catalogue.cards import BASE
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic


class Standing(NamedTuple):
    in_force: bool
    notes: tuple[str, ...]  # Each note says how another rule overrides or contradicts this rule.


def standing(topic: Topic, in_force: Collection[str], owned: frozenset[str], in_play: frozenset[str]) -> Standing:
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
    # Rules that were chosen in the lobby or the setup are listed first, because they vary between games.
    others = sorted(filter(applies, catalogue().topics.values()), key=lambda rule: rule.kind not in ("option", "card"))
    notes = (o.overrides.get(topic.id) or o.collides.get(topic.id) or topic.collides.get(o.id) for o in others)
    return Standing(True, tuple(note for note in notes if note))


def collisions(in_force: Collection[str]) -> list[str]:
    topics = catalogue().topics
    return [
        sentence
        for topic in topics.values()
        if topic.id in in_force
        for other, sentence in topic.collides.items()
        if other in in_force or topics[other].kind == "reference"
    ]
