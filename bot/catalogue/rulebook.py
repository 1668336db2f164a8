"""Reads the rule texts in `data/rules/`, and the synonyms that the rule search uses."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, RootModel, StringConstraints, model_validator

from bot.catalogue.cards import Requirement, Sentence
from bot.catalogue.files import BrokenData, Id, Record, read_records, read_toml, validated

Kind = Literal["standing", "card", "option", "reference"]

# The code uses the rule ids below, so each of these rules must exist in the data files.
STANDING = ("light-and-dark-fate", "limited-resources")
CARD_RULES = (
    *("fight-or-flight", "hostile-land", "city-day-night", "city-always-day", "city-always-night"),
    *("total-law", "titanias-land", "oberons-realm", "open-war"),
)
BASE_OPTIONS = (
    *("evade-unfriendly", "inherited-items", "trophies-5", "trophies-6", "starting-bonus", "bloodbath"),
    *("stronger-command-spell", "sudden-death-crown", "sudden-death-timed"),
)
HAMMOCK_OPTIONS = (
    *("split-decks", "balanced-decks", "equipment-slots", "one-pack-animal", "strength-requirements"),
    *("armor-rating", "hirelings", "bribery", "roleplayed-alignment", "trophies-for-life"),
    *("trophies-for-spell", "stat-caps", "life-cap", "animal-followers", "enemy-types"),
    *("talismans-by-quest", "no-inner-teleport", "psychic-werewolf", "no-alternative-endings"),
    "changed-spells",
)
_FIXED: dict[Kind, tuple[str, ...]] = {
    "standing": STANDING,
    "card": CARD_RULES,
    "option": (*BASE_OPTIONS, *HAMMOCK_OPTIONS),
    "reference": ("dungeon", "highland", "city", "woodland"),
}


class Topic(Record):
    source: Literal["forever", "ruling", "base", "expansion", "hammock", "bot"]
    # A "standing" rule is always on. A "card" rule is turned on by a card dealt in setup, and an "option" by the host.
    kind: Kind = "reference"
    text: Annotated[str, StringConstraints(min_length=1, max_length=1000)]
    # This is a one-line version of the rule, for menus and the setup checklist.
    line: Annotated[str, StringConstraints(max_length=100)] = ""
    # The bot applies only part of some optional rules. This text tells the players what to do themselves.
    at_the_table: Annotated[str, StringConstraints(max_length=100)] = ""
    # The rule adds these steps to the setup checklist.
    steps: tuple[Annotated[str, StringConstraints(min_length=1, max_length=160)], ...] = ()
    # Maps another rule's id to a sentence that says what happens when both rules are on.
    collides: dict[Id, Sentence] = Field(default_factory=dict)
    # Maps another rule's id to a sentence that says how this rule changes that rule.
    overrides: dict[Id, Sentence] = Field(default_factory=dict)
    # Each key names a space or card, such as "space:temple". Its value says how this rule changes that space or card.
    changes: dict[str, Sentence] = Field(default_factory=dict)
    # The topic applies only if the players own every box in `needs`, and everything in `needs_in_play` is in play.
    needs: tuple[Id, ...] = ()
    needs_in_play: tuple[Requirement | Literal["deep-realms"], ...] = ()
    # One match from either list is enough: an owned box in `needs_any`, or a box in play in `needs_any_in_play`.
    needs_any: tuple[Id, ...] = ()
    needs_any_in_play: tuple[Requirement, ...] = ()
    needs_ending: Literal["hidden", "face-up", "any"] | None = None
    keywords: str = ""  # A search also finds the topic by these words, although they are not in its text.
    covers: tuple[str, ...] = ()  # Search results show this topic in place of the spaces or cards listed here.

    @model_validator(mode="after")
    def _has_its_line(self) -> Self:
        if self.kind != "reference" and not self.line.strip():
            raise ValueError(f"line: it is missing, and every {self.kind} rule needs one")
        return self


def read_topics(folder: Path) -> dict[str, Topic]:
    topics: dict[str, Topic] = {}
    files: dict[str, Path] = {}
    for file in sorted(folder.glob("*.toml")):
        for topic in read_records(file, "topic", Topic).values():
            if topic.id in topics:
                raise BrokenData(file, f"its id is used in {files[topic.id].name} too", topic.id)
            topics[topic.id], files[topic.id] = topic, file

    for kind, ids in _FIXED.items():
        for wanted in ids:
            if wanted not in topics:
                raise BrokenData(folder, "it is missing, and the rules need it", wanted)
            if topics[wanted].kind != kind:
                raise BrokenData(files[wanted], f"kind: the rules need it to be '{kind}'", wanted)
    for topic in topics.values():
        for field, others in (("collides", topic.collides), ("overrides", topic.overrides)):
            if topic.id in others:
                raise BrokenData(files[topic.id], f"{field}: it names itself", topic.id)
            if missing := others.keys() - topics.keys():
                raise BrokenData(files[topic.id], f"{field}: there is no topic '{min(missing)}'", topic.id)
    return topics


def read_synonyms(file: Path) -> dict[str, list[str]]:
    """Maps each Talisman term to the everyday words and phrases that a player might search for instead."""
    return validated(file, "", RootModel[dict[str, list[str]]], read_toml(file)).root
