"""Defines a character's sheet, with its counters, its cards and its place on the board."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.catalogue.adventure import CardType
from bot.catalogue.cards import Alignment, Character, StatName
from bot.rules.play.cards.card import Card, Trophy
from bot.rules.play.cards.names import as_typed, card_named
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.moves.places import Place

TOAD_TURNS = 3
_TOAD_STAT = 1
STATS: tuple[StatName, ...] = ("strength", "craft")
_USUAL_GOLD = 1
_TAKEN_CARD = re.compile(r"(?:(?P<count>\d) × )?(?P<name>.+) \(.+ deck\)")

Counter = Literal["strength", "craft", "lives", "light", "dark", "gold", "spells"]


@dataclass(frozen=True)
class Values:
    """Holds the numbers printed on a character card. A number is None if the bot does not know it."""

    strength: int | None
    craft: int | None
    life: int | None
    fate: int | None

    def of(self, name: Literal[StatName, "life", "fate"]) -> int | None:
        return {"strength": self.strength, "craft": self.craft, "life": self.life, "fate": self.fate}[name]


@dataclass(frozen=True)
class Figure:
    place: Place | None = None  # This is None until the figure is first moved or placed.
    off_the_board: bool = False  # A dead character's replacement is off the board until its first turn.
    came_from: Place | None = None
    misses: int = 0
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    retreating: bool = False
    held_up: bool = False  # This is true until the character beats the challenge on its Inner Region space.
    foes_left: int = 0  # This many of the space's creatures, such as Pit Fiends, are still to be fought.
    foe_value: int = 0  # This is the Strength that was rolled for the space's creature, such as the Werewolf.
    victim: str | None = None  # This is the id of a character killed on the figure's space. The killer may loot it.


@dataclass(frozen=True)
class Remains:
    cards: tuple[int, ...]  # These are the numbers of the cards that a dead or departed character left behind.
    gold: int
    pile: str | None  # The cards lie in the pile with this key. The key is None if they were inherited or destroyed.
    looter: str | None = None  # This is the id of the character who picked up the gold, if any.


@dataclass(frozen=True)
class Sheet:
    values: Values
    alignment: Alignment | None
    lives: int
    light: int
    gold: int
    spells: int
    cards: tuple[Card, ...] = ()  # An Enemy among these cards is a trophy.
    dark: int = 0
    strength: int = 0  # `strength` and `craft` are relative to the printed values, so they can be negative.
    craft: int = 0
    spells_dealt: int = 0  # This many of the character's Spells were dealt by the bot, not from a physical deck.
    toad_turns: int = 0
    toad_strength: int = 0  # A Toad's Strength and Craft are counted separately, so the character's own are not lost.
    toad_craft: int = 0
    bonus_waiting: bool = False
    figure: Figure = Figure()
    remains: Remains | None = None

    @property
    def fate(self) -> int:
        return self.light + self.dark

    @property
    def carried(self) -> list[Card]:
        return [card for card in self.cards if card.facts.is_carried]

    @property
    def trophies(self) -> list[Trophy]:
        return [trophy for card in self.cards if (trophy := card.trophy)]

    def trophy_values(self, stat: StatName) -> list[int]:
        return [trophy.value for trophy in self.trophies if trophy.stat == stat]

    def forbids(self, card: Card) -> bool:
        facts, side = card.facts, self.alignment
        wrong_side = side is not None and (facts.barred_to == side or facts.only_for not in (None, side))
        return facts.is_carried and (wrong_side or self.toad_turns > 0)

    def cards_of(self, *types: CardType) -> list[Card]:
        return [card for card in self.cards if card.facts.type in types]

    @property
    def supply_held(self) -> dict[str, int]:
        strength, craft = max(0, self.strength) + self.toad_strength, max(0, self.craft) + self.toad_craft
        return {"strength": strength, "craft": craft, "life": self.lives, "fate": self.fate, "gold": self.gold}

    def count(self, counter: Counter) -> int:
        return int(getattr(self, self._field_for(counter)))

    def plus(self, counter: Counter, amount: int) -> "Sheet":
        changed: dict[str, Any] = {self._field_for(counter): self.count(counter) + amount}
        return replace(self, **changed)

    def _field_for(self, counter: Counter) -> str:
        return f"toad_{counter}" if self.toad_turns and counter in STATS else counter


def new_sheet(character: Character, first_card: int = 1) -> Sheet:
    taken = filter(None, map(_TAKEN_CARD.fullmatch, character.takes))
    names = [card["name"] for card in taken for _ in range(int(card["count"] or 1))]
    cards = [Card.of(card_named(name) or as_typed(name)) for name in names]
    return Sheet(
        Values(character.strength, character.craft, character.life, character.fate),
        character.alignment,
        lives=character.life or 0,
        light=character.fate or 0,
        gold=_USUAL_GOLD if character.gold is None else character.gold,
        spells=character.spells or 0,
        cards=tuple(replace(card, number=number) for number, card in enumerate(cards, first_card)),
    )


def own_total(sheet: Sheet, character: Character, stat: StatName) -> int | None:
    follows = character.variable.get(stat)
    value = sheet.values.of(stat) if follows is None else sheet.supply_held[follows]
    return None if value is None else max(0, value + (sheet.strength if stat == "strength" else sheet.craft))


def total(sheet: Sheet, character: Character, stat: StatName) -> int | None:
    return _TOAD_STAT + sheet.count(stat) if sheet.toad_turns else own_total(sheet, character, stat)


def spell_limit(craft: int) -> int:
    return 0 if craft < 3 else 1 if craft == 3 else 2 if craft < 6 else 3


def cap(sheet: Sheet, what: Literal[StatName, "life"], rules: Rules) -> int | None:
    value = sheet.values.of(what)
    return 2 * value if value and (Rule.LIFE_CAP if what == "life" else Rule.STAT_CAPS) in rules else None
