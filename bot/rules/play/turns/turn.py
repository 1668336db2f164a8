"""The turn that is being taken."""

from dataclasses import dataclass

from bot.rules.play.dice.throws import Throw
from bot.rules.play.turns.movement import Move


@dataclass(frozen=True)
class Turn:
    seat: int
    round: int
    number: int
    step: int  # Grows with every change, undo included. A button names the step that it was offered at.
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
