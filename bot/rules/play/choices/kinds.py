"""Defines a class for each thing that a player can do. A button's id encodes one such choice as `verb:field:…`."""

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Generic, Literal, TypeVar, dataclass_transform

from pydantic import TypeAdapter

from bot.catalogue.adventure import AdventureCard, EnemyType
from bot.catalogue.cards import StatName
from bot.catalogue.offers import Roamer
from bot.rules.play.dice.stages import Correction
from bot.rules.play.dice.throw import Foe
from bot.rules.play.fights.encounters import Crossing
from bot.rules.play.fights.results import Spoils
from bot.rules.play.moves.routes import Via
from bot.rules.play.sheets.counters import Edit
from bot.rules.play.sheets.trading import Reward
from bot.rules.play.state import events
from bot.rules.play.state.reasons import Reasons

T = TypeVar("T")
Reach = Literal["self", "everyone", "others", "in_region"]  # Each value except "self" names a field of `Effect`.
_KINDS: dict[str, type["_Choice"]] = {}


def free(default: T) -> T:
    """Marks a field whose value the player supplies, such as a destination. Comparing two choices ignores the field."""
    return field(default=default, compare=False)


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class _Choice:
    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str) -> None:
        if verb in _KINDS:
            raise TypeError(f"Two choices have the verb '{verb}'")
        cls.verb, _KINDS[verb] = verb, dataclass(frozen=True)(cls)

    @property
    def id(self) -> str:
        return ":".join((self.verb, *map(_written, vars(self).values())))


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return "" if value in (None, ()) else str(value)


# These choices are the steps of a turn. They refer to a place by `Place.key`, and to a card by `Card.number`.


class RollToMove(_Choice, verb="roll"):
    dice: int = 1


class Go(_Choice, verb="go"):
    to: str
    via: Via


class GoInstead(_Choice, verb="instead"):
    how: events.How
    to: str


class GoAnywhere(_Choice, verb="anywhere"):
    how: Literal["other", "teleport"]
    to: str = free("")


class Cross(_Choice, verb="cross"):
    how: Crossing


class Use(_Choice, verb="use"):
    space: str
    offer: str
    detail: str = ""


class Buy(_Choice, verb="buy"):
    space: str
    offer: str
    card: str  # This is the card's catalogue id. Cards in a shop are not numbered like the cards in play.
    price: int


class Draw(_Choice, verb="draw"):
    what: Literal[StatName, "gold", "event"]
    amount: int = 0


class DrawNamed(_Choice, verb="draw-named"):
    card: AdventureCard | None = free(None)


class FightHere(_Choice, verb="fight-here"):
    stat: StatName
    card: int | None = None  # None means that all the Enemies with this stat are fought together.
    # The fields below hold the numbers typed in /talisman fight, so that they survive a "Do it anyway" prompt.
    total: int | None = free(None)
    armor: int | None = free(None)
    their_armor: int = free(0)
    weakened: int = free(0)


class ApplyByHand(_Choice, verb="by-hand"):
    """Makes one change to one or several sheets. Players use it to carry out a card that the bot does not know."""

    reach: Reach = free("everyone")
    edit: Edit | None = free(None)  # None means that the card changes no sheet.
    card_type: str = free("card")


class FinishQuest(_Choice, verb="quest"):
    card: int


class TakeExtraTurn(_Choice, verb="extra"):
    pass


class HandOn(_Choice, verb="hand-on"):
    to: int


class EndTurn(_Choice, verb="end"):
    pass


class Settle(_Choice, verb="settle"):
    """Answers the decision that the game is waiting for, such as which card to give up."""

    answer: str


class Skip(_Choice, verb="skip"):
    pass


# These choices start a roll or a fight at any time. A total or Armor Rating defaults to the one on the sheet.


class RollDice(_Choice, verb="dice"):
    count: int = free(1)


class FightFoes(_Choice, verb="fight"):
    foes: tuple[Foe, ...] = free(())
    psychic: bool = free(False)
    total: int | None = free(None)
    armor: int | None = free(None)
    their_armor: int | None = free(None)


class FaceWerewolf(_Choice, verb="werewolf"):
    total: int | None = free(None)


class Attack(_Choice, verb="attack"):
    defender: int
    psychic: bool = False
    total: int | None = free(None)
    armor: int | None = free(None)
    their_total: int | None = free(None)
    their_armor: int | None = free(None)


class OfferBribe(_Choice, verb="bribe"):
    gold: int
    card: int | None = None  # This is the Follower's card number, or None if no sheet lists the Follower.
    name: str = free("")


class CastCommandSpell(_Choice, verb="command"):
    pass


# These choices act on a roll or a fight whose result is not final yet.


class SpendFate(_Choice, verb="fate"):
    throw: int
    side: int
    die: int
    light: bool


class Proceed(_Choice, verb="proceed"):
    throw: int


class UseTactic(_Choice, verb="tactic"):
    throw: int
    tactic: str


class Evade(_Choice, verb="evade"):
    throw: int


