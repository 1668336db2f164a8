"""The living characters, read off the table and the scoreboard. It holds nothing that lies face down."""

from collections import Counter
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from bot.catalogue.abilities import Abilities
from bot.catalogue.board import Space
from bot.catalogue.cards import Character, StatName
from bot.catalogue.load import catalogue
from bot.rules.play.dice.throws import Throw
from bot.rules.play.dice.totals import Combatant, standing_total
from bot.rules.play.sheets.equipment import Load, load_of
from bot.rules.play.sheets.sheet import Pile, Sheet, new_sheet, own_total, spell_limit, total
from bot.rules.play.sheets.things import identify
from bot.rules.play.state import Scoreboard
from bot.rules.play.turns.movement import Place, start_of
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import Died
from bot.rules.setup.in_force import rules_in_force, supply
from bot.rules.setup.table import Table

_SHUT_BY_DAY = ("Academy", "Apothecary", "Magic Emporium", "Rogues' Guild", "Sorcerer")
_SHUT_AT_NIGHT = ("Armoury", "High Temple", "Menagerie", "Soothsayer", "Stable")


@dataclass
class Party:
    table: Table
    scoreboard: Scoreboard

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return rules_in_force(self.table)

    @property
    def turn(self) -> Turn | None:
        return self.scoreboard.turn if self.scoreboard.tracking else None

    @property
    def throws(self) -> tuple[Throw, ...]:
        """The turn's, and those with a message of their own."""
        return (*([self.turn.throw] if self.turn and self.turn.throw else []), *self.scoreboard.throws)

    @property
    def night(self) -> bool | None:
        """None without The Blood Moon."""
        return self.scoreboard.night if "blood-moon" in self.table.owned else None

    def character(self, seat: int) -> Character:
        if seat not in self.table.characters:
            raise Refusal("That player is out of the game, and has no sheet.")
        return self.table.cards.characters[self.table.characters[seat]]

    def sheet(self, seat: int) -> Sheet:
        return self.sheet_of(self.character(seat).id)

    def sheet_of(self, character: str) -> Sheet:
        """Of a character living or dead."""
        if stored := self.scoreboard.sheets.get(character):
            return stored
        sheet = new_sheet(self.table.cards.characters[character])
        death = next((death for death in self.table.facts(Died) if death.heir == character), None)
        if death is None:
            return replace(sheet, bonus_waiting="starting-bonus" in self.rules)
        if "inherited-items" not in self.rules:
            return sheet
        dead = self.sheet_of(death.character)
        return replace(sheet, gold=sheet.gold + dead.gold, things=(*sheet.things, *dead.things))

    def combatant(self, seat: int) -> Combatant:
        return Combatant.from_sheet(self.sheet(seat), self.character(seat), self.rules)

    def abilities(self, seat: int) -> Abilities:
        return self.combatant(seat).abilities

    def stat(self, seat: int, stat: StatName) -> int | None:
        """With what its Objects and Followers always add."""
        standing = standing_total(self.combatant(seat), stat, self.space(seat))
        return standing.value if standing else None

    def load(self, seat: int) -> Load:
        sheet, character = self.sheet(seat), self.character(seat)
        return load_of(sheet.things, total(sheet, character, "strength"), self.rules, self.abilities(seat))

    def spell_limit(self, seat: int) -> int | None:
        """A Toad keeps as many as its character could."""
        sheet, character = self.sheet(seat), self.character(seat)
        if not catalogue().abilities_of(character.id).holds_spells:
            return 0
        craft = own_total(sheet, character, "craft") if sheet.toad_turns else self.stat(seat, "craft")
        return None if craft is None else spell_limit(craft)

    def place(self, seat: int) -> Place | None:
        """None for a character with no fixed start, until its player has chosen."""
        return self.sheet(seat).figure.place or start_of(self.character(seat))

    def space(self, seat: int) -> Space | None:
        """Known only while turns are tracked."""
        place = self.place(seat) if self.turn else None
        return place.space if place else None

    def standing_on(self, place: Place | None, but: int) -> list[int]:
        return [seat for seat in self.table.characters if seat != but and place and self.place(seat) == place]

    def piles_at(self, place: Place | None) -> dict[str, list[Pile]]:
        """What Toads and the dead have left there, by character."""
        inherited = {
            death.character for death in self.table.facts(Died) if death.heir and "inherited-items" in self.rules
        }
        piles = {}
        for character, sheet in self.scoreboard.sheets.items():
            lying = list(sheet.dropped)
            if character not in (*self.table.characters.values(), *inherited) and sheet.figure.place:
                lying.append(Pile(sheet.figure.place, sheet.things, sheet.gold))
            if here := [pile for pile in lying if pile.place == place and (pile.things or pile.gold)]:
                piles[character] = here
        return piles

    def lifeless(self) -> list[int]:
        """Those who have lost their last life, and whose death nobody has confirmed. A card may yet save them."""
        changed = ((seat, self.scoreboard.sheets.get(character)) for seat, character in self.table.characters.items())
        return [seat for seat, sheet in changed if sheet and sheet.values.life and not sheet.lives]

    def supply_left(self) -> dict[str, int | None]:
        """Derived, so it always adds up. Negative when overdrawn, and None when it has no limit."""
        held: Counter[str] = Counter()
        for seat in self.table.characters:
            held.update(self.sheet(seat).counters)
        stocks = asdict(supply(self.table))
        return {kind: None if stock is None else stock - held[kind] for kind, stock in stocks.items()}

    def shut_shops(self) -> tuple[str, ...]:
        if "city-day-night" in self.rules:
            return _SHUT_AT_NIGHT if self.scoreboard.night else _SHUT_BY_DAY
        if "city-always-night" in self.rules:
            return _SHUT_AT_NIGHT
        return _SHUT_BY_DAY if "city-always-day" in self.rules else ()

    def score(self, seat: int) -> int:
        """For timed Sudden Death: all that is held beyond what the character started with, kind by kind."""
        sheet = self.sheet(seat)
        start = replace(new_sheet(self.character(seat)), lives=sheet.values.life or 0)
        return sum(max(0, now - then) for now, then in zip(_holdings(sheet), _holdings(start), strict=True))

    def leaders(self) -> list[int]:
        scores = {seat: self.score(seat) for seat in self.table.characters}
        return [seat for seat, score in scores.items() if score == max(scores.values())]


def _holdings(sheet: Sheet) -> tuple[int, ...]:
    followers = sum(identify(name).follower for name in sheet.things)
    return sheet.strength, sheet.craft, sheet.lives, sheet.gold, sheet.spells, followers, len(sheet.things) - followers
