"""One character's sheet."""

import re
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from bot.catalogue.adventure import CardType
from bot.catalogue.cards import Alignment, Character, StatName
from bot.rules.play.cards.card import Card, Trophy
from bot.rules.play.cards.names import as_typed, card_named
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.moves.places import Place

TOAD_TURNS = 3
TOAD_STAT = 1
STATS: tuple[StatName, ...] = ("strength", "craft")
_USUAL_GOLD = 1
_TAKEN_CARD = re.compile(r"(?:(?P<count>\d) × )?(?P<name>.+) \(.+ deck\)")

Counter = Literal["strength", "craft", "lives", "light", "dark", "gold", "spells"]


@dataclass(frozen=True)
class Values:
    """The printed numbers. None where the bot does not know the card."""

    strength: int | None
    craft: int | None
    life: int | None
    fate: int | None

    def of(self, name: Literal[StatName, "life", "fate"]) -> int | None:
        return {"strength": self.strength, "craft": self.craft, "life": self.life, "fate": self.fate}[name]


@dataclass(frozen=True)
class Figure:
    """Where a character stands, and what carries over to its next turn."""

    place: Place | None = None  # None until it is put on the board.
    off_the_board: bool = False  # An heir is, until its first turn.
    came_from: Place | None = None
    misses: int = 0  # Turns.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    retreating: bool = False
    held_up: bool = False  # By an Inner Region space that it has yet to pass.
    foes_left: int = 0  # Of the space's own, as are the Pit Fiends.
    foe_value: int = 0  # As it was rolled for the space's own, such as the Werewolf.
    victim: str | None = None  # The character that it has killed here, whose things it may take.


@dataclass(frozen=True)
class Remains:
    """What a character's death took off its sheet, kept in case that is undone."""

    cards: tuple[int, ...]  # Their numbers.
    gold: int
    pile: str | None  # Where they were left, unless the heir had them.
    looter: str | None = None  # This is the character that has picked the gold up.


@dataclass(frozen=True)
class Sheet:
    values: Values
    alignment: Alignment | None
    lives: int
    light: int
    gold: int
    spells: int
    cards: tuple[Card, ...] = ()  # An Enemy among them is a trophy.
    dark: int = 0
    strength: int = 0  # Counters, as is the Craft. Below 0 if a card has taken it under its value.
    craft: int = 0
    spells_dealt: int = 0  # How many of its Spells the bot has a list of.
    toad_turns: int = 0
    toad_strength: int = 0  # A Toad's own counters, while its character's wait.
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

    def forbids(self, card: Card) -> bool:
        """Says whether the character may not even carry the card, because it is a Toad or for its alignment."""
        facts, side = card.facts, self.alignment
        barred = side is not None and (facts.barred_to == side or facts.only_for not in (None, side))
        return facts.is_carried and (barred or self.toad_turns > 0)

    def cards_of(self, *types: CardType) -> list[Card]:
        return [card for card in self.cards if card.facts.type in types]

    @property
    def supply_held(self) -> dict[str, int]:
        strength, craft = max(0, self.strength) + self.toad_strength, max(0, self.craft) + self.toad_craft
        return {"strength": strength, "craft": craft, "life": self.lives, "fate": self.fate, "gold": self.gold}

    def count(self, counter: Counter) -> int:
        """A Toad has Strength and Craft counters of its own."""
        strength, craft = (self.toad_strength, self.toad_craft) if self.toad_turns else (self.strength, self.craft)
        counts = {"lives": self.lives, "light": self.light, "dark": self.dark, "gold": self.gold, "spells": self.spells}
        return (counts | {"strength": strength, "craft": craft})[counter]

    def plus(self, counter: Counter, amount: int) -> "Sheet":
        count = self.count(counter) + amount
        match counter:
            case "strength":
                return replace(self, toad_strength=count) if self.toad_turns else replace(self, strength=count)
            case "craft":
                return replace(self, toad_craft=count) if self.toad_turns else replace(self, craft=count)
            case "lives":
                return replace(self, lives=count)
            case "light":
                return replace(self, light=count)
            case "dark":
                return replace(self, dark=count)
            case "gold":
                return replace(self, gold=count)
            case "spells":
                return replace(self, spells=count)
            case _:
                assert_never(counter)


def new_sheet(character: Character, first_card: int = 1) -> Sheet:
    """Starting fate lies light side up until its owner turns it."""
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
    """Its value and counters, Toad or not."""
    follows = character.variable.get(stat)
    value = sheet.values.of(stat) if follows is None else sheet.supply_held[follows]
    return None if value is None else max(0, value + (sheet.strength if stat == "strength" else sheet.craft))


def total(sheet: Sheet, character: Character, stat: StatName) -> int | None:
    """What it fights with, before any card."""
    return TOAD_STAT + sheet.count(stat) if sheet.toad_turns else own_total(sheet, character, stat)


def spell_limit(craft: int) -> int:
    return 0 if craft < 3 else 1 if craft == 3 else 2 if craft < 6 else 3


def cap(sheet: Sheet, what: Literal[StatName, "life"], rules: Rules) -> int | None:
    """Hammock's caps, where they are in force."""
    value = sheet.values.of(what)
    return 2 * value if value and (Rule.LIFE_CAP if what == "life" else Rule.STAT_CAPS) in rules else None