class RollArmour(_Choice, verb="armour"):
    throw: int


class Accept(_Choice, verb="accept"):
    throw: int


class TakeSpoils(_Choice, verb="spoils"):
    throw: int
    spoils: Spoils
    card: int = 0


class SpareLife(_Choice, verb="spare"):
    throw: int
    card: int


class Correct(_Choice, verb="correct"):
    throw: int
    side: int
    correction: Correction


class NameFoe(_Choice, verb="name-foe"):
    throw: int
    kind: EnemyType


class SetAside(_Choice, verb="set-aside"):
    throw: int


# These choices change a sheet. Each stores a character's id, because a seat gets a new character after a death.


class Change(_Choice, verb="sheet"):
    character: str
    edit: Edit


class CashIn(_Choice, verb="cash-in"):
    character: str
    reward: Reward
    points: int


class Take(_Choice, verb="take"):
    character: str
    pile: str
    card: int | None = None  # This is a card's number, or 0 for the gold, or None for the whole pile.


class PartWith(_Choice, verb="part-with"):
    character: str
    card: int
    how: Literal["ditch", "discard", "give"]
    to: int | None = None


class Equip(_Choice, verb="equip"):
    character: str
    card: int


class GainTrophy(_Choice, verb="trophy"):
    character: str
    stat: StatName
    value: int


class AddCard(_Choice, verb="add-card"):
    character: str
    card: AdventureCard | None = free(None)


class SetValues(_Choice, verb="values"):
    character: str
    typed: str = free("")


class Put(_Choice, verb="put"):
    character: str
    to: str = free("")


class RecordDeath(_Choice, verb="death"):
    character: str


# These choices affect the whole game, and belong to no one player.


class Switch(_Choice, verb="switch"):
    what: events.Switch
    on: bool


class NextOmen(_Choice, verb="omen"):
    pass


class PutRoamer(_Choice, verb="put-roamer"):
    figure: Roamer
    to: str = free("")


class Clear(_Choice, verb="clear"):
    pile: str
    card: int  # This is the number of the card to remove, or 0 to remove the pile's gold.


class Shift(_Choice, verb="shift"):
    pile: str
    card: int
    to: str = free("")


class DrawSpell(_Choice, verb="draw-spell"):
    pass


class Cast(_Choice, verb="cast"):
    spell: str
    target: int | None = None


class PassSpell(_Choice, verb="pass-spell"):
    spell: str
    how: Literal["discard", "give", "show"]
    to: int | None = None


class ShowHand(_Choice, verb="show-hand"):
    to: int


class TakeSpell(_Choice, verb="take-spell"):
    victim: int


# The bot asks the player for a space if one of these choices has an empty `to` field.
Placing = GoAnywhere | Put | PutRoamer | Shift
MoveChoice = RollToMove | Go | GoInstead | GoAnywhere | Cross
VisitChoice = Use | Buy | Draw | DrawNamed | FightHere | ApplyByHand | FinishQuest
TurnChoice = MoveChoice | VisitChoice | TakeExtraTurn | HandOn | EndTurn | Settle | Skip
DiceChoice = RollDice | FightFoes | FaceWerewolf | Attack | OfferBribe | CastCommandSpell
BeforeOrAfter = Proceed | UseTactic | Evade | RollArmour | Accept | TakeSpoils | SpareLife
ThrowChoice = SpendFate | BeforeOrAfter | Correct | NameFoe | SetAside
CardChoice = Take | PartWith | Equip | GainTrophy | AddCard
SheetChoice = Change | CashIn | CardChoice | SetValues | Put | RecordDeath
TableChoice = Switch | NextOmen | PutRoamer | Clear | Shift
SpellChoice = DrawSpell | Cast | PassSpell | ShowHand | TakeSpell
Choice = TurnChoice | DiceChoice | ThrowChoice | SheetChoice | TableChoice | SpellChoice

C = TypeVar("C", bound=Choice, covariant=True)


@dataclass(frozen=True)
class Listed(Generic[C]):
    choice: C
    seats: tuple[int, ...] = ()  # Only these seats may take the choice. If the tuple is empty, any player may.
    warning: Reasons = ()  # A rule forbids the choice, but a card may allow it, so the player is asked to confirm.
    refusal: str = ""  # If this is set, the choice is not allowed, and this text tells the player why.
    expected: bool = False  # If this is true, the choice gets a button even when it has a warning.

    @property
    def is_prominent(self) -> bool:
        return not self.refusal and (self.expected or not self.warning)


def read_choice(text: str) -> Choice:
    """Parses a button's id, ignoring any checksum after "@". Raises ValueError if the id is not a valid choice."""
    verb, *values = text.partition("@")[0].split(":")
    if verb not in _KINDS:
        raise ValueError(verb)
    given = zip(fields(_KINDS[verb]), values, strict=False)
    choice: Choice = _reader(verb).validate_python({one.name: value for one, value in given if value})
    return choice


@cache
def _reader(verb: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[verb])
