"""Defines the events that are logged during play. Every event is public, and is stored under its `kind`.

In an event, `by` says who pressed the button, as an index into the game's list of people. It is None if a player
pressed the button for their own seat.
"""

from dataclasses import field
from typing import Literal

from bot.catalogue.cards import Alignment
from bot.catalogue.offers import Roamer
from bot.rules.play.cards.card import Trophy
from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import Counter
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.reasons import Reasons
from bot.rules.tagged import Tagged

Change = Literal[Alignment, "toad", "toad-turn", "toad-over", "values", "misses", "misses-less", "quest", "quest-over"]
Switch = Literal["turns", "spells", "night", "counters-on-table"]
Why = Literal["in-order", "extra", "handed-on", "resumed"]
# These house rules come from the Forever Talisman variant. The bot gives reminders of them, but does not apply them.
OtherRule = Literal[
    "no-interrupting",
    "feral-hunger",
    "valkyrie-resurrect",
    "lycanthropes-battle-royale",
    "passing-cards",
    "missed-turns",
    "total-law",
]


class Switched(Tagged, kind="switched"):
    by: int
    what: Switch
    on: bool


class TurnBegan(Tagged, kind="turn"):
    seat: int
    character: str
    round: int
    why: Why = "in-order"


class TurnMissed(Tagged, kind="turn-missed"):
    seat: int


class ExtraTurn(Tagged, kind="extra-turn"):
    seat: int


How = Literal["move", "stay", "raft", "teleport", "other", "sent", "put"]


class Moved(Tagged, kind="moved"):
    seat: int
    to: Place
    how: How
    throw: Throw | None = None
    by: int | None = None
    name: str = ""  # The place's name is stored, because Terrain can change it later.


class Thrown(Tagged, kind="thrown"):
    throw: Throw


class Attacked(Tagged, kind="attacked"):
    seat: int
    defender: int


class RoamerMoved(Tagged, kind="roamer-moved"):
    seat: int | None  # The seat is None if someone only corrected the figure's position.
    figure: Roamer
    name: str  # This is the name of the space that the figure reached, or "" if the space is unknown.
    roll: int = 0


Handling = Literal["drew", "laid", "ditched", "left", "took", "equipped", "removed", "moved", "ended"]


class CardsMoved(Tagged, kind="cards-moved"):
    seat: int | None
    how: Handling
    cards: tuple[str, ...]
    gold: int = 0
    where: str = ""  # This is the name of a board space. It is empty for cards that are not on a space.
    by: int | None = None


class BossWounded(Tagged, kind="boss-wounded"):
    name: str
    lives: int


class OmenTurned(Tagged, kind="omen-turned"):
    by: int
    turned: int  # This many Omens have been turned over, including this one.


class Recalled(Tagged, kind="recalled"):
    rule: OtherRule


class Hinted(Tagged, kind="hinted"):
    character: str  # The log reminds this character's player to use a special ability.
    after: Literal["gain", "card"] = "gain"  # The character gained a counter, or was affected by a rival's card.


class Skipped(Tagged, kind="skipped"):
    owed: Owed
    by: int | None = None


class OfferApplied(Tagged, kind="offer-applied"):
    """Records which space or card caused a gain or loss that needed no roll. The log shows it as the reason."""

    source: str
    offer: str


Stage = Literal["character", "sentinel", "portal", "draw"]


class LeftUndone(Tagged, kind="left-undone"):
    seat: int
    enemies: tuple[str, ...]
    offers: tuple[str, ...]  # A space or card offered these actions, but the player skipped them.
    cards: tuple[str, ...] = ()  # The character should have taken these cards, but did not.
    stages: tuple[Stage, ...] = ()


class Overruled(Tagged, kind="overruled"):
    by: int
    reasons: Reasons


class Revived(Tagged, kind="revived"):
    seat: int
    cards_missing: int
    gold_missing: int


class SheetChanged(Tagged, kind="sheet"):
    seat: int
    by: int | None
    counters: dict[Counter, tuple[int, int]] = field(default_factory=dict)  # Each pair is the old and the new count.
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    trophies_gained: tuple[Trophy, ...] = ()
    trophies_lost: tuple[Trophy, ...] = ()
    changes: tuple[Change, ...] = ()


class NotApplied(Tagged, kind="not-applied"):
    seat: int
    reasons: Reasons


class SpellMoved(Tagged, kind="spell"):
    seat: int
    how: Literal["cast", "discarded", "drew", "gave", "took", "showed"]
    spell: str | None = None  # This is None if the Spell's name must stay secret.
    other: int | None = None  # This is the seat that the Spell was aimed at, given to or taken from.


Undone = Literal[
    "spell",
    "omen",
    "attack",
    "move",
    "cards",
    "result",
    "skip",
    "sheet",
    "roll",
    "bribe",
    "quest",
    "draw",
    "spell-draw",
    "cast",
]


class TakenBack(Tagged, kind="taken-back"):
    by: int
    events: tuple[int, int]  # This is (index of the first undone log entry, number of undone entries).
    dice: bool
    ended_turn: bool
    spell_stays: bool = False
    what: Undone | None = None
    faces: tuple[int, ...] = ()  # These are the numbers that the undone dice showed.


PlayEvent = (
    Switched
    | TurnBegan
    | TurnMissed
    | ExtraTurn
    | Moved
    | Thrown
    | Attacked
    | RoamerMoved
    | CardsMoved
    | BossWounded
    | OmenTurned
    | Recalled
    | Hinted
    | Skipped
    | OfferApplied
    | LeftUndone
    | Overruled
    | Revived
    | SheetChanged
    | NotApplied
    | SpellMoved
    | TakenBack
)
