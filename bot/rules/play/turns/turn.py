"""The turn that is being taken."""

from dataclasses import dataclass

from bot.rules.play.dice.throws import Throw
from bot.rules.play.turns.movement import Move


@dataclass(frozen=True)
class Turn:
    seat: int
    character: str
    round: int
    number: int = 1
    step: int = 1  # Grows with every change, undo included. A button names the step that it was offered at.
    night: bool = False  # When it began.
    began_lifeless: bool = False  # Its character's death had yet to be recorded.
    as_toad: bool = False  # It counts as one of a Toad's three.
    moved: bool = False
    roll: int = 0  # For movement.
    natural_one: bool = False
    crossing: Move | None = None  # The move that the Sentinel or the Portal stands in the way of.
    visited: str | None = None  # The space's offer that was taken.
    fought: bool = False
    space_closed: bool = False  # Nothing more comes of the space, as in a retreat.
    owes_follower: bool = False
    throw: Throw | None = None  # The roll that has yet to stand.
    extra_turns: int = 0
    acted_for: bool = False
    undone_at: int | None = None  # The number of the last press that took another back.

    @property
    def move_throw(self) -> Throw | None:
        """The roll to move, until it is used."""
        return self.throw if self.throw and self.throw.kind == "move" else None
