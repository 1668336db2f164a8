"""What a space offers a visitor, and what can come of it. Figures' and endings' cards are written the same way."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Label, Sentence, Stat, StatName
from bot.catalogue.files import Id, Model

Deck = Literal["quest", "path", "destiny", "relic", "treasure", "loot", "weapon", "armour"]
Roamer = Literal["reaper", "werewolf", "harbinger"]
Belonging = Literal["follower", "object", "magic-object", "weapon", "armour", "spell"]


class Creature(Model):
    """One that is printed on a board, so it leaves no trophy."""

    name: Label
    stat: Literal["strength", "craft", "either", "dice"]  # "dice" is two dice each, with nothing added.
    value: Stat = 0
    subtype: Label | None = None


class Effect(Model):
    """The numbers are gained or lost, so lives and fate may pass their printed values."""

    label: Label | None = None  # For one of several to choose from.
    strength: int = 0
    craft: int = 0
    lives: int = 0
    fate: int = 0
    gold: int = 0
    spells: int = 0
    heal: Stat = 0  # Up to the printed value, as is the next.
    replenish: Stat = 0
    alignment: Alignment | None = None
    toad: bool = False
    miss_turns: Stat = 0
    dies: bool = False
    foe: Creature | None = None
    foes_to_face: Stat = 0  # Of the space's own, one by one.
    gain: Id | None = None  # An Adventure card.
    gain_from: Deck | None = None
    give_up: tuple[Belonging, ...] = ()
    trophies: dict[StatName, Stat] = Field(default_factory=dict)  # Points to hand in.
    random_follower_or_life: bool = False
    go_to: Id | None = None  # A space. Of several with that id, the player chooses.
    go_within: tuple[Id, ...] = ()  # Any space of these Regions.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    summons: Roamer | None = None  # To this character, who rolls on its card.
    choose: "tuple[Effect, ...]" = ()
    others: "Effect | None" = None
    weakest_others: "Effect | None" = None  # Those with the fewest lives.
    one_other: "Effect | None" = None

    def walk(self) -> "Iterator[Effect]":
        """This one, and every one inside it."""
        yield self
        for inner in (*self.choose, self.others, self.weakest_others, self.one_other):
            yield from inner.walk() if inner else ()


class Row(Model):
    low: Stat
    high: Stat
    text: Sentence
    effect: Effect = Effect()


class _Offer(Model):
    """One button or menu. A visitor takes one of a space's offers at most, unless they are `repeatable`."""

    id: Id
    label: Label
    alignments: tuple[Alignment, ...] = ()  # Empty for all.
    compulsory: bool = False
    repeatable: bool = False
    before_moving: bool = False  # At the start of the next turn, in place of on landing.
    spared_by: tuple[Id, ...] = ()  # Cards that cancel it or make it optional.
    with_boxes: tuple[Id, ...] = ()  # It needs one of these to be owned.
    without_boxes: tuple[Id, ...] = ()


class RollOffer(_Offer):
    kind: Literal["roll"]
    dice: DiceCount = 1
    minus: StatName | None = None
    rows: tuple[Row, ...]
    followers_save_lives: bool = False

    def row(self, result: int) -> Row:
        """A result beyond the table counts as its nearest end."""
        return next((row for row in self.rows if result <= row.high), self.rows[-1])

    @model_validator(mode="after")
    def _covers_the_dice(self) -> Self:
        lowest, highest = 0 if self.minus else self.dice, 6 * self.dice
        if [result for row in self.rows for result in range(row.low, row.high + 1)] != [*range(lowest, highest + 1)]:
            raise ValueError(f"its rows must run from {lowest} to {highest}, with each result once")
        return self


class DiceOffer(_Offer):
    """Plain dice, for a rule that the players apply."""

    kind: Literal["dice"]
    dice: DiceCount = 1


class ApplyOffer(_Offer):
    kind: Literal["apply"]
    effect: Effect


class ShopOffer(_Offer):
    kind: Literal["shop"]
    prices: dict[Id, Stat] = Field(default_factory=dict)
    unpriced: tuple[Id, ...] = ()  # The buyer says what the board asks.


class DeckOffer(_Offer):
    """A card is dealt at the table, and the player says which."""

    kind: Literal["deck"]
    deck: Deck


class HealOffer(_Offer):
    """Up to the Life value."""

    kind: Literal["heal"]
    price: Stat  # Of a life.
    most: Stat | None = None
    free_with: tuple[Id, ...] = ()  # With any of these cards, `free` lives cost nothing.
    free: Stat = 0


class FateOffer(_Offer):
    """Up to the Fate value."""

    kind: Literal["fate"]
    price: Stat  # Of a token.


class SellOffer(_Offer):
    kind: Literal["sell"]
    price: Stat  # Paid for an Object.


class FightOffer(_Offer):
    kind: Literal["fight"]
    foe: Creature
    value_dice: Stat = 0  # These make its value, which it keeps until the visitor leaves.
    one_by_one: bool = False  # As many as an effect's `foes_to_face`.
    psychic_under: Id | None = None  # A house rule.
    lives: Stat = 1
    evadable: bool = True
    uncounted: Label | None = None
    won: Effect = Effect()
    not_won: Effect = Effect()
    lost: Effect = Effect()  # Besides the life, and `not_won`.
    loser_ditches: bool = False  # A random Object.
    rout: Stat = 0  # A win by this much brings `routed` in place of `won`.
    routed: Effect = Effect()


class ChasmOffer(_Offer):
    kind: Literal["chasm"]


class CommandOffer(_Offer):
    kind: Literal["command-spell"]


Offer = Annotated[
    RollOffer
    | DiceOffer
    | ApplyOffer
    | ShopOffer
    | DeckOffer
    | HealOffer
    | FateOffer
    | SellOffer
    | FightOffer
    | ChasmOffer
    | CommandOffer,
    Field(discriminator="kind"),
]


def effects_of(offer: Offer) -> list[Effect]:
    outermost: list[Effect] = []
    if offer.kind == "roll":
        outermost = [row.effect for row in offer.rows]
    elif offer.kind == "apply":
        outermost = [offer.effect]
    elif offer.kind == "fight":
        outermost = [offer.won, offer.not_won, offer.lost, offer.routed]
    return [inner for effect in outermost for inner in effect.walk()]
