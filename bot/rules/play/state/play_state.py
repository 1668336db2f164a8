"""The game as everyone sees it, read off the table and the scoreboard. It holds nothing that lies face down."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Literal

from bot.catalogue.abilities import Abilities
from bot.catalogue.adventure import OmenCard
from bot.catalogue.board import ANY_ENDING, UNKNOWN_SPACE, Space
from bot.catalogue.cards import NEW_CHARACTERS, Character, StatName
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Card, Pile
from bot.rules.play.cards.equipment import Load, load_of
from bot.rules.play.dice.throw import Plain, Throw
from bot.rules.play.fights.totals import Combatant, standing_total
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves.places import CROWN, Place, landmark, place_of, start_of
from bot.rules.play.sheets.sheet import Counter as CounterName
from bot.rules.play.sheets.sheet import Sheet, new_sheet, own_total, spell_limit
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.scoreboard import TABLE, Scoreboard
from bot.rules.play.state.turn import Turn
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached
from bot.rules.setup.in_force import rules_in_force, supply
from bot.rules.setup.table import Table

_NO_PILE = Pile()
_PLENTY = 99
_STARTING_CARDS = 60  # Numbers below 0 are kept for these, so that a sheet need not be stored until it changes.


@dataclass
class PlayState:
    table: Table
    scoreboard: Scoreboard
    names: Sequence[str]  # By seat.

    @cached_property
    def rules(self) -> frozenset[str]:
        return frozenset(rules_in_force(self.table))

    @property
    def turn(self) -> Turn | None:
        return self.scoreboard.turn if self.scoreboard.tracking else None

    def turn_of(self, seat: int) -> Turn | None:
        return self.turn if self.turn and self.turn.seat == seat else None

    @property
    def turn_mark(self) -> int:
        """Grows by the number of seats with each round, whoever misses a turn."""
        turn, order = self.turn, self.table.turn_order
        return turn.round * len(order) + order.index(turn.seat) if turn else 0

    # What is owed

    @property
    def throws(self) -> list[Throw]:
        """Every one that is open."""
        move = [self.turn.move] if self.turn and self.turn.move else []
        return [*move, *(item for item in self.scoreboard.owed if isinstance(item, Throw))]

    @property
    def waiting(self) -> Owed | None:
        """The first thing that must be seen to before the turn goes on."""
        return next((item for item in self.scoreboard.owed if self._holds_up(item)), None)

    @property
    def open_roll(self) -> Throw | None:
        """The result that the next step of the turn makes stand."""
        own = (item for item in self.scoreboard.owed if isinstance(item, Throw) and self.turn_of(item.seat))
        return None if self.waiting else next(own, None)

    @property
    def asked(self) -> int | None:
        """The seat that the table is waiting for."""
        return waiting.seat if (waiting := self.waiting) else self.turn.seat if self.turn else None

    def _holds_up(self, item: Owed) -> bool:
        if not isinstance(item, Throw):
            return True
        if not item.stands_by_itself:
            return True
        if self.turn is None or isinstance(item.purpose, Plain):
            return False
        return item.seat != self.turn.seat or self.turn.phase == "ending"  # No next step of theirs would settle it.

    # Characters

    def character(self, seat: int) -> Character:
        if seat not in self.table.characters:
            raise Refusal("That player is out of the game, and has no sheet.")
        return self.table.cards.characters[self.table.characters[seat]]

    def seat_of(self, character: str) -> int:
        for seat, living in self.table.characters.items():
            if living == character:
                return seat
        raise Refusal("That character is no longer in the game.")

    def sheet(self, seat: int) -> Sheet:
        return self.sheet_of(self.character(seat).id)

    def sheet_of(self, character: str) -> Sheet:
        """Of a character living or dead."""
        return self.scoreboard.sheets.get(character) or self.starting_sheet(character)

    def starting_sheet(self, character: str) -> Sheet:
        arrival = self.table.played.index(character)
        sheet = new_sheet(self.table.cards.characters[character], first_card=-_STARTING_CARDS * (arrival + 1))
        return replace(sheet, bonus_waiting=Rule.STARTING_BONUS in self.rules and arrival < len(self.names))

    def others(self, seat: int) -> list[int]:
        return [other for other in self.table.characters if other != seat]

    def combatant(self, seat: int) -> Combatant:
        sheet = self.sheet(seat)
        if self.in_battle_royale(seat):
            sheet = replace(sheet, cards=tuple(card for card in sheet.cards if card.id != "lycanthrope"))
        return Combatant.from_sheet(sheet, self.character(seat), self.rules)

    def in_battle_royale(self, seat: int) -> bool:
        """Forever Talisman has Lycanthrope cards ignored by the characters who fight it out on the Crown."""
        return self.table.ending == "battle-royale" and self.place(seat) == CROWN

    def abilities(self, seat: int) -> Abilities:
        card = self.character(seat)
        replaced = card.box == NEW_CHARACTERS and not card.digital  # The bot knows only the digital edition's.
        return Abilities(id=card.id) if self.sheet(seat).toad_turns or replaced else catalogue().abilities_of(card.id)

    def stat(self, seat: int, stat: StatName) -> int | None:
        """With what its cards always add."""
        standing = standing_total(self.combatant(seat), stat, self.space(seat))
        return standing.value if standing else None

    def value(self, seat: int, name: Literal["life", "fate"]) -> int | None:
        """With what a Destiny or another card raises it by."""
        if (printed := self.sheet(seat).values.of(name)) is None:
            return None
        gifts = (card.facts.gives for card in self.combatant(seat).cards)
        return printed + sum(gives.life if name == "life" else gives.fate for gives in gifts)

    def load(self, seat: int) -> Load:
        who = self.combatant(seat)
        return load_of(who.cards, who.strength, self.rules, who.abilities)

    def spell_limit(self, seat: int) -> int | None:
        """A Toad keeps as many as its character could."""
        sheet, character = self.sheet(seat), self.character(seat)
        if not catalogue().abilities_of(character.id).holds_spells:
            return 0
        craft = own_total(sheet, character, "craft") if sheet.toad_turns else self.stat(seat, "craft")
        return None if craft is None else max(0, spell_limit(craft) + (self.omen.spell_limit if self.omen else 0))

    def spendable(self, seat: int, counter: CounterName) -> int:
        """How many they can pay. Players who keep their counters on the table are trusted to have enough."""
        return _PLENTY if self.scoreboard.counters_on_table else self.sheet(seat).count(counter)

    def chargeable(self, seat: int, counter: CounterName) -> int:
        """How many the bot can take from them. It takes none from players who keep their counters on the table."""
        return 0 if self.scoreboard.counters_on_table else self.sheet(seat).count(counter)

    def surplus(self, seat: int) -> int:
        """How many Spells they must discard. That is not known while their Craft counters are on the table."""
        held = self.chargeable(seat, "spells")
        return max(0, held - limit) if held and (limit := self.spell_limit(seat)) is not None else 0

    def is_lifeless(self, seat: int) -> bool:
        sheet = self.sheet(seat)
        return bool(sheet.values.life) and not sheet.lives

    def supply_left(self) -> dict[str, int | None]:
        """Derived, so it always adds up. Negative when overdrawn, and None when it has no limit."""
        held: Counter[str] = Counter()
        for seat in self.table.characters:
            held.update(self.sheet(seat).supply_held)
        stocks = asdict(supply(self.table))
        return {kind: None if stock is None else stock - held[kind] for kind, stock in stocks.items()}

    def score(self, seat: int) -> int:
        """For timed Sudden Death: all that is held beyond what the character started with, kind by kind."""
        sheet = self.sheet(seat)
        start = replace(new_sheet(self.character(seat)), lives=sheet.values.life or 0)
        return sum(max(0, now - then) for now, then in zip(_holdings(sheet), _holdings(start), strict=True))

    def leaders(self) -> list[int]:
        scores = {seat: self.score(seat) for seat in self.table.characters}
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    def has_won(self, seat: int) -> bool:
        """By the plain rules, under which even the last one left must reach the Crown. An ending has its own."""
        first_there = next((arrival.seat for arrival in self.table.facts(CrownReached)), None)
        last_left = not self.others(seat) and self.place(seat) == CROWN and not self.table.ending
        return last_left or (Rule.SUDDEN_DEATH_CROWN in self.rules and seat == first_there)

    def has_played_out_ending(self, seat: int) -> bool:
        """One that the bot follows: its boss is dead, or else every rival. Only the card says whether that wins."""
        if self.ending is None or self.ending.id == ANY_ENDING or self.place(seat) != CROWN:
            return False
        bosses = [offer.lives for offer in self.ending.offers if offer.kind == "fight"]
        return self.scoreboard.wounds >= bosses[0] if bosses else not self.others(seat)

    def looks_over(self, seat: int) -> bool:
        return self.has_won(seat) or self.has_played_out_ending(seat) or self.omens_ran_out

    # The board

    def place(self, seat: int) -> Place | None:
        """None for an heir that has yet to come, and for a character with no fixed start until its player chooses."""
        return None if self.is_away(seat) else self.sheet(seat).figure.place or start_of(self.character(seat))

    def is_away(self, seat: int) -> bool:
        return self.turn is not None and self.sheet(seat).figure.off_the_board

    def in_reach(self, seat: int) -> list[int]:
        """Lists the other characters that something can touch."""
        return [other for other in self.others(seat) if not self.is_away(other)]

    def has_board(self, place: Place) -> bool:
        return not place.corner or place.region in self.table.in_play

    def place_named(self, key: str) -> Place:
        """One that a player has chosen freely."""
        place = Place.parse(key)
        if not self.has_board(place):
            raise Refusal("That board is not in this game.")
        return place

    def space(self, seat: int) -> Space | None:
        """Known only while turns are tracked."""
        place = self.place(seat) if self.turn else None
        return self.space_at(place) if place else None

    def space_at(self, place: Place) -> Space | None:
        """As Terrain or the ending has left it."""
        spaces = catalogue().board.spaces
        if terrain := self.pile(place.key).terrain:
            return spaces[terrain.facts.space or UNKNOWN_SPACE]
        if place.space and (taught := self.table.cards.spaces.get(place.key)):
            return place.space.model_copy(update={"name": taught.name, "draw": taught.draw, "text": taught.text})
        return self.ending if place == CROWN and self.ending else place.space

    def spaces_met(self, place: Place) -> list[Space]:
        """Everything there that has offers."""
        board = catalogue().board
        met = {space.id: space for space in [self.space_at(place)] if space}
        if place == CROWN and self.table.ending:
            met[ANY_ENDING] = board.spaces[ANY_ENDING]
        chart = [board.spaces[board.figures["harbinger"].card]] if self.harbinger_on_landing == place else []
        return [*met.values(), *chart]

    @property
    def harbinger_on_landing(self) -> Place | None:
        """His coming in the middle of a visit changes neither the deck that is drawn from nor who rolls for him."""
        visit = self.turn.visit if self.turn else None
        return visit.harbinger_was if visit and visit.drew_event else self.roamers.get("harbinger")

    def space_ids(self, seat: int) -> list[str]:
        """What the place counts as. Under Open War, Terrain leaves a start space in use its own type as well."""
        place, space = self.place(seat), self.space(seat)
        if place is None or place.space is None or space is None:
            return []
        starts = (start_of(self.character(other)) for other in self.table.characters)
        keeps_type = place == CROWN or (Rule.OPEN_WAR in self.rules and place in starts)
        return list(dict.fromkeys([space.id, *([place.space.id] if keeps_type else [])]))

    def name_of(self, place: Place) -> str:
        return f"{self.short_name_of(place)} {landmark(place)}".strip()

    def short_name_of(self, place: Place) -> str:
        """Other places may share this name, because it has no landmark or number."""
        terrain, name = self.pile(place.key).terrain, self.table.cards.spaces.get(place.key, place).name
        return f"{terrain.name} over the {name}" if terrain else name

    def pile(self, key: str) -> Pile:
        return self.scoreboard.piles.get(key, _NO_PILE)

    def pile_for(self, character: str) -> str:
        """Where its things fall."""
        place = self.sheet_of(character).figure.place or start_of(self.table.cards.characters[character])
        return place.key if self.turn and place and place.space else f"{TABLE}.{character}"

    def every_card(self) -> Iterator[Card]:
        """On a living character's sheet, a space or the table."""
        yield from (card for seat in self.table.characters for card in self.sheet(seat).cards)
        yield from (card for pile in self.scoreboard.piles.values() for card in pile.cards)

    def standing_on(self, place: Place | None, but: int | None = None) -> list[int]:
        """Nobody is known to be with a figure whose place on a corner board has not been said."""
        known = place is not None and place.space is not None
        return [seat for seat in self.table.characters if seat != but and known and self.place(seat) == place]

    def company(self, seat: int) -> list[int]:
        """The characters that can be encountered here."""
        space = self.space(seat)
        return self.standing_on(self.place(seat), but=seat) if space and space.characters_meet else []

    @property
    def roamers(self) -> dict[Roamer, Place]:
        """Those in play that are on the board."""
        figures = ((figure, catalogue().board.figures[figure].start) for figure in self.roamers_in_play)
        return {figure: place_of(start) for figure, start in figures if start} | self.scoreboard.roamers

    @property
    def roamers_in_play(self) -> list[Roamer]:
        pieces = self.table.in_play | ({"werewolf"} if self.night is not None else set())
        return [figure for figure in catalogue().board.figures if figure in pieces]

    # The whole table

    @property
    def night(self) -> bool | None:
        """None without The Blood Moon."""
        return self.scoreboard.night if "blood-moon" in self.table.owned else None

    @property
    def ending(self) -> Space | None:
        """What the face-up ending makes of the Crown."""
        board, ending = catalogue().board, self.table.ending
        return board.spaces[board.endings.get(ending, ANY_ENDING)] if ending else None

    @property
    def healing_forbidden(self) -> bool:
        return bool(self.ending and self.ending.no_healing and self.table.latest(CrownReached))

    @property
    def arrival_matters(self) -> bool:
        """Whether reaching the Crown now would end the coming of heirs, or turn an ending over."""
        return self.table.face_down or not self.table.latest(CrownReached)

    @property
    def omens(self) -> list[OmenCard]:
        """The stack that is in play, from the top."""
        stack = self.table.omen if "harbinger" in self.table.in_play else None
        cards = (card for card in catalogue().omen_cards.values() if card.set == stack)
        return sorted(cards, key=lambda card: card.number)

    @property
    def omen(self) -> OmenCard | None:
        """The one that lies face up."""
        turned = self.scoreboard.omens_turned
        return self.omens[turned - 1] if 0 < turned <= len(self.omens) else None

    @property
    def omens_ran_out(self) -> bool:
        return bool(self.omens) and self.scoreboard.omens_turned > len(self.omens)

    @property
    def shops_shut(self) -> Literal["day", "night"] | None:
        """Which of the City's are."""
        if Rule.CITY_DAY_NIGHT in self.rules:
            return "night" if self.scoreboard.night else "day"
        if Rule.CITY_ALWAYS_NIGHT in self.rules:
            return "night"
        return "day" if Rule.CITY_ALWAYS_DAY in self.rules else None

    def is_shut(self, space: Space | None) -> bool:
        return space is not None and space.shut is not None and space.shut == self.shops_shut


def _holdings(sheet: Sheet) -> tuple[int, ...]:
    followers = len(sheet.cards_of("Follower"))
    return sheet.strength, sheet.craft, sheet.lives, sheet.gold, sheet.spells, followers, len(sheet.carried) - followers
