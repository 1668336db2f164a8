"""`Table` holds everything about a game's setup that all of the players may see.

`Table.record` stores the outcome of each step, so the current state is read from it without running the rules again.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeVar

from bot.catalogue.cards import Cards, Character, Ending
from bot.catalogue.start_cards import START_CARDS
from bot.rules.blanks import blanks
from bot.rules.setup.facts import (
    Answered,
    Arrived,
    CrownReached,
    Dealt,
    Died,
    EndingSettled,
    Fact,
    Left,
    OmenChosen,
    Passed,
    PickDropped,
    Picked,
    Removed,
    Revealed,
)
from bot.rules.setup.options import Options

F = TypeVar("F")

VOID = "horrible-black-void"


@dataclass(frozen=True)
class Question:
    seat: int
    kind: Literal["include", "remove", "omen", "ending"]
    subject: str  # This is what the question is about: "omen", "ending" or a card's id.
    choices: tuple[str, ...] = ()
    count: int = 1

    @property
    def key(self) -> str:
        """The key is unique within a game, because each question is asked only once unless its answer is undone."""
        return f"{self.subject}.{self.kind}"


@dataclass(frozen=True)
class Table:
    cards: Cards
    owned: tuple[str, ...]
    options: Options
    turn_order: tuple[int, ...]
    start_cards: tuple[tuple[str, ...], ...]  # The setup deals these face up, one hand for each seat.
    endings: tuple[str, ...]  # This lists every ending that is owned and not banned, even if this game cannot use it.
    record: tuple[Fact, ...] = ()
    question: Question | None = None
    # The bot lacks some cards' details, so players type them in. This maps a card's id to the names of those fields.
    typed: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def after(self, *facts: Fact) -> "Table":
        return replace(self, record=(*self.record, *facts), question=None)

    def open_fields(self, card: Character | Ending) -> tuple[str, ...]:
        """Returns the fields that a player may type in from the card, or type again to correct a mistake."""
        return self.typed.get(card.id) or blanks(self.cards.endings.get(card.id) or self.cards.characters[card.id])

    def filled_in(self, card: Character | Ending) -> "Table":
        deck = "endings" if isinstance(card, Ending) else "characters"
        cards = self.cards.model_copy(update={deck: getattr(self.cards, deck) | {card.id: card}})
        return replace(self, cards=cards, typed=self.typed | {card.id: self.open_fields(card)})

    def facts(self, kind: type[F]) -> list[F]:
        return [fact for fact in self.record if isinstance(fact, kind)]

    def latest(self, kind: type[F]) -> F | None:
        return next((fact for fact in reversed(self.record) if isinstance(fact, kind)), None)

    @cached_property
    def holders(self) -> dict[str, int]:
        """Maps each card dealt in the setup to its holder's seat, in the order in which the players decide on them."""
        return {card: seat for seat in self.turn_order for card in self.start_cards[seat]}

    def cards_that(self, effect: type[F]) -> list[tuple[str, F]]:
        """A bot update may change a card's effects. To learn what a card did in this game, read `self.record`."""
        effects = ((card, does) for card in self.holders for does in START_CARDS[card].when_drawn)
        return [(card, does) for card, does in effects if isinstance(does, effect)]

    @property
    def undecided(self) -> list[str]:
        decided = {fact.card for fact in self.record if isinstance(fact, Answered | Passed | Removed)}
        return [card for card in self.holders if card not in decided]

    @cached_property
    def accepted(self) -> dict[str, Answered]:
        return {answer.card: answer for answer in self.facts(Answered) if answer.yes}

    @cached_property
    def in_play(self) -> frozenset[str]:
        chosen = {answer.piece for answer in self.accepted.values() if answer.piece}
        return frozenset(chosen | {arrival.what for arrival in self.facts(Arrived)})

    @property
    def rules_turned_on(self) -> tuple[str, ...]:
        return tuple(answer.rule for answer in self.accepted.values() if answer.rule)

    @property
    def set_aside(self) -> tuple[str, ...]:
        return self.facts(Dealt)[0].set_aside

    @cached_property
    def removed(self) -> tuple[str, ...]:
        return tuple(ending for removal in self.facts(Removed) for ending in removal.endings)

    @cached_property
    def candidates(self) -> dict[str, int]:
        """Maps each ending that was proposed in the setup, and not removed since, to the seat that proposed it."""
        offered = {answer.candidate: answer.seat for answer in self.accepted.values() if answer.candidate}
        return {ending: seat for ending, seat in offered.items() if ending not in self.removed}

    @property
    def omen(self) -> str | None:
        chosen = self.latest(OmenChosen)
        return chosen.omen if chosen else None

    @property
    def settled(self) -> EndingSettled | None:
        return self.latest(EndingSettled)

    @cached_property
    def ending(self) -> str | None:
        """Returns the game's ending, or None if the ending is undecided or hidden, or if the game has none."""
        arrival = self.latest(CrownReached)
        if arrival and arrival.turned_over not in (None, VOID):
            return arrival.turned_over
        return self.settled.ending if self.settled else None

    @property
    def face_down(self) -> bool:
        return self.settled is not None and self.settled.how == "hidden" and self.ending is None

    @property
    def picking(self) -> bool:
        return self.question is None and self.revealed is None

    @property
    def yet_to_pick(self) -> tuple[int, ...]:
        latest = {fact.seat: fact for fact in self.record if isinstance(fact, Picked | PickDropped)}
        return tuple(seat for seat in self.turn_order if not isinstance(latest.get(seat), Picked))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return (self.question.seat,) if self.question else self.yet_to_pick

    @cached_property
    def revealed(self) -> Revealed | None:
        return self.latest(Revealed)

    @cached_property
    def characters(self) -> dict[int, str]:
        """Maps each seat to its living character, in turn order. It is empty until the characters are revealed."""
        if not self.revealed:
            return {}
        current: dict[int, str | None] = {seat: self.revealed.characters[seat] for seat in self.turn_order}
        current |= {death.seat: death.heir for death in self.facts(Died)}
        current |= {leaver.seat: None for leaver in self.facts(Left)}
        return {seat: character for seat, character in current.items() if character}

    def seat_that_had(self, character: str) -> int | None:
        seats = {death.character: death.seat for death in self.facts(Died)}
        return (seats | {living: seat for seat, living in self.characters.items()}).get(character)

    @property
    def played(self) -> tuple[str, ...]:
        heirs = [death.heir for death in self.facts(Died) if death.heir]
        return (*self.revealed.characters, *heirs) if self.revealed else ()
