"""A game's sheets together, the supply that they share, and the time of day."""

from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property

from bot.catalogue.cards import Character
from bot.rules.game.state import Game
from bot.rules.play.numbers import numbers_in
from bot.rules.play.sheets.equipment import Load, load_of
from bot.rules.play.sheets.sheet import Sheet, Values, new_sheet, total
from bot.rules.play.sheets.steps import Change, Limit
from bot.rules.play.sheets.things import merged
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import Died
from bot.rules.setup.in_force import rules_in_force, supply
from bot.rules.setup.table import Table

_SHUT_BY_DAY = ("Academy", "Apothecary", "Magic Emporium", "Rogues' Guild", "Sorcerer")
_SHUT_AT_NIGHT = ("Armoury", "High Temple", "Menagerie", "Soothsayer", "Stable")


@dataclass(frozen=True)
class Kept:
    """What is stored: only the sheets that have been changed, each under its seat and its character's arrival.

    A death therefore opens a new sheet by itself, and undoing it finds the old one again.
    """

    sheets: dict[str, Sheet] = field(default_factory=dict)
    night: bool = False


@dataclass(frozen=True)
class Party:
    game: Game
    kept: Kept

    @property
    def table(self) -> Table:
        return self.game.begun("playing").table

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return rules_in_force(self.table)

    def character(self, seat: int) -> Character:
        if seat not in self.table.characters:
            raise Refusal("That player is out of the game, and has no sheet.")
        return self.table.cards.characters[self.table.characters[seat]]

    def keeps_sheet(self, seat: int) -> bool:
        """Dice touch only the sheets of players who use them."""
        return any(key.startswith(f"{seat}:") for key in self.kept.sheets)

    def sheet(self, seat: int) -> Sheet:
        return self._sheet(seat, self.character(seat).id)

    def load(self, seat: int) -> Load:
        sheet = self.sheet(seat)
        return load_of(sheet.things, total(sheet, self.character(seat), "strength"), self.rules)

    def supply_left(self) -> dict[str, int | None]:
        """Derived, so it always adds up. Negative when overdrawn, and None when it has no limit."""
        held: Counter[str] = Counter()
        for seat in self.table.characters:
            held.update(self.sheet(seat).counters)
        return {
            kind: None if stock is None else stock - held[kind] for kind, stock in asdict(supply(self.table)).items()
        }

    def with_sheet(self, seat: int, sheet: Sheet) -> "Party":
        sheets = self.kept.sheets | {self._key(seat, self.character(seat).id): sheet}
        return replace(self, kept=replace(self.kept, sheets=sheets))

    def step(self, seat: int, step: str, *, anyway: bool = False) -> "Party":
        """Every limit in the way is named at once, since one press overrides them all."""
        before = self.sheet(seat)
        change = Change(before, self.character(seat), self.rules)
        after = change.apply(step)
        for kind, left in self.supply_left().items():
            empty = left is not None and left <= 0 and after.counters[kind] > before.counters[kind]
            name = kind.capitalize() if kind in ("strength", "craft") else kind
            change.warn(empty, f"The shared supply of {name} is empty. Nobody gains any until some comes back.")
        if change.warnings and not anyway:
            raise Limit(" ".join(change.warnings))
        return self.with_sheet(seat, after)

    def set_things(self, seat: int, things: tuple[str, ...], edits_seen: int) -> "Party":
        """`edits_seen` dates the list that they started from, so that an edit made meanwhile counts too."""
        sheet = self.sheet(seat)
        opened = {0: sheet.things, 1: sheet.things_before}.get(sheet.edits - edits_seen, ())
        things = merged(things, sheet.things, opened)
        return self.with_sheet(seat, replace(sheet, things=things, things_before=sheet.things, edits=sheet.edits + 1))

    def set_values(self, seat: int, typed: str) -> "Party":
        """For a card that the bot does not know, or whose values something has changed."""
        numbers = numbers_in(typed, "the values", most=4, low=0, high=20)
        if len(numbers) < 4:
            raise Refusal("Give four numbers: Strength, Craft, Life and Fate, such as 3 3 4 3.")
        sheet = self.sheet(seat)
        lives = numbers[2] if sheet.values.life is None and not sheet.lives else sheet.lives
        light = numbers[3] if sheet.values.fate is None and not sheet.fate else sheet.light
        return self.with_sheet(seat, replace(sheet, values=Values(*numbers), lives=lives, light=light))

    def shut_shops(self) -> tuple[str, ...]:
        if "city-day-night" in self.rules:
            return _SHUT_AT_NIGHT if self.kept.night else _SHUT_BY_DAY
        if "city-always-night" in self.rules:
            return _SHUT_AT_NIGHT
        return _SHUT_BY_DAY if "city-always-day" in self.rules else ()

    def score(self, seat: int) -> int:
        """For timed Sudden Death: all that is held beyond what the character started with."""
        sheet, start = self.sheet(seat), new_sheet(self.character(seat))
        pairs = (
            (sheet.strength, 0),
            (sheet.craft, 0),
            (sheet.lives, sheet.values.life or 0),
            (sheet.gold, start.gold),
            (sheet.spells, start.spells),
            (len(sheet.things), len(start.things)),
        )
        return sum(max(0, now - then) for now, then in pairs)

    def leaders(self) -> list[int]:
        scores = {seat: self.score(seat) for seat in self.table.characters}
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    def _sheet(self, seat: int, character: str) -> Sheet:
        if stored := self.kept.sheets.get(self._key(seat, character)):
            return stored
        sheet = new_sheet(self.table.cards.characters[character])
        death = next((death for death in self.table.facts(Died) if death.heir == character), None)
        if death is None:
            return replace(sheet, bonus_waiting="starting-bonus" in self.rules)
        if "inherited-items" not in self.rules:
            return sheet
        dead = self._sheet(seat, death.character)
        return replace(sheet, gold=sheet.gold + dead.gold, things=(*sheet.things, *dead.things))

    def _key(self, seat: int, character: str) -> str:
        return f"{seat}:{character}:0"
