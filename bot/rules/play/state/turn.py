"""Defines what is stored about the current turn."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves.places import Place
from bot.rules.play.moves.routes import Move

# The "ending" phase comes after End turn is pressed. It lasts until the Grim Reaper and the Werewolf have moved.
Phase = Literal["starting", "choosing", "arrived", "ending"]


@dataclass(frozen=True)
class Visit:
    # `met` says what the character has encountered since landing. "enough" means that the character skips the space,
    # as after attacking a rival. "over" means that a lost fight or a card has ended the turn.
    met: Literal["nothing", "space", "enough", "over"] = "nothing"
    taken: tuple[tuple[str, str], ...] = ()  # Each pair is (key of a space or card, id of the action that was used).
    to_draw: int | None = 0  # This counts the cards left to draw. It is None if the bot does not know how many.
    fought: tuple[int, ...] = ()  # These are the card numbers of the Enemies that have been fought or paid off.
    crossing: Move | None = None  # This move is on hold until the character gets past the Sentinel or the Portal.
    dropped: tuple[int, ...] = ()  # A bribe made a rival ditch these cards. The briber may pick them up.
    drawn: tuple[int, ...] = ()  # These cards were drawn this turn. The bot picks them up for the player if it can.
    drew_event: bool = False
    drew_unknown: bool = False  # This is true if the player drew any card that the bot does not know.
    unknown_events: int = 0  # This counts the drawn Events that the bot does not know how to apply.
    by_hand: tuple[int, ...] = ()  # These are the encounter numbers of the cards that the player applied by hand.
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
    casters: tuple[int, ...] = ()  # These seats have cast a Spell during this turn, although it is not their turn.
    acted_for: bool = False  # This is true if the host has pressed a button for the player in this turn.
    ditched: tuple[int, ...] = ()  # These cards were ditched in this turn, so they cannot be picked up again yet.

    @property
    def meets_space(self) -> bool:
        return self.phase == "arrived" and self.visit.met in ("nothing", "space")

    @property
    def may_draw(self) -> bool:
        unfinished = self.visit.met == "over" and bool(self.visit.to_draw)
        return unfinished or (self.meets_space and self.visit.to_draw != 0)
