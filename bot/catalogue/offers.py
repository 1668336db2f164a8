"""Describes offers and their effects. An offer is an action that a character can take at a space or a card."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Label, Sentence, Stat, StatName
from bot.catalogue.files import BoxId, CardId, Id, Model, SingleSpaceId, naming

Deck = Literal["quest", "path", "destiny", "relic", "treasure", "loot", "weapon", "armour"]
Roamer = Literal["reaper", "werewolf", "harbinger"]
Belonging = Literal["follower", "object", "magic-object", "weapon", "armour", "spell", "trophy", "excess"]
# A measure is a number read from a character's sheet. "strength" and "craft" include permanent bonuses from cards.
# "lives-lost" and "fate-lost" count how far the character is below its Life value or Fate value.
Measure = Literal[
    "strength", "craft", "gold", "fate", "light", "dark", "spells", "trophies", "lives-lost", "fate-lost", "spell-room"
]


class Condition(Model):
    alignments: tuple[Alignment, ...] = ()
    at_least: dict[Measure, Stat] = Field(default_factory=dict)
    below: dict[Measure, Stat] = Field(default_factory=dict)
    lacks: CardId | None = None


class Creature(Model):
    """Describes an opponent that is named on a board or in a card's text. Unlike an Enemy card, it gives no trophy."""

    name: Label
    stat: Literal["strength", "craft", "either", "dice"]  # In a "dice" fight, each side just rolls two dice.
    value: Stat = 0
    plus: tuple[Measure, ...] = ()  # The creature's value is increased by these stats of the character who fights it.
    subtype: Label | None = None


class Effect(Model):
    """Describes what happens to a character. Negative numbers are losses. Gains are not capped at starting values."""

    label: Label | None = None  # This is the button's label when the effect is one of several to choose from.
    only: Condition | None = None  # A character who fails this condition gets only the `otherwise` effect.
    otherwise: "Effect | None" = None
    strength: int = 0
    craft: int = 0
    lives: int = 0
    fate: int = 0
    gold: int = 0
    spells: int = 0
    spells_to_pick_from: Stat = 0  # The character draws this many Spells, then discards down to the Spell limit.
    heal: Stat = 0  # The character regains this many lives, up to its Life value.
    replenish: Stat = 0
    fill: Literal["fate", "spells"] | None = None
    discard_spells: bool = False
    gold_to: SingleSpaceId | None = None  # The character loses all its gold, which is put on this space.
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
    shop: dict[CardId, Stat] = Field(default_factory=dict)
    give_up: tuple[Belonging, ...] = ()
    trophies: dict[StatName, Stat] = Field(default_factory=dict)  # The character gives up trophies worth this much.
    random_follower_or_life: bool = False
    robs: bool = False  # If true, the character takes one Object, or all the gold, from another character.
    # This describes a theft as (victim's seat, card number). A card number of 0 means that the victim's gold is stolen.
    takes: tuple[int, int] | None = None
    # The character moves to this space. If several spaces have this id, the player chooses one.
    go_to: Annotated[Id, naming("space on a board")] | None = None
    go_within: tuple[Annotated[Id, naming("Region or board")], ...] = ()
    teleport: bool = False  # If true, the character moves to a space of the player's choice in the same Region.
    card_to: SingleSpaceId | None = None  # The card that caused the effect is moved to the space with this id.
    next_move: Literal["teleport", "temple"] | None = None
    enslaved: bool = False
    summons: Roamer | None = None  # This figure (such as the Reaper) moves to the character, who must encounter it.
    choose: "tuple[Effect, ...]" = ()
    everyone: "Effect | None" = None  # Both `everyone` and `in_region` include the character who caused the effect.
    in_region: "Effect | None" = None
    others: "Effect | None" = None
    weakest_others: "Effect | None" = None  # Among the other characters, this affects those with the fewest lives.
    one_other: "Effect | None" = None

    def walk(self) -> "Iterator[Effect]":
        yield self
        reaching = (self.everyone, self.in_region, self.others, self.weakest_others, self.one_other)
        for inner in (self.otherwise, *self.choose, *reaching):
            yield from inner.walk() if inner else ()

    @model_validator(mode="after")
    def _is_all_used(self) -> Self:
        if self.otherwise and not self.only:
            raise ValueError("`otherwise` needs a condition in `only`")
        if sum(map(bool, (self.go_to, self.go_within, self.teleport))) > 1:
            raise ValueError("only one of go_to, go_within and teleport can apply")
        return self


class Row(Model):
    low: Stat
    high: Stat
    text: Sentence
    effect: Effect = Effect()


class _Offer(Condition):
    """An offer is an action at a space or a card. Its button or menu appears only if the character qualifies.

    A character takes at most one offer for each space or card, unless the offers are `repeatable`.
    """

    id: Id
    label: Label
    compulsory: bool = False
    repeatable: bool = False
    before_moving: bool = False  # If true, the action is offered at the start of the next turn, and not on landing.
    when_drawn: bool = False  # If true, the action is offered only when the card is drawn, and not on later visits.
    spared_by: tuple[CardId, ...] = ()  # A visitor who holds one of these cards may decline a compulsory offer.
    under: Id | None = None  # The offer is made only while this optional rule is on.
    with_boxes: tuple[BoxId, ...] = ()
    without_boxes: tuple[BoxId, ...] = ()


class RollOffer(_Offer):
    kind: Literal["roll"]
    dice: DiceCount = 1
    minus: StatName | None = None
    rows: tuple[Row, ...]
    followers_save_lives: bool = False

    def row(self, result: int) -> Row:
        """A result that is too low or too high for the chart uses the first or the last row."""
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
    unpriced: tuple[CardId, ...] = ()  # The bot does not know these cards' prices. The buyer reads them off the board.


class DeckOffer(_Offer):
    """The player draws a real card from this deck, and tells the bot which card it is."""

    kind: Literal["deck"]
    deck: Deck


class RefillOffer(_Offer):
    kind: Literal["heal", "fate"]
    price: Stat
    most: Stat | None = None
    free_with: tuple[CardId, ...] = ()  # A visitor with one of these cards gets `free` lives or fate at no cost.
    free: Stat = 0


class SellOffer(_Offer):
    kind: Literal["sell"]
    price: Stat  # The visitor gets this much gold for each Object.


class FightOffer(_Offer):
    kind: Literal["fight"]
    foe: Creature
    # This many dice are rolled to set the foe's Strength or Craft. They are not rerolled until the character leaves.
    value_dice: Stat = 0
    one_by_one: bool = False  # If true, the character fights several foes in turn. `Effect.foes_to_face` says how many.
    psychic_under: Id | None = None  # The fight is a psychic combat while this house rule is on.
    lives: Stat = 1
    evadable: bool = True
    uncounted: Label | None = None
    won: Effect = Effect()
    not_won: Effect = Effect()
    lost: Effect = Effect()  # On a defeat, this effect applies in addition to `not_won` and the usual loss of life.
    loser_ditches: bool = False
    rout: Stat = 0  # If the character wins by at least this much, the `routed` effect replaces the `won` effect.
    routed: Effect = Effect()


class BuiltInOffer(_Offer):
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
