"""The kinds of thing that a start card can do. `bot.catalogue.start_cards` says which card does which."""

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
    """Makes a candidate of an ending that is set aside, so that nothing else can bring it in."""

    ending: str


@dataclass(frozen=True)
class DrawEnding:
    """Makes a candidate of a revealed or standard ending, drawn at random."""


# What the holder is asked, yes or no.
Offer = PutInPlay | TurnOnRule | PutForward | DrawEnding


@dataclass(frozen=True)
class Remove:
    endings: int
    instead: bool = False  # Only for a holder who did not take the card's offer.


@dataclass(frozen=True)
class BringsRule:
    """The rule is in force if all of these hold once the ending is settled."""

    rule: str
    owned: tuple[str, ...] = ()
    in_play: tuple[Requirement, ...] = ()
    with_card: str | None = None  # Drawn too, by anyone.
    cancelled_by: str | None = None  # A card that cancels it from another hand. For one hand there is a ruling.


@dataclass(frozen=True)
class ShutsShops:
    """With the City in play. Of several such cards, the one whose holder said yes counts, or else the first."""

    with_blood_moon: str
    without: str


@dataclass(frozen=True)
class ArrivesWithTwin:
    """The piece is in play from the deal, if it is owned and the twin card is drawn too."""

    piece: Requirement
    twin: str


@dataclass(frozen=True)
class JoinsDungeonAndCity:
    """The piece comes into play, if it is owned, as soon as both of those boards are."""

    piece: str


@dataclass(frozen=True)
class DrawsNewCharacter:
    """The holder draws one more character, from the New Character pool."""


@dataclass(frozen=True)
class RevealsTogether:
    """The characters are revealed all at once."""


@dataclass(frozen=True)
class ChoosesOmen:
    """Between two such cards there is a ruling."""

    with_card: str | None = None


@dataclass(frozen=True)
class ChoosesEnding:
    """The holder chooses among several candidates."""


# What follows from a card being drawn, whatever its holder answers.
Consequence = (
    BringsRule
    | ShutsShops
    | ArrivesWithTwin
    | JoinsDungeonAndCity
    | DrawsNewCharacter
    | RevealsTogether
    | ChoosesOmen
    | ChoosesEnding
)


@dataclass(frozen=True)
class Effects:
    may: Offer | None = None
    may_remove: Remove | None = None
    when_drawn: tuple[Consequence, ...] = ()
