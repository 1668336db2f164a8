"""The rule texts in `data/rules/`, and the everyday words in `data/synonyms.toml`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError, model_validator

from bot.catalogue.cards import Requirement, Sentence
from bot.catalogue.files import BrokenData, Id, Record, causes, read_records, read_toml

Kind = Literal["standing", "card", "option", "reference"]

# The setup names these rules by id, so the data may reword them but not drop them.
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
    "reference": ("dungeon", "highland", "city", "woodland"),  # Each board's entry shows its own.
}


class Topic(Record):
    source: Literal["forever", "ruling", "base", "expansion", "hammock", "bot"]
    # standing: in force in every game. card: brought by a start card. option: turned on by the table.
    kind: Kind = "reference"
    text: Annotated[str, StringConstraints(min_length=1, max_length=1000)]
    # The rule in one line, for menus and the checklist.
    line: Annotated[str, StringConstraints(max_length=100)] = ""
    # For an option, whatever part of it the bot does not apply. Options shows this while the rule is on.
    at_the_table: Annotated[str, StringConstraints(max_length=100)] = ""
    # What it adds to the checklist.
    steps: tuple[Annotated[str, StringConstraints(min_length=1, max_length=160)], ...] = ()
    # By the other rule's id: what happens when both are in force, and how this one changes that one.
    collides: dict[Id, Sentence] = Field(default_factory=dict)
    overrides: dict[Id, Sentence] = Field(default_factory=dict)
    # By look-up key, such as "space:temple": how it changes a space or a card.
    changes: dict[str, Sentence] = Field(default_factory=dict)
    # It matters only with all of these boxes owned and, for a reference topic, all of these in play.
    needs: tuple[Id, ...] = ()
    needs_in_play: tuple[Requirement | Literal["deep-realms"], ...] = ()
    # Or any one will do: one of these boxes owned, or one of these in play.
    needs_any: tuple[Id, ...] = ()
    needs_any_in_play: tuple[Requirement, ...] = ()
    needs_ending: Literal["hidden", "face-up", "any"] | None = None
    # For the search: words that players ask with and the text lacks, and the look-up keys of
    # spaces and cards that this text explains in full, so that nobody has to choose between the two.
    keywords: str = ""
    covers: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_its_line(self) -> Self:
        if self.kind != "reference" and not self.line.strip():
            raise ValueError(f"line: it is missing, and every {self.kind} rule needs one")
        return self


def read_topics(folder: Path) -> dict[str, Topic]:
    """Every topic by id, in the order of the files' names and then of their records."""
    topics: dict[str, Topic] = {}
    files: dict[str, Path] = {}
    for file in sorted(folder.glob("*.toml")):
        for topic in read_records(file, "topic", Topic).values():
            if topic.id in topics:
                raise BrokenData(file, f"its id is used in {files[topic.id].name} too", topic.id)
            topics[topic.id], files[topic.id] = topic, file

    # First, because a missing rule also breaks whatever refers to it.
    for kind, ids in _FIXED.items():
        for wanted in ids:
            if wanted not in topics:
                raise BrokenData(folder, "it is missing, and the rules need it", wanted)
            if topics[wanted].kind != kind:
                raise BrokenData(files[wanted], f"kind: the rules need it to be '{kind}'", wanted)
    for topic in topics.values():
        _check_references(files[topic.id], topic, topics)
    return topics


def read_synonyms(file: Path) -> dict[str, list[str]]:
    """For each of the game's words, the everyday words and phrases that mean it."""
    try:
        return TypeAdapter(dict[str, list[str]]).validate_python(read_toml(file))
    except ValidationError as error:
        raise BrokenData(file, causes(error)) from None


def _check_references(file: Path, topic: Topic, topics: Mapping[str, Topic]) -> None:
    for field, others in (("collides", topic.collides), ("overrides", topic.overrides)):
        for other in others:
            if other not in topics:
                raise BrokenData(file, f"{field}: there is no topic '{other}'", topic.id)
            if other == topic.id:
                raise BrokenData(file, f"{field}: it names itself", topic.id)
