"""One character's sheet."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from bot.catalogue.cards import Alignment, Character, StatName
from bot.rules.play.turns.movement import Place

TOAD_TURNS = 3
TOAD_STAT = 1
_USUAL_GOLD = 1
_TAKEN_CARD = re.compile(r"(?:(?P<count>\d) × )?(?P<name>.+) \(.+ deck\)")


@dataclass(frozen=True)
class Values:
    """The printed numbers. None where the bot does not know the card."""

    strength: int | None
    craft: int | None
    life: int | None
    fate: int | None


@dataclass(frozen=True)
class Figure:
    """Where a character stands, and what carries over to its next turn."""

    place: Place | None = None  # None until it is put on the board.
    came_from: Place | None = None
    misses: int = 0  # Turns.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    quest: str = ""
    retreating: bool = False
    held_up: bool = False  # By an Inner Region space that it has yet to pass.
    trial: int = 0  # The Werewolf's Strength, or the Fiends left.


@dataclass(frozen=True)
class Trophy:
    stat: StatName
    value: int


@dataclass(frozen=True)
class Pile:
    """Belongings left on a space."""

    place: Place | None
    things: tuple[str, ...]
    gold: int


@dataclass(frozen=True)
class Sheet:
    values: Values
    alignment: Alignment | None
    lives: int
    light: int
    gold: int
    spells: int
    things: tuple[str, ...]
    dark: int = 0
    strength: int = 0  # Counters, as is the Craft. Below 0 if a card has taken it under its value.
    craft: int = 0
    toad_turns: int = 0
    toad_strength: int = 0  # A Toad's own counters, while its character's wait.
    toad_craft: int = 0
    bonus_waiting: bool = False
    edits: int = 0  # Of the things.
    things_before: tuple[str, ...] = ()
    trophies: tuple[Trophy, ...] = ()
    dropped: tuple[Pile, ...] = ()
    figure: Figure = Figure()
    version: int = 0

    @property
    def fate(self) -> int:
        return self.light + self.dark

    @property
    def counters(self) -> dict[str, int]:
        """What it holds of the shared supply."""
        strength, craft = max(0, self.strength) + self.toad_strength, max(0, self.craft) + self.toad_craft
        return {"strength": strength, "craft": craft, "life": self.lives, "fate": self.fate, "gold": self.gold}


def new_sheet(character: Character) -> Sheet:
    """Starting fate lies light side up until its owner turns it."""
    cards = filter(None, map(_TAKEN_CARD.fullmatch, character.takes))
    things = [card["name"] for card in cards for _ in range(int(card["count"] or 1))]
    return Sheet(
        Values(character.strength, character.craft, character.life, character.fate),
        character.alignment,
        lives=character.life or 0,
        light=character.fate or 0,
        gold=_USUAL_GOLD if character.gold is None else character.gold,
        spells=character.spells or 0,
        things=tuple(things),
    )


def own_total(sheet: Sheet, character: Character, stat: StatName) -> int | None:
    """Its value and counters, Toad or not."""
    follows = character.variable.get(stat)
    value: int | None = getattr(sheet.values, stat) if follows is None else sheet.counters[follows]
    return None if value is None else max(0, value + int(getattr(sheet, stat)))


def total(sheet: Sheet, character: Character, stat: StatName) -> int | None:
    """What it fights with, before any card."""
    return TOAD_STAT + int(getattr(sheet, f"toad_{stat}")) if sheet.toad_turns else own_total(sheet, character, stat)


def spell_limit(craft: int) -> int:
    return 0 if craft < 3 else 1 if craft == 3 else 2 if craft < 6 else 3


def cap(sheet: Sheet, what: Literal["strength", "craft", "life"], rules: Collection[str]) -> int | None:
    """Hammock's caps, where they are in force."""
    value: int | None = getattr(sheet.values, what)
    return 2 * value if value and ("life-cap" if what == "life" else "stat-caps") in rules else None
