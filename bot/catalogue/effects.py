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
    """Adds this ending to those that the game may use. No other start card can add it."""

    ending: str


@dataclass(frozen=True)
class DrawEnding:
    """Draws a revealed or standard ending at random, and adds it to the endings that the game may use."""


# These effects happen only if the player who holds the start card says yes.
Offer = PutInPlay | TurnOnRule | PutForward | DrawEnding


@dataclass(frozen=True)
class Remove:
    endings: int
    instead: bool = False  # If true, the player may remove endings only after declining the card's other effect.


class Consequence:
    """A consequence happens because a start card was dealt, whatever the player who holds the card answers."""


@dataclass(frozen=True)
class BringsRule(Consequence):
    """Turns `rule` on if the conditions in the other fields all hold after the game's ending is decided."""

    rule: str
    owned: tuple[str, ...] = ()
    in_play: tuple[Requirement, ...] = ()
    with_card: str | None = None  # This other start card must also have been dealt, to any player.
    # This start card cancels the rule if it is dealt. If one player holds both start cards, a lobby option decides.
    cancelled_by: str | None = None


@dataclass(frozen=True)
class ShutsShops(Consequence):
    """Shuts some City shops. Of several such cards, the one that a player accepted applies, or else the first."""

    with_blood_moon: str
    without: str


@dataclass(frozen=True)
class ArrivesWithTwin(Consequence):
    """Puts the board or figure into play at once, if its box is owned and the start card `twin` is also dealt."""

    piece: Requirement
    twin: str


@dataclass(frozen=True)
class JoinsDungeonAndCity(Consequence):
    """Puts the board into play as soon as the Dungeon and the City are both in play, if the board's box is owned."""

    piece: str


@dataclass(frozen=True)
class DrawsNewCharacter(Consequence):
    """The player with this start card draws an extra character from the New Characters."""


@dataclass(frozen=True)
class RevealsTogether(Consequence):
    """All players reveal their characters at the same time, instead of in turn order."""


@dataclass(frozen=True)
class ChoosesOmen(Consequence):
    """The player with this start card chooses the Omen. If two such cards are dealt, a lobby option says which wins."""

    with_card: str | None = None


@dataclass(frozen=True)
class ChoosesEnding(Consequence):
    """The player with this start card chooses the game's ending, if other start cards have proposed several."""


@dataclass(frozen=True)
class Effects:
    may: Offer | None = None
    may_remove: Remove | None = None
    when_drawn: tuple[Consequence, ...] = ()
