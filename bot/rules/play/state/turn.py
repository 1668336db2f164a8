"""The turn that is being taken."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.rules.play.board.routes import Move
from bot.rules.play.dice.throw import Throw

# "ending" is after End turn, while the Grim Reaper and the Werewolf are moved.
Phase = Literal["starting", "choosing", "arrived", "ending"]


@dataclass(frozen=True)
class Visit:
    """What has been done where the figure stands. A character encounters either the space or another character."""

    met: Literal["nothing", "space", "enough"] = "nothing"  # "enough" after a character, and in a retreat.
    taken: tuple[tuple[str, str], ...] = ()  # Each offer with its space.
    to_draw: int | None = 0  # None where the space's text is not known.
    fought: tuple[int, ...] = ()  # Enemies, by their cards' numbers.
    crossing: Move | None = None  # The move that the Sentinel or the Portal stands in the way of.

    def after_drawing(self) -> "Visit":
        return replace(self, met="space", to_draw=self.to_draw and self.to_draw - 1)


@dataclass(frozen=True)
class Turn:
    seat: int
    character: str
    round: int
    number: int = 1
    phase: Phase = "starting"
    move: Throw | None = None  # The roll to move, while choosing where to go.
    roll: int = 0  # What that came to.
    natural_one: bool = False
    visit: Visit = Visit()
    as_toad: bool = False  # It counts as one of a Toad's three.
    extra_turns: int = 0
    casters: tuple[int, ...] = ()  # The other seats that have cast a Spell in it.
    acted_for: bool = False

    @property
    def meets_space(self) -> bool:
        return self.phase == "arrived" and self.visit.met != "enough"

    @property
    def may_draw(self) -> bool:
        return self.meets_space and self.visit.to_draw != 0
