"""What a space or a card offers a visitor, and what can come of it."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Label, Sentence, Stat, StatName
from bot.catalogue.files import BoxId, CardId, Id, Model, SingleSpaceId, naming

Deck = Literal["quest", "path", "destiny", "relic", "treasure", "loot", "weapon", "armour"]
Roamer = Literal["reaper", "werewolf", "harbinger"]
Belonging = Literal["follower", "object", "magic-object", "weapon", "armour", "spell", "trophy", "excess"]
# Strength and Craft include what cards always add. What is "lost" is how far it is below its value.
Measure = Literal[
    "strength", "craft", "gold", "fate", "light", "dark", "spells", "trophies", "lives-lost", "fate-lost", "spell-room"
]


class Condition(Model):
    """A character must meet every part that is given."""

    alignments: tuple[Alignment, ...] = ()
    at_least: dict[Measure, Stat] = Field(default_factory=dict)
    below: dict[Measure, Stat] = Field(default_factory=dict)
    lacks: CardId | None = None


class Creature(Model):
    """One that is printed on a board or named by a card, so it leaves no trophy."""

    name: Label
    stat: Literal["strength", "craft", "either", "dice"]  # "dice" is two dice each, with nothing added.
    value: Stat = 0
    plus: tuple[Measure, ...] = ()  # Each of these of the character's is added to its value.
    subtype: Label | None = None


class Effect(Model):
    """The numbers are gained or lost, so lives and fate may pass their printed values."""

    label: Label | None = None  # For one of several to choose from.
    only: Condition | None = None  # A character who does not meet it gets `otherwise` in place of the rest.
    otherwise: "Effect | None" = None
    strength: int = 0
    craft: int = 0
    lives: int = 0
    fate: int = 0
    gold: int = 0
    spells: int = 0
    spells_to_pick_from: Stat = 0  # These are drawn past the limit, and the character then discards the surplus.
    heal: Stat = 0  # Up to the printed value, as is the next.
    replenish: Stat = 0
    fill: Literal["fate", "spells"] | None = None  # Up to the Fate value, or to the limit on Spells.
    discard_spells: bool = False
    gold_to: SingleSpaceId | None = None  # All of the character's gold is left on this space.
    alignment: Alignment | None = None
    toad: bool = False
    ends_toad: bool = False
    to_last_life: bool = False
    miss_turns: Stat = 0
    dies: bool = False
    foe: Creature | None = None
    foes_to_face: Stat = 0  # Of the space's own, one by one.
    gain: CardId | None = None
    gain_from: Deck | None = None
    shop: dict[CardId, Stat] = Field(default_factory=dict)  # The character is asked what to buy, at these prices.
    give_up: tuple[Belonging, ...] = ()
    trophies: dict[StatName, Stat] = Field(default_factory=dict)  # Points to hand in.
    random_follower_or_life: bool = False
    robs: bool = False  # The character picks an Object, or all the gold, of any other.
    takes: tuple[int, int] | None = None  # One such pick: the victim's seat, and a card's number or 0 for the gold.
    go_to: Annotated[Id, naming("space on a board")] | None = None  # Of several with that id, the player chooses.
    go_within: tuple[Annotated[Id, naming("Region or board")], ...] = ()  # Any space of these Regions.
    teleport: bool = False  # To any space of the Region that the character is in.
    card_to: SingleSpaceId | None = None  # The card that has this effect moves to this space.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    summons: Roamer | None = None  # To this character, who rolls on its card.
    choose: "tuple[Effect, ...]" = ()
    everyone: "Effect | None" = None  # This character is included, as it is in the next.
    in_region: "Effect | None" = None
    others: "Effect | None" = None
    weakest_others: "Effect | None" = None  # Those with the fewest lives.
    one_other: "Effect | None" = None

    def walk(self) -> "Iterator[Effect]":
        """This one, and every one inside it."""
        yield self
        reaching = (self.everyone, self.in_region, self.others, self.weakest_others, self.one_other)
        for inner in (self.otherwise, *self.choose, *reaching):
            yield from inner.walk() if inner else ()

    @model_validator(mode="after")
    def _is_all_used(self) -> Self:
        if self.otherwise and not self.only:
            raise ValueError("otherwise needs only")
        if sum(map(bool, (self.go_to, self.go_within, self.teleport))) > 1:
            raise ValueError("only one of go_to, go_within and teleport can apply")
        return self


class Row(Model):
    low: Stat
    high: Stat
    text: Sentence
    effect: Effect = Effect()


class _Offer(Condition):
    """One button or menu, for a visitor who meets its condition.

    A visitor takes at most one of the offers of a space or a card, unless they are `repeatable`.
    """

    id: Id
    label: Label
    compulsory: bool = False
    repeatable: bool = False
    before_moving: bool = False  # At the start of the next turn, in place of on landing.
    when_drawn: bool = False  # A card makes this offer once, and makes its others only afterwards.
    spared_by: tuple[CardId, ...] = ()  # Cards that cancel it or make it optional.
    under: Id | None = None  # It is made only while this optional rule is on.
    with_boxes: tuple[BoxId, ...] = ()  # It needs one of these to be owned.
    without_boxes: tuple[BoxId, ...] = ()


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
    prices: dict[CardId, Stat] = Field(default_factory=dict)
    unpriced: tuple[CardId, ...] = ()  # The buyer says what the board asks.


class DeckOffer(_Offer):
    """A card is dealt at the table, and the player says which."""

    kind: Literal["deck"]
    deck: Deck


class HealOffer(_Offer):
    """Up to the Life value."""

    kind: Literal["heal"]
    price: Stat  # Of a life.
    most: Stat | None = None
    free_with: tuple[CardId, ...] = ()  # With any of these cards, `free` lives cost nothing.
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


def _with_distinct_ids(offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    if len({offer.id for offer in offers}) < len(offers):
        raise ValueError("an id is used twice")
    return offers


Offers = Annotated[tuple[Offer, ...], AfterValidator(_with_distinct_ids)]


def effects_of(offer: Offer) -> list[Effect]:
    outermost: list[Effect] = []
    if offer.kind == "roll":
        outermost = [row.effect for row in offer.rows]
    elif offer.kind == "apply":
        outermost = [offer.effect]
    elif offer.kind == "fight":
        outermost = [offer.won, offer.not_won, offer.lost, offer.routed]
    return [inner for effect in outermost for inner in effect.walk()]
