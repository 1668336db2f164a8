"""Describes what a space or a card offers a visitor, and the effects that an offer can have."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Label, Sentence, Stat, StatName
from bot.catalogue.files import BoxId, CardId, Id, Model, SingleSpaceId, naming

Deck = Literal["quest", "path", "destiny", "relic", "treasure", "loot", "weapon", "armour"]
Roamer = Literal["reaper", "werewolf", "harbinger"]
Belonging = Literal["follower", "object", "magic-object", "weapon", "armour", "spell", "trophy", "excess"]
# Strength and Craft include what cards always add. "lives-lost" and "fate-lost" count down from the character's values.
Measure = Literal[
    "strength", "craft", "gold", "fate", "light", "dark", "spells", "trophies", "lives-lost", "fate-lost", "spell-room"
]


class Condition(Model):
    """A character meets a condition only by meeting every field that is given."""

    alignments: tuple[Alignment, ...] = ()
    at_least: dict[Measure, Stat] = Field(default_factory=dict)
    below: dict[Measure, Stat] = Field(default_factory=dict)
    lacks: CardId | None = None


class Creature(Model):
    """A creature is printed on a board or named in a card's text. It is not an Enemy card, so it leaves no trophy."""

    name: Label
    stat: Literal["strength", "craft", "either", "dice"]  # With "dice", each side rolls two dice and adds nothing.
    value: Stat = 0
    plus: tuple[Measure, ...] = ()  # These numbers from the character's sheet are added to the creature's value.
    subtype: Label | None = None


class Effect(Model):
    """Says what happens to a character. A negative number is a loss. Gained lives and fate may pass their values."""

    label: Label | None = None  # This is the button's label when the effect is one of several to choose from.
    only: Condition | None = None  # A character who fails this condition gets only the `otherwise` effect.
    otherwise: "Effect | None" = None
    strength: int = 0
    craft: int = 0
    lives: int = 0
    fate: int = 0
    gold: int = 0
    spells: int = 0
    spells_to_pick_from: Stat = 0  # These are drawn past the limit, and the character then discards the surplus.
    heal: Stat = 0  # Healing stops at the Life value, and replenishing stops at the Fate value.
    replenish: Stat = 0
    fill: Literal["fate", "spells"] | None = None  # The character gets as much fate, or as many Spells, as it may hold.
    discard_spells: bool = False
    gold_to: SingleSpaceId | None = None  # All of the character's gold is left on this space.
    alignment: Alignment | None = None
    toad: bool = False
    ends_toad: bool = False
    to_last_life: bool = False
    miss_turns: Stat = 0
    dies: bool = False
    foe: Creature | None = None
    foes_to_face: Stat = 0  # The character must fight this many of the space's creatures, one by one.
    gain: CardId | None = None
    gain_from: Deck | None = None
    shop: dict[CardId, Stat] = Field(default_factory=dict)  # The character is asked what to buy, at these prices.
    give_up: tuple[Belonging, ...] = ()
    trophies: dict[StatName, Stat] = Field(default_factory=dict)  # The character hands in trophies worth this much.
    random_follower_or_life: bool = False
    robs: bool = False  # The character takes one Object, or all the gold, from another character.
    takes: tuple[int, int] | None = None  # A robbery names the victim's seat, and a card's number or 0 for the gold.
    go_to: Annotated[Id, naming("space on a board")] | None = None  # If several spaces match, the player chooses.
    go_within: tuple[Annotated[Id, naming("Region or board")], ...] = ()  # The player chooses any space in these.
    teleport: bool = False  # The player chooses any space in the Region that the character is in.
    card_to: SingleSpaceId | None = None  # The card that has this effect moves to this space.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    summons: Roamer | None = None  # This figure comes to the character, who rolls on the figure's card.
    choose: "tuple[Effect, ...]" = ()
    everyone: "Effect | None" = None  # Both `everyone` and `in_region` include the character who caused the effect.
    in_region: "Effect | None" = None
    others: "Effect | None" = None
    weakest_others: "Effect | None" = None  # This applies to the other characters who have the fewest lives.
    one_other: "Effect | None" = None

    def walk(self) -> "Iterator[Effect]":
        """Yields this effect and every effect that is nested in it."""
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
    """An offer is one button or menu, which is shown to a visitor who meets its condition.

    A visitor takes at most one of the offers of a space or a card, unless they are `repeatable`.
    """

    id: Id
    label: Label
    compulsory: bool = False
    repeatable: bool = False
    before_moving: bool = False  # The offer is made at the start of the character's next turn, and not on landing.
    when_drawn: bool = False  # A card makes this offer once, and makes its others only afterwards.
    spared_by: tuple[CardId, ...] = ()  # A visitor who holds one of these cards may decline a compulsory offer.
    under: Id | None = None  # The offer is made only while this optional rule is on.
    with_boxes: tuple[BoxId, ...] = ()  # The offer is made only if the table owns one of these boxes.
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
    """Rolls dice for a rule that the players apply themselves."""

    kind: Literal["dice"]
    dice: DiceCount = 1


class ApplyOffer(_Offer):
    kind: Literal["apply"]
    effect: Effect


class ShopOffer(_Offer):
    kind: Literal["shop"]
    prices: dict[CardId, Stat] = Field(default_factory=dict)
    unpriced: tuple[CardId, ...] = ()  # The bot does not know the price of these, so the buyer reads it off the board.


class DeckOffer(_Offer):
    """A card is dealt at the table, and the player says which."""

    kind: Literal["deck"]
    deck: Deck


class RefillOffer(_Offer):
    """Sells lives or fate at `price` each, up to the character's Life or Fate value."""

    kind: Literal["heal", "fate"]
    price: Stat
    most: Stat | None = None
    free_with: tuple[CardId, ...] = ()  # A visitor who holds one of these cards gets the first `free` for nothing.
    free: Stat = 0


class SellOffer(_Offer):
    kind: Literal["sell"]
    price: Stat  # The visitor gets this much gold for each Object.


class FightOffer(_Offer):
    kind: Literal["fight"]
    foe: Creature
    value_dice: Stat = 0  # This many dice set the foe's value, which then stays until the visitor leaves.
    one_by_one: bool = False  # The foe is fought as many times as an earlier effect's `foes_to_face` says.
    psychic_under: Id | None = None  # The fight is a psychic combat while this house rule is on.
    lives: Stat = 1
    evadable: bool = True
    uncounted: Label | None = None
    won: Effect = Effect()
    not_won: Effect = Effect()
    lost: Effect = Effect()  # A loser suffers this as well as `not_won` and the usual lost life.
    loser_ditches: bool = False  # A character who loses the fight ditches a random Object.
    rout: Stat = 0  # A win by at least this much brings `routed` instead of `won`.
    routed: Effect = Effect()


class BuiltInOffer(_Offer):
    """The rules have their own code for each of these kinds, so the offer needs no more fields."""

    kind: Literal["chasm", "command-spell"]


Offer = Annotated[
    RollOffer | DiceOffer | ApplyOffer | ShopOffer | DeckOffer | RefillOffer | SellOffer | FightOffer | BuiltInOffer,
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
