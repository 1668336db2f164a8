"""Describes the game's boxes (the base game and expansions), and the cards that are used in setup."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from bot.catalogue.files import BoxId, Id, Model, Record

BASE = "base"
NEW_CHARACTERS = "new-characters"

Alignment = Literal["good", "neutral", "evil"]
Icon = Literal["standard", "revealed", "hidden"]
Requirement = Literal["dungeon", "highland", "city", "woodland", "harbinger", "reaper"]
Stat = Annotated[int, Field(ge=0, le=20, strict=True)]
StatName = Literal["strength", "craft"]
Face = Annotated[int, Field(ge=1, le=6, strict=True)]
DiceCount = Annotated[int, Field(ge=1, le=3, strict=True)]
Sentence = Annotated[str, StringConstraints(min_length=1, max_length=300)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=40)]


class ChecklistStep(Model):
    step: Sentence
    basis: Literal["sourced", "unconfirmed"]


class Box(Record):
    corner: Literal["Village", "Chapel", "City", "Tavern"] | None = None
    always: tuple[ChecklistStep, ...] = ()
    in_play: tuple[ChecklistStep, ...] = ()


class Character(Record):
    box: BoxId
    strength: Stat | None = None
    craft: Stat | None = None
    life: Stat | None = None
    fate: Stat | None = None
    gold: Stat | None = None
    spells: Stat | None = None
    alignment: Alignment | None = None
    start: Label | None = None
    takes: tuple[Label, ...] = ()
    setup: Sentence | None = None
    abilities: Annotated[tuple[Sentence, ...], Field(max_length=6)] = ()
    digital: bool = False  # This is true if `abilities` was taken from the video game, and not the printed card.
    more_abilities: bool = False  # This is true if the printed card has abilities that `abilities` lacks.
    variable: dict[StatName, Literal["life", "fate"]] = Field(default_factory=dict)
    placed_last: bool = False
    amended: bool = False
    photo: int | None = None  # This is the id of a photo of the card, uploaded by a member of the Discord server.
    basis: Literal["cross-checked", "one-source", "incomplete", "own-card"]


class Ending(Record):
    box: BoxId
    icon: Icon
    requires: tuple[Requirement, ...] = ()
    needs: tuple[Label, ...] = ()
    setup: tuple[Sentence, ...] = ()
    gist: Sentence | None = None
    partial: bool = False  # If true, `gist` does not say how to win, so players may type in a better summary.
    photo: int | None = None
    basis: Literal["card-text", "second-hand", "unconfirmed", "own-card"]


class Omen(Record):
    gist: Sentence
    basis: Literal["cross-checked", "one-source"]


class Choice(Model):
    button: Label
    means: Sentence
    logged: Sentence


class StartCard(Record):
    text: str
    ask: Sentence | None = None
    yes: Choice | None = None
    no: Choice | None = None
    # Maps the id of a rule to a sentence that tells the players why this card turned the rule on.
    because: dict[Id, Sentence] = Field(default_factory=dict)


class TaughtSpace(Model):
    """Holds what players typed in about a space on an expansion board, because the bot lacked the space's text."""

    id: str  # The id names the board and the position on it, such as "dungeon.4".
    name: Label
    draw: Stat | None = None  # This is the number of cards to draw, or None if the number varies.
    text: str = ""


class Cards(Model):
    """Each game stores its own copy of these cards, so an update to the bot does not change a game in progress."""

    boxes: dict[str, Box]
    characters: dict[str, Character]
    endings: dict[str, Ending]
    omens: dict[str, Omen]
    spaces: dict[str, TaughtSpace] = Field(default_factory=dict)
