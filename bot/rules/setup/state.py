"""A game's setup has two parts: `Table` holds what everyone can see, and `FaceDown` holds the secrets."""

from dataclasses import dataclass, field, replace

from bot.catalogue.cards import Character
from bot.rules.setup.facts import Fact, NewCharacterDrawn
from bot.rules.setup.table import Table


@dataclass(frozen=True)
class Queued:
    seat: int
    key: str
    choices: tuple[str, ...]
    given_at: int | None = None  # Once this saved answer has been used, this is its index in `Table.record`.
    half_ticked: bool = False  # This is true if the player has selected the wrong number of endings to remove.


@dataclass(frozen=True)
class FaceDown:
    hands: tuple[tuple[str, ...], ...]  # The hands and the picks are in seat order.
    new_character: str | None  # Whoever holds the New Character card may draw this extra character.
    revealed_order: tuple[str, ...]
    tie_order: tuple[str, ...]
    hidden_order: tuple[str, ...]
    heirs: tuple[str, ...]  # These replace dead characters. Their order reveals nothing about the secret hands.
    blind_picks: tuple[int, ...]
    picks: tuple[str | None, ...]
    unconfirmed: str | None = None  # The last pick waits here until confirmed, because it reveals every character.
    queued: tuple[Queued, ...] = ()
    # This holds the details that players typed in for characters that are still secret.
    typed: dict[str, Character] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    table: Table
    face_down: FaceDown

    def after(self, *facts: Fact) -> "Setup":
        return replace(self, table=self.table.after(*facts))

    def character(self, character: str) -> Character:
        return self.face_down.typed.get(character) or self.table.cards.characters[character]

    def hand(self, seat: int) -> tuple[str, ...]:
        dealt, extra = self.face_down.hands[seat], self.face_down.new_character
        drawn = self.table.latest(NewCharacterDrawn)
        return (*dealt, extra) if extra and drawn and drawn.seat == seat else dealt
