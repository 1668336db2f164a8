"""A begun game in two halves: the table that everyone sees, and the cards that lie face down."""

from dataclasses import dataclass, field, replace

from bot.catalogue.cards import Character
from bot.rules.setup.facts import Fact, NewCharacterDrawn
from bot.rules.setup.table import Table


@dataclass(frozen=True)
class Queued:
    """An answer or a pick, given ahead of its turn."""

    seat: int
    key: str
    choices: tuple[str, ...]
    given_at: int | None = None  # Its place in the record, once it is reached.
    half_ticked: bool = False  # A removal's list that is no answer yet.


@dataclass(frozen=True)
class FaceDown:
    hands: tuple[tuple[str, ...], ...]  # By seat, as are the picks.
    new_character: str | None  # The top of that pool.
    revealed_order: tuple[str, ...]
    tie_order: tuple[str, ...]
    hidden_order: tuple[str, ...]
    heirs: tuple[str, ...]  # The character deck, shuffled apart so that a draw tells nothing of any hand.
    blind_picks: tuple[int, ...]
    picks: tuple[str | None, ...]
    unconfirmed: str | None = None  # The last player's pick, until they confirm it.
    queued: tuple[Queued, ...] = ()
    typed: dict[str, Character] = field(default_factory=dict)  # Filled in from the card, and not revealed.


@dataclass(frozen=True)
class Setup:
    table: Table
    face_down: FaceDown

    def after(self, *facts: Fact) -> "Setup":
        return replace(self, table=self.table.after(*facts))

    def character(self, character: str) -> Character:
        """As its holder sees it."""
        return self.face_down.typed.get(character) or self.table.cards.characters[character]

    def hand(self, seat: int) -> tuple[str, ...]:
        dealt, extra = self.face_down.hands[seat], self.face_down.new_character
        drawn = self.table.latest(NewCharacterDrawn)
        return (*dealt, extra) if extra and drawn and drawn.seat == seat else dealt
