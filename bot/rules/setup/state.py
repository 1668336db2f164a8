"""A game that has begun has two parts: the table, which everyone sees, and the cards that lie face down."""

from dataclasses import dataclass, field, replace

from bot.catalogue.cards import Character
from bot.rules.setup.facts import Fact, NewCharacterDrawn
from bot.rules.setup.table import Table


@dataclass(frozen=True)
class Queued:
    """Holds an answer or a character pick that a player saved before their turn."""

    seat: int
    key: str
    choices: tuple[str, ...]
    given_at: int | None = None  # Once the answer has been used, this is its position in the table's record.
    half_ticked: bool = False  # The player has ticked the wrong number of endings, so this is not an answer yet.


@dataclass(frozen=True)
class FaceDown:
    hands: tuple[tuple[str, ...], ...]  # The hands and the picks are in seat order.
    new_character: str | None  # This is the top card of the New Character pool.
    revealed_order: tuple[str, ...]
    tie_order: tuple[str, ...]
    hidden_order: tuple[str, ...]
    heirs: tuple[str, ...]  # Replacement characters have their own shuffle, so a draw gives no hand away.
    blind_picks: tuple[int, ...]
    picks: tuple[str | None, ...]
    unconfirmed: str | None = None  # The last player's pick waits here until they confirm it.
    queued: tuple[Queued, ...] = ()
    typed: dict[str, Character] = field(default_factory=dict)  # These were typed in, and are still secret.


@dataclass(frozen=True)
class Setup:
    table: Table
    face_down: FaceDown

    def after(self, *facts: Fact) -> "Setup":
        return replace(self, table=self.table.after(*facts))

    def character(self, character: str) -> Character:
        """Returns the character with whatever its holder has typed in from the card."""
        return self.face_down.typed.get(character) or self.table.cards.characters[character]

    def hand(self, seat: int) -> tuple[str, ...]:
        dealt, extra = self.face_down.hands[seat], self.face_down.new_character
        drawn = self.table.latest(NewCharacterDrawn)
        return (*dealt, extra) if extra and drawn and drawn.seat == seat else dealt
