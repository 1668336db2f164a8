"""These are the effects that a start card can have. `bot.catalogue.start_cards` gives each card its effects."""

from dataclasses import dataclass

from bot.catalogue.cards import Requirement


@dataclass(frozen=True)
class PutInPlay:
    piece: Requirement


@dataclass(frozen=True)
class TurnOnRule:
    rule: str


@dataclass(frozen=True)
class PutForward:
    """Makes this ending a candidate. The ending is set aside at the deal, so nothing else can bring it in."""

    ending: str


@dataclass(frozen=True)
class DrawEnding:
    """Draws a revealed or standard ending at random, and makes it a candidate."""


# An offer happens only if the card's holder says yes.
Offer = PutInPlay | TurnOnRule | PutForward | DrawEnding


@dataclass(frozen=True)
class Remove:
    endings: int
    instead: bool = False  # The holder may remove endings only if they said no to the card's offer.


class Consequence:
    """A consequence happens because the card was dealt, whatever its holder answers."""


@dataclass(frozen=True)
class BringsRule(Consequence):
    """The rule is in force if all of these conditions hold once the ending is settled."""

    rule: str
    owned: tuple[str, ...] = ()
    in_play: tuple[Requirement, ...] = ()
    with_card: str | None = None  # Some player must have been dealt this card too.
    cancelled_by: str | None = None  # This card cancels the rule. If one player holds both, a ruling decides.


@dataclass(frozen=True)
class ShutsShops(Consequence):
    """Shuts some City shops. If several cards do this, the one whose holder said yes counts, or else the first."""

    with_blood_moon: str
    without: str


@dataclass(frozen=True)
class ArrivesWithTwin(Consequence):
    """The piece is in play from the deal, if it is owned and the twin card is drawn too."""

    piece: Requirement
    twin: str


@dataclass(frozen=True)
class JoinsDungeonAndCity(Consequence):
    """If the piece is owned, it comes into play as soon as the Dungeon and the City are both in play."""

    piece: str


@dataclass(frozen=True)
class DrawsNewCharacter(Consequence):
    """The holder draws one more character, from the New Character pool."""


@dataclass(frozen=True)
class RevealsTogether(Consequence):
    """The characters are revealed all at once."""


@dataclass(frozen=True)
class ChoosesOmen(Consequence):
    """The holder chooses the Omen. If two cards have this effect, a ruling decides between them."""

    with_card: str | None = None


@dataclass(frozen=True)
class ChoosesEnding(Consequence):
    """The holder chooses among several candidates."""


@dataclass(frozen=True)
class Effects:
    may: Offer | None = None
    may_remove: Remove | None = None
    when_drawn: tuple[Consequence, ...] = ()
