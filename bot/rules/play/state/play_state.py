"""Answers questions about a game in play. PlayState holds no secrets, so the code that writes messages may use it."""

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
from bot.rules.play.sheets.sheet import Counter, Sheet, new_sheet, own_total, spell_limit
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.scoreboard import TABLE, Scoreboard
from bot.rules.play.state.turn import Turn
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached
from bot.rules.setup.in_force import rules_in_force, supply
from bot.rules.setup.table import Table

_PLENTY = 99
_STARTING_CARDS = 60  # Starting cards are identified by negative numbers. Each character gets this many numbers.


@dataclass
class PlayState:
    table: Table
    scoreboard: Scoreboard
    names: Sequence[str]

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
        """Counts the game's turns so far, including missed turns. The count decides when a lasting Event expires."""
        turn, order = self.turn, self.table.turn_order
        return turn.round * len(order) + order.index(turn.seat) if turn else 0

    @property
    def throws(self) -> list[Throw]:
        move = [self.turn.move] if self.turn and self.turn.move else []
        return [*move, *(item for item in self.scoreboard.owed if isinstance(item, Throw))]

    @property
    def waiting(self) -> Owed | None:
        return next((item for item in self.scoreboard.owed if self._holds_up(item)), None)

    @property
    def open_roll(self) -> Throw | None:
        """Returns the current player's roll if fate can still change it. The player's next action makes it final."""
        own = (item for item in self.scoreboard.owed if isinstance(item, Throw) and self.turn_of(item.seat))
        return None if self.waiting else next(own, None)

    @property
    def asked(self) -> int | None:
        return waiting.seat if (waiting := self.waiting) else self.turn.seat if self.turn else None

    def _holds_up(self, item: Owed) -> bool:
        if not isinstance(item, Throw) or not item.stands_by_itself:
            return True
        if self.turn is None or isinstance(item.purpose, Plain):
            return False
        # A roll normally becomes final when its player next acts. If it is not that player's turn, or the turn is
        # ending, the game must wait for the roll, because the player has no next action.
        return item.seat != self.turn.seat or self.turn.phase == "ending"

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
        return self.table.ending == "battle-royale" and self.place(seat) == CROWN

    def abilities(self, seat: int) -> Abilities:
        card = self.character(seat)
        # The bot knows a New Character's abilities only from the digital edition, so any other version gets none.
        replaced = card.box == NEW_CHARACTERS and not card.digital
        return Abilities(id=card.id) if self.sheet(seat).toad_turns or replaced else catalogue().abilities_of(card.id)

    def stat(self, seat: int, stat: StatName) -> int | None:
        standing = standing_total(self.combatant(seat), stat, self.space(seat))
        return standing.value if standing else None

    def value(self, seat: int, name: Literal["life", "fate"]) -> int | None:
        if (printed := self.sheet(seat).values.of(name)) is None:
            return None
        gifts = (card.facts.gives for card in self.combatant(seat).cards)
        return printed + sum(gives.life if name == "life" else gives.fate for gives in gifts)

    def load(self, seat: int) -> Load:
        who = self.combatant(seat)
        return load_of(who.cards, who.strength, self.rules, who.abilities)

    def spell_limit(self, seat: int) -> int | None:
        """Returns how many Spells the character may hold, or None if its Craft is unknown. A Toad keeps its limit."""
        sheet, character = self.sheet(seat), self.character(seat)
        if not catalogue().abilities_of(character.id).holds_spells:
            return 0
        craft = own_total(sheet, character, "craft") if sheet.toad_turns else self.stat(seat, "craft")
        more = sum(card.facts.gives.spell_limit for card in sheet.cards) + (self.omen.spell_limit if self.omen else 0)
        return None if craft is None else max(0, spell_limit(craft) + more)

    def spendable(self, seat: int, counter: Counter) -> int:
        """Returns how much the player can pay. Players who use physical counters are trusted to have enough."""
        return _PLENTY if self.scoreboard.counters_on_table else self.sheet(seat).count(counter)

    def chargeable(self, seat: int, counter: Counter) -> int:
        return 0 if self.scoreboard.counters_on_table else self.sheet(seat).count(counter)

    def surplus(self, seat: int) -> int:
        """Counts the Spells over the character's limit. Returns 0 if players track Craft with physical counters."""
        held = self.chargeable(seat, "spells")
        return max(0, held - limit) if held and (limit := self.spell_limit(seat)) is not None else 0

    def is_lifeless(self, seat: int) -> bool:
        sheet = self.sheet(seat)
        return bool(sheet.values.life) and not sheet.lives

    def supply_left(self) -> dict[str, int | None]:
        """Counts the unused counters of each kind. None means unlimited, and a negative count means a shortage."""
        held = [self.sheet(seat).supply_held for seat in self.table.characters]
        stocks = asdict(supply(self.table))
        return {kind: None if n is None else n - sum(one[kind] for one in held) for kind, n in stocks.items()}

    def score(self, seat: int) -> int:
        """In timed Sudden Death, a character scores a point for each counter or card that it has gained."""
        sheet = self.sheet(seat)
        start = replace(new_sheet(self.character(seat)), lives=sheet.values.life or 0)
        return sum(max(0, now - then) for now, then in zip(_holdings(sheet), _holdings(start), strict=True))

    def leaders(self) -> list[int]:
        scores = {seat: self.score(seat) for seat in self.table.characters}
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    def has_won(self, seat: int) -> bool:
        """Detects only two ways to win: being the last survivor and on the Crown, or arriving first in Sudden Death."""
        first_there = next((arrival.seat for arrival in self.table.facts(CrownReached)), None)
        last_left = not self.others(seat) and self.place(seat) == CROWN and not self.table.ending
        return last_left or (Rule.SUDDEN_DEATH_CROWN in self.rules and seat == first_there)

    def has_played_out_ending(self, seat: int) -> bool:
        if self.ending is None or self.ending.id == ANY_ENDING or self.place(seat) != CROWN:
            return False
        bosses = [offer.lives for offer in self.ending.offers if offer.kind == "fight"]
        return self.scoreboard.wounds >= bosses[0] if bosses else not self.others(seat)

    def looks_over(self, seat: int) -> bool:
        return self.has_won(seat) or self.has_played_out_ending(seat) or self.omens_ran_out

    def place(self, seat: int) -> Place | None:
        """Returns None if the character is not on the board yet, as when it has just replaced a dead character."""
        return None if self.is_away(seat) else self.sheet(seat).figure.place or start_of(self.character(seat))

    def is_away(self, seat: int) -> bool:
        return self.turn is not None and self.sheet(seat).figure.off_the_board

    def in_reach(self, seat: int) -> list[int]:
        return [other for other in self.others(seat) if not self.is_away(other)]

    def has_board(self, place: Place) -> bool:
        return not place.corner or place.region in self.table.in_play

    def place_named(self, key: str) -> Place:
        place = Place.parse(key)
        if not self.has_board(place):
            raise Refusal("That board is not in this game.")
        return place

    def space(self, seat: int) -> Space | None:
        """Returns None if the bot is not tracking turns, because it then does not know where characters are."""
        place = self.place(seat) if self.turn else None
        return self.space_at(place) if place else None

    def space_at(self, place: Place) -> Space | None:
        """Returns the space as it is now. A Terrain card, an ending card or the players' own text can replace it."""
        spaces = catalogue().board.spaces
        if terrain := self.pile(place.key).terrain:
            return spaces[terrain.facts.space or UNKNOWN_SPACE]
        if place.space and (taught := self.table.cards.spaces.get(place.key)):
            return place.space.model_copy(update={"name": taught.name, "draw": taught.draw, "text": taught.text})
        return self.ending if place == CROWN and self.ending else place.space

    def spaces_met(self, place: Place) -> list[Space]:
        board = catalogue().board
        met = {space.id: space for space in [self.space_at(place)] if space}
        if place == CROWN and self.table.ending:
            met[ANY_ENDING] = board.spaces[ANY_ENDING]
        chart = [board.spaces[board.figures["harbinger"].card]] if self.harbinger_on_landing == place else []
        return [*met.values(), *chart]

    @property
    def harbinger_on_landing(self) -> Place | None:
        """Returns where the Harbinger stood when the current character landed, even if an Event has moved him since."""
        visit = self.turn.visit if self.turn else None
        return visit.harbinger_was if visit and visit.drew_event else self.roamers.get("harbinger")

    def space_ids(self, seat: int) -> list[str]:
        place, space = self.place(seat), self.space(seat)
        if place is None or place.space is None or space is None:
            return []
        starts = (start_of(self.character(other)) for other in self.table.characters)
        # A card that covers a space normally replaces the space's id. In these two cases, the original id counts too.
        keeps_type = place == CROWN or (Rule.OPEN_WAR in self.rules and place in starts)
        return list(dict.fromkeys([space.id, *([place.space.id] if keeps_type else [])]))

    def name_of(self, place: Place) -> str:
        return f"{self.short_name_of(place)} {landmark(place)}".strip()

    def short_name_of(self, place: Place) -> str:
        terrain, name = self.pile(place.key).terrain, self.table.cards.spaces.get(place.key, place).name
        return f"{terrain.name} over the {name}" if terrain else name

    def pile(self, key: str) -> Pile:
        return self.scoreboard.piles.get(key) or Pile()

    def pile_for(self, character: str) -> str:
        place = self.sheet_of(character).figure.place or start_of(self.table.cards.characters[character])
        return place.key if self.turn and place and place.space else f"{TABLE}.{character}"

    def every_card(self) -> Iterator[Card]:
        yield from (card for seat in self.table.characters for card in self.sheet(seat).cards)
        yield from (card for pile in self.scoreboard.piles.values() for card in pile.cards)

    def card(self, number: int) -> Card:
        return next(card for card in self.every_card() if card.number == number)

    def standing_on(self, place: Place | None, but: int | None = None) -> list[int]:
        known = place is not None and place.space is not None
        return [seat for seat in self.table.characters if seat != but and known and self.place(seat) == place]

    def company(self, seat: int) -> list[int]:
        space = self.space(seat)
        return self.standing_on(self.place(seat), but=seat) if space and space.characters_meet else []

    @property
    def roamers(self) -> dict[Roamer, Place]:
        figures = ((figure, catalogue().board.figures[figure].start) for figure in self.roamers_in_play)
        return {figure: place_of(start) for figure, start in figures if start} | self.scoreboard.roamers

    @property
    def roamers_in_play(self) -> list[Roamer]:
        pieces = self.table.in_play | ({"werewolf"} if self.night is not None else set())
        return [figure for figure in catalogue().board.figures if figure in pieces]

    @property
    def night(self) -> bool | None:
        return self.scoreboard.night if "blood-moon" in self.table.owned else None

    @property
    def ending(self) -> Space | None:
        board, ending = catalogue().board, self.table.ending
        return board.spaces[board.endings.get(ending, ANY_ENDING)] if ending else None

    @property
    def healing_forbidden(self) -> bool:
        return bool(self.ending and self.ending.no_healing and self.table.latest(CrownReached))

    @property
    def arrival_matters(self) -> bool:
        """Returns True if reaching the Crown now would reveal a hidden ending or make all later deaths final."""
        return self.table.face_down or not self.table.latest(CrownReached)

    @property
    def omens(self) -> list[OmenCard]:
        stack = self.table.omen if "harbinger" in self.table.in_play else None
        cards = (card for card in catalogue().omen_cards.values() if card.set == stack)
        return sorted(cards, key=lambda card: card.number)

    @property
    def omen(self) -> OmenCard | None:
        turned = self.scoreboard.omens_turned
        return self.omens[turned - 1] if 0 < turned <= len(self.omens) else None

    @property
    def omens_ran_out(self) -> bool:
        return bool(self.omens) and self.scoreboard.omens_turned > len(self.omens)

    def is_shut(self, space: Space | None) -> bool:
        if space is None:
            return False
        if Rule.CITY_DAY_NIGHT in self.rules:
            return space.shut == ("night" if self.scoreboard.night else "day")
        if Rule.CITY_ALWAYS_NIGHT in self.rules:
            return space.shut == "night"
        return Rule.CITY_ALWAYS_DAY in self.rules and space.shut == "day"


def _holdings(sheet: Sheet) -> tuple[int, ...]:
    followers = len(sheet.cards_of("Follower"))
    return sheet.strength, sheet.craft, sheet.lives, sheet.gold, sheet.spells, followers, len(sheet.carried) - followers
