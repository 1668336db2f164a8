"""Defines the effects of start cards. These cards are dealt in setup, and decide the boards, rules and ending."""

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
    """Adds `ending` to the candidates from which the game's ending is chosen. No other card can add that ending."""

    ending: str


@dataclass(frozen=True)
class DrawEnding:
    """Draws a random ending that can be played face up, and makes it a candidate for the game's ending."""


# These effects are optional. The player who is dealt the card in setup decides whether to use its effect.
Offer = PutInPlay | TurnOnRule | PutForward | DrawEnding


@dataclass(frozen=True)
class Remove:
    endings: int
    instead: bool = False  # If true, the player must choose between removing endings and the card's other effect.


class Consequence:
    """A consequence is an automatic effect of a start card (a card dealt in setup). The player cannot decline it."""


@dataclass(frozen=True)
class BringsRule(Consequence):
    """Turns `rule` on if the conditions in the other fields are met. They are checked once the ending is chosen."""

    rule: str
    owned: tuple[str, ...] = ()
    in_play: tuple[Requirement, ...] = ()
    with_card: str | None = None  # If set, the rule applies only if some player was dealt the card with this id.
    # The rule is cancelled if the card with this id was dealt too. If both cards went to the same player, a lobby
    # option decides whether the rule is cancelled.
    cancelled_by: str | None = None


@dataclass(frozen=True)
class ShutsShops(Consequence):
    """Turns on a rule that shuts some City shops. Which rule it is depends on whether the players own Blood Moon."""

    with_blood_moon: str
    without: str


@dataclass(frozen=True)
class ArrivesWithTwin(Consequence):
    """Puts `piece` (a board or figure) into play, if the players own its box and someone was dealt the card `twin`."""

    piece: Requirement
    twin: str


@dataclass(frozen=True)
class JoinsDungeonAndCity(Consequence):
    """Puts the board `piece` into play once the Dungeon and the City are both in play. The players must own its box."""

    piece: str


@dataclass(frozen=True)
class DrawsNewCharacter(Consequence):
    """The player who is dealt this card in setup draws an extra character, from the deck called New Characters."""


@dataclass(frozen=True)
class RevealsTogether(Consequence):
    """All players reveal their characters at the same time, instead of in turn order."""


@dataclass(frozen=True)
class ChoosesOmen(Consequence):
    """The player dealt this card chooses the Omen. If two such cards are dealt, a lobby option says which counts."""

    with_card: str | None = None


@dataclass(frozen=True)
class ChoosesEnding(Consequence):
    """The player who is dealt this card in setup chooses the game's ending, if there are several candidates."""


@dataclass(frozen=True)
class Effects:
    may: Offer | None = None
    may_remove: Remove | None = None
    when_drawn: tuple[Consequence, ...] = ()
