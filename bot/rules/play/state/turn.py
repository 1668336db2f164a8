"""Defines what is stored about the current turn."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves.places import Place
from bot.rules.play.moves.routes import Move

# A turn is "ending" after End turn is pressed, while the Grim Reaper and the Werewolf are moved.
Phase = Literal["starting", "choosing", "arrived", "ending"]


@dataclass(frozen=True)
class Visit:
    # "enough" means that the character will not encounter the space. "over" means that a loss or a card ended the turn.
    met: Literal["nothing", "space", "enough", "over"] = "nothing"
    taken: tuple[tuple[str, str], ...] = ()  # Each pair is the key of a space or card, and the id of an action used.
    to_draw: int | None = 0  # This many cards are still to be drawn. It is None if the space's text is unknown.
    fought: tuple[int, ...] = ()  # These are the card numbers of the Enemies that have been fought.
    crossing: Move | None = None  # The Sentinel or the Portal of Power is blocking this move.
    dropped: tuple[int, ...] = ()  # The owner of a bribed Porter ditched these cards, and the briber may take them.
    drawn: tuple[int, ...] = ()  # These drawn cards lie on the space, and are taken once nothing stands before them.
    drew_event: bool = False
    drew_unknown: bool = False  # The bot does not know a drawn card, so the players apply it by hand.
    harbinger_was: Place | None = None  # The Harbinger stood here before a drawn Event moved him.


@dataclass(frozen=True)
class Turn:
    seat: int
    character: str
    round: int
    number: int = 1
    phase: Phase = "starting"
    move: Throw | None = None  # This holds the movement roll until the player has chosen where to go.
    roll: int = 0  # This is the total of the movement roll.
    natural_one: bool = False
    visit: Visit = Visit()
    as_toad: bool = False  # If this is true, the turn counts as one of the character's three turns as a Toad.
    extra_turns: int = 0
    casters: tuple[int, ...] = ()  # These other seats have cast a Spell during this turn.
    acted_for: bool = False  # The host has pressed a button for the player in this turn.
    ditched: tuple[int, ...] = ()  # Cards ditched in this turn cannot be taken back. These are their numbers.

    @property
    def meets_space(self) -> bool:
        return self.phase == "arrived" and self.visit.met in ("nothing", "space")

    @property
    def may_draw(self) -> bool:
        unfinished = self.visit.met == "over" and bool(self.visit.to_draw)
        return unfinished or (self.meets_space and self.visit.to_draw != 0)
