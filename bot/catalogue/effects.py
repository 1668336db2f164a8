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
    """Adds the named ending card to the candidates for the game's ending. That card is never drawn at random."""

    ending: str


@dataclass(frozen=True)
class DrawEnding:
    """Adds a candidate for the game's ending, drawn at random from the ending cards that can be played face up."""


# An offer is an optional effect of a card that is dealt in setup. The card's holder decides whether to use it.
Offer = PutInPlay | TurnOnRule | PutForward | DrawEnding


@dataclass(frozen=True)
class Remove:
    endings: int
    instead: bool = False  # If true, the player may remove endings or use the card's other effect, but not both.


class Consequence:
    """A consequence is an automatic effect of a start card (a card dealt in setup). The player cannot decline it."""


@dataclass(frozen=True)
class BringsRule(Consequence):
    """Turns on a rule if all the conditions below are met. The bot checks them after the game's ending is chosen."""

    rule: str
    owned: tuple[str, ...] = ()
    in_play: tuple[Requirement, ...] = ()
    with_card: str | None = None  # If set, the rule applies only if some player was dealt the card with this id.
    # The rule is cancelled if a player was dealt the card with this id. If the same player also holds the card that
    # brings the rule, the option `both_fae_in_one_hand` decides whether the rule is cancelled.
    cancelled_by: str | None = None


@dataclass(frozen=True)
class ShutsShops(Consequence):
    """Turns on one of two rules that shut City shops, depending on whether the players own the Blood Moon box."""

    with_blood_moon: str
    without: str


@dataclass(frozen=True)
class ArrivesWithTwin(Consequence):
    """Puts a board or figure into play, if the players own it and some player was dealt the card named in `twin`."""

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
    """The holder chooses the Omen. If two cards have this effect, the option `omen_chooser` says which card counts."""

    with_card: str | None = None


@dataclass(frozen=True)
class ChoosesEnding(Consequence):
    """The player who is dealt this card in setup chooses the game's ending, if there are several candidates."""


@dataclass(frozen=True)
class Effects:
    may: Offer | None = None
    may_remove: Remove | None = None
    when_drawn: tuple[Consequence, ...] = ()
