"""The turn that is being taken."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves.places import Place
from bot.rules.play.moves.routes import Move

# "ending" is after End turn, while the Grim Reaper and the Werewolf are moved.
Phase = Literal["starting", "choosing", "arrived", "ending"]


@dataclass(frozen=True)
class Visit:
    """What has been done where the figure stands. `procedures/visits.py` works out what is left."""

    # It is "enough" when the space is not encountered, and "over" once a loss or a card has ended the turn.
    met: Literal["nothing", "space", "enough", "over"] = "nothing"
    taken: tuple[tuple[str, str], ...] = ()  # Each is the key of a Source and the id of its offer.
    to_draw: int | None = 0  # It is None where the space's text is not known.
    fought: tuple[int, ...] = ()  # These are the numbers of the Enemies' cards.
    crossing: Move | None = None  # This is the move that the Sentinel or the Portal stands in the way of.
    dropped: tuple[int, ...] = ()  # A briber may take these cards, which the Porter's owner has had to ditch.
    drew_event: bool = False
    drew_unknown: bool = False  # The players must carry out that card themselves.
    harbinger_was: Place | None = None  # He stood here before that Event brought him.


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
    ditched: tuple[int, ...] = ()  # These cards, by number, cannot be taken back in this turn.

    @property
    def meets_space(self) -> bool:
        return self.phase == "arrived" and self.visit.met in ("nothing", "space")

    @property
    def may_draw(self) -> bool:
        unfinished = self.visit.met == "over" and bool(self.visit.to_draw)
        return unfinished or (self.meets_space and self.visit.to_draw != 0)

    @property
    def needs_reading_out(self) -> bool:
        """Says whether a card is still to be drawn, or the figure has just landed on a space whose text is unknown."""
        return self.may_draw and (self.visit.to_draw is not None or self.visit.met == "nothing")
