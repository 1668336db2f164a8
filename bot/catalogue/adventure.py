"""Describes the cards in `data/cards/`. Cards that players type in have the same fields."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, ValidationInfo, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Face, Label, Sentence, Stat, StatName
from bot.catalogue.files import BoxId, Id, Model, Record, SpaceId, naming
from bot.catalogue.offers import Condition, Deck, Effect, Offers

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
    "Other",  # Characters can keep cards of this type. These cards do not count towards the limit on Objects.
]
Trait = Literal[
    "talisman",
    "compulsory",
    "no-spells",
    "one-space",  # The card's holder moves only one space per turn. If the card is an Event, every character does.
    "lost-at-the-river",
    "lost-as-a-toad",
    "raft",
    "builds-raft",
    "on-terms",  # The bot never picks this card up automatically, because the card has conditions for keeping it.
    "fought-first",  # The card must be fought before it can be kept. The bot does not know its Strength or Craft.
    "before-dice",  # The holder decides whether to use the card before the dice of a fight are rolled.
    "brings-day",
    "ignores-events",
]
CraftDice = dict[SpaceId, DiceCount]  # Maps a space's id to the number of dice rolled for a Craft test on that space.
ENCOUNTER_NUMBERS = {"Event": 1, "Stranger": 4, "Place": 6}
_KEPT_ON_A_SHEET = ("Object", "Magic Object", "Follower", "Path", "Destiny", "Other")
# Maps a group of card types to the fields that only those types may set.
_FIELDS_BY_TYPE = {
    ("Event", "Enemy", "Stranger", "Place", "Path"): ("offers",),
    ("Enemy", "Stranger", "Place"): ("uses",),
    ("Event",): ("rounds",),
    ("Path",): ("meeting",),
    ("Quest", "Follower"): ("cost",),
    ("Object", "Magic Object", "Follower", "Other"): ("needs", "adds_to_roll", "each_turn"),
    ("Terrain",): ("space",),
    _KEPT_ON_A_SHEET: ("gives", "bonuses", "in_battle", "in_psychic_combat", "barred_to", "only_for", "craft_dice"),
}

AfterDice = Literal["doubles", "win", "loss"]
Circumstance = Literal[
    "battle",
    "psychic",
    "day",
    "night",
    "character",  # The values from "character" to "several-enemies" describe the opponent.
    "creature",
    "enemy",
    "several-enemies",
    "attacking",
    "defending",
    "armed",  # The values from "armed" to "darkbound" describe the character who holds the card.
    "has-destiny",
    "lightbound",
    "darkbound",
    AfterDice,
]


class FightCondition(Model):
    when: tuple[Circumstance, ...] = ()  # All of these circumstances must be true of the fight.
    against: tuple[Annotated[Label, naming("Enemy or kind of Enemy")], ...] = ()
    on: tuple[Annotated[Id, naming("space or board")], ...] = ()  # The fight must be in one of these places.
    rolls: tuple[Face, ...] = ()  # The character's attack die must show one of these numbers.

    @property
    def after_dice(self) -> tuple[AfterDice, ...]:
        return tuple(word for word in get_args(AfterDice) if word in self.when)

    @property
    def waits_for_dice(self) -> bool:
        return bool(self.rolls or self.after_dice)


class Bonus(FightCondition):
    adds: int = 0
    adds_craft_value: bool = False
    adds_die: bool = False
    saves_on: Face | None = None
    loses: bool = False

    @model_validator(mode="after")
    def _can_be_applied(self) -> Self:
        before_dice = self.adds_craft_value or self.adds_die or self.saves_on
        if {"win", "loss"} & set(self.when) or (before_dice if self.waits_for_dice else self.loses):
            raise ValueError(
                "a bonus cannot depend on a win or a loss, only `adds` and `loses` can depend on the dice, "
                "and `loses` must depend on the dice"
            )
        return self


class Gives(Model):
    strength: int = 0
    craft: int = 0
    battle: int = 0
    psychic: int = 0
    saves_on: Face | None = None
    carries: int = 0
    spell_limit: int = 0
    life: int = 0  # `life` and `fate` are added to the character's Life value and Fate value.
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
    box: BoxId | None = None  # This is None if the card comes from a house rule, or if players typed it in.
    boxes: tuple[BoxId, ...] = ()  # If the card comes in several boxes, this lists all of those boxes.
    type: CardType
    type_inferred: bool = False  # This is true if the card's type is a guess, and was not read from the card.
    subtype: EnemyType | Literal["Weapon", "Armour", "Trinket"] | None = None
    strength: int | None = Field(default=None, ge=0, le=99)
    craft: int | None = Field(default=None, ge=0, le=99)
    effect: Sentence | None = None  # For a Path card, this is the rule that applies while a character has the card.
    gold: Stat = 0  # Whoever takes the card gets this much gold and discards the card.
    gives: Gives = Gives()
    traits: tuple[Trait, ...] = ()
    barred_to: Alignment | None = None
    only_for: Alignment | None = None
    needs: dict[StatName, Stat] = Field(default_factory=dict)  # The card's bonuses require at least these stats.
    each_turn: Condition | None = None  # A holder who meets this condition is reminded of the card every turn.
    adds_to_roll: dict[SpaceId, int] = Field(default_factory=dict)  # {"mines": -2} takes 2 off the roll in the Mines.
    bonuses: tuple[Bonus, ...] = ()
    # `in_battle` and `in_psychic_combat` are reminders of card rules that the players apply by hand.
    # The bot shows these reminders only in a fight that matches the condition in `named`.
    named: FightCondition = FightCondition()
    in_battle: Label | None = None
    in_psychic_combat: Label | None = None
    craft_dice: CraftDice = Field(default_factory=dict)
    hammock: HammockFigures = HammockFigures()
    decks: tuple[Deck, ...] = ()
    stock: Stat | None = None  # If the card's supply is limited, this is the number of copies in the box.
    rounds: Stat = 0
    # A character who meets the card can take these actions. A Path card offers them on the Woodland's last space.
    offers: Offers = ()
    uses: Stat = 0  # The card is discarded after this many uses. 0 means that there is no limit.
    space: SpaceId | None = None  # For a Terrain card, this is the id of the `Space` record with its rules.
    cost: Effect | None = None  # A character pays this to finish the Quest, or to take the Follower from a space.
    meeting: Sentence | None = None  # For a Path card, this describes the test on the Woodland's last space.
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
        """A character meets the cards on a space in the order of this number, starting with the lowest."""
        if self.type == "Enemy":
            return 2 if self.strength else 3
        return ENCOUNTER_NUMBERS.get(self.type, 5)

    def is_in(self, owned: tuple[str, ...]) -> bool:
        return any(box in owned for box in (self.box, *self.boxes))

    @model_validator(mode="after")
    def _only_enemies_fight(self) -> Self:
        if (self.type == "Enemy") != bool(self.strength or self.craft):
            raise ValueError("an Enemy needs a strength or a craft, and other cards must put theirs in `gives`")
        return self

    @model_validator(mode="after")
    def _nothing_is_ignored(self, info: ValidationInfo) -> Self:
        """Raises if a card in the data files sets a field that has no effect. Cards from players are not checked."""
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
    number: Stat  # This is the card's position in the stack of Omen cards. The top card is 1.
    at_once: Sentence | None = None
    in_force: Sentence | None = None
    spell_limit: int = 0  # This is added to the number of Spells that each character may hold.
    basis: Literal["cross-checked", "one-source", "unconfirmed"]
    doubt: Sentence | None = None
