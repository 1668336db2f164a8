"""The cards that come up in play, in `data/cards/`. A server describes one that is missing in the same terms."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, ValidationInfo, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Face, Label, Sentence, Stat
from bot.catalogue.files import BoxId, Id, Model, Record, SpaceId, naming
from bot.catalogue.offers import Deck, Effect, Offers

Slot = Literal["helmet", "ring", "weapon", "armor", "shield"]
EnemyType = Literal["Animal", "Monster", "Dragon", "Spirit", "Cultist", "Elemental"]
CardType = Literal[
    "Enemy",
    "Object",
    "Magic Object",
    "Follower",
    "Event",
    "Stranger",
    "Place",
    "Token",
    "Terrain",
    "Quest",
    "Path",
    "Destiny",
    "Other",  # Kept on a sheet, where it takes no room.
]
Trait = Literal[
    "talisman",  # It opens the Valley of Fire.
    "compulsory",  # Whoever meets it must take it.
    "no-spells",
    "one-space",  # Its holder moves one space a turn. On the table, everyone does.
    "lost-at-the-river",
    "lost-as-a-toad",
    "raft",
    "builds-raft",
]
_KEPT_ON_A_SHEET = ("Object", "Magic Object", "Follower", "Path", "Destiny", "Other")
# The rules read each of these fields only on these types of card.
_FIELDS_BY_TYPE = {
    ("Event", "Enemy", "Stranger", "Place", "Path"): ("offers",),
    ("Enemy", "Stranger", "Place"): ("uses",),
    ("Event",): ("rounds",),
    ("Path",): ("meeting",),
    ("Quest",): ("cost",),
    ("Terrain",): ("space",),
    _KEPT_ON_A_SHEET: ("gives", "bonuses", "in_battle", "in_psychic_combat", "barred_to", "only_for", "craft_dice"),
}

AfterDice = Literal["doubles", "win", "loss"]
Circumstance = Literal[
    "battle",
    "psychic",
    "day",
    "night",
    "character",  # This and the next three describe the opponent. Every Enemy is also a creature.
    "creature",
    "enemy",
    "several-enemies",
    "attacking",
    "defending",
    "armed",  # This and the next three describe the card's holder.
    "has-destiny",
    "lightbound",
    "darkbound",
    AfterDice,
]


class FightCondition(Model):
    """A fight must fit every part that is given."""

    when: tuple[Circumstance, ...] = ()  # All of these must hold.
    against: tuple[Annotated[Label, naming("Enemy or kind of Enemy")], ...] = ()  # One of these is in the fight.
    on: tuple[Annotated[Id, naming("space or board")], ...] = ()  # The fight is on one of these.
    rolls: tuple[Face, ...] = ()  # One of these is on the holder's attack die.

    @property
    def after_dice(self) -> tuple[AfterDice, ...]:
        return tuple(word for word in get_args(AfterDice) if word in self.when)

    @property
    def waits_for_dice(self) -> bool:
        return bool(self.rolls or self.after_dice)


class Bonus(FightCondition):
    """What a card does in the fights that fit its condition, on top of what it `gives`."""

    adds: int = 0
    adds_craft_value: bool = False
    adds_die: bool = False
    saves_on: Face | None = None
    loses: bool = False  # The holder loses, whatever the scores are.

    @model_validator(mode="after")
    def _can_be_applied(self) -> Self:
        before_dice = self.adds_craft_value or self.adds_die or self.saves_on
        if {"win", "loss"} & set(self.when) or (before_dice if self.waits_for_dice else self.loses):
            raise ValueError("no bonus depends on the result, only adds and loses depend on the dice, and loses must")
        return self


class Gives(Model):
    """What a card always does for its holder."""

    strength: int = 0
    craft: int = 0
    battle: int = 0
    psychic: int = 0
    saves_on: Face | None = None
    carries: int = 0
    life: int = 0  # On the Life value, as the next is on the Fate value.
    fate: int = 0


class HammockFigures(Model):
    slot: Slot | None = None
    needs_strength: Stat = 0
    armor_rating: Stat = 0
    carries: Stat = 0
    two_handed: bool = False
    animal: bool = False
    family: Literal["word", "ending"] | None = None


class AdventureCard(Record):
    box: BoxId | None = None  # None for a card known only from Hammock's rules, or from a table's description.
    boxes: tuple[BoxId, ...] = ()  # Every box that has it, if there are several.
    type: CardType
    type_inferred: bool = False  # So an Object may be a Magic Object or a Weapon.
    subtype: EnemyType | Literal["Weapon", "Armour", "Trinket"] | None = None
    strength: int | None = Field(default=None, ge=0, le=99)  # An Enemy's, as is the Craft.
    craft: int | None = Field(default=None, ge=0, le=99)
    effect: Sentence | None = None  # A Path's is its line for the journey, and a Destiny's is its ability.
    gold: Stat = 0  # It turns into this much, and is not kept.
    gives: Gives = Gives()
    traits: tuple[Trait, ...] = ()
    barred_to: Alignment | None = None
    only_for: Alignment | None = None
    bonuses: tuple[Bonus, ...] = ()
    # These say what else it may do. A fight that fits `named` names it, but does not count it.
    named: FightCondition = FightCondition()
    in_battle: Label | None = None
    in_psychic_combat: Label | None = None
    craft_dice: dict[SpaceId, DiceCount] = Field(default_factory=dict)  # Rolled against Craft, by space.
    hammock: HammockFigures = HammockFigures()
    decks: tuple[Deck, ...] = ()  # Those that it is dealt from.
    stock: Stat | None = None  # How many the box has, where they can run out.
    rounds: Stat = 0  # For which an Event stays on the table.
    offers: Offers = ()  # What an Event, a Stranger or a Place does for a visitor, or a Path at the Meeting.
    uses: Stat = 0  # It is discarded once its offers have been taken this often. With 0 it stays.
    space: SpaceId | None = None  # What a Terrain card makes of the space that it covers.
    cost: Effect | None = None  # What finishing a quest takes, as far as the sheet has it.
    meeting: Sentence | None = None  # A Path's test at the Meeting with Destiny.
    basis: Literal["cross-checked", "one-source", "hammock", "unconfirmed", "own-card"]
    doubt: Sentence | None = None

    @property
    def is_object(self) -> bool:
        return self.type in ("Object", "Magic Object")

    @property
    def is_carried(self) -> bool:
        return self.is_object or self.type == "Follower"

    @property
    def encounter_number(self) -> int:
        """The cards on a space are met from the lowest number to the highest."""
        if self.type == "Enemy":
            return 2 if self.strength else 3
        return {"Event": 1, "Stranger": 4, "Place": 6}.get(self.type, 5)

    def is_in(self, owned: tuple[str, ...]) -> bool:
        return any(box in owned for box in (self.box, *self.boxes))

    @model_validator(mode="after")
    def _only_enemies_fight(self) -> Self:
        if (self.type == "Enemy") != bool(self.strength or self.craft):
            raise ValueError("an Enemy needs a strength or a craft, and what any other card adds goes in gives")
        return self

    @model_validator(mode="after")
    def _nothing_is_ignored(self, info: ValidationInfo) -> Self:
        """Only the catalogue's own cards, which are loaded with a context, are held to this."""
        if not info.context:
            return self
        for types, fields in _FIELDS_BY_TYPE.items():
            if self.type not in types and (ignored := self.model_fields_set.intersection(fields)):
                raise ValueError(f"{min(ignored)}: it has no effect on a card of the type {self.type}")
        if self.uses and not self.offers:
            raise ValueError("uses: it needs an offer to use")
        if "named" in self.model_fields_set and not (self.in_battle or self.in_psychic_combat):
            raise ValueError("named: it needs in_battle or in_psychic_combat")
        for offer in self.offers:
            if offer.kind not in ("roll", "dice", "apply", "shop", "heal", "fate", "fight") or offer.before_moving:
                raise ValueError(f"offers: only a space can make an offer such as '{offer.id}'")
            if offer.when_drawn and self.uses < 2:
                raise ValueError("when_drawn: it takes one of the card's uses, so the card needs 2 or more")
        return self


class OmenCard(Record):
    set: Id
    number: Stat  # Its place in the stack, from 1.
    at_once: Sentence | None = None
    in_force: Sentence | None = None
    spell_limit: int = 0  # What it adds to everyone's.
    basis: Literal["cross-checked", "one-source", "unconfirmed"]
    doubt: Sentence | None = None
