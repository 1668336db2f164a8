"""The Enemies, Objects and Followers in `data/adventure-cards.toml`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from bot.catalogue.cards import Alignment, DiceCount, Face, Label, Sentence, Stat
from bot.catalogue.files import Id, Model, Record

Slot = Literal["helmet", "ring", "weapon", "armor", "shield"]
EnemyType = Literal["Animal", "Monster", "Dragon", "Spirit", "Cultist", "Elemental"]


class Gives(Model):
    """What a card always does for its holder."""

    strength: int = 0
    craft: int = 0
    battle: int = 0
    psychic: int = 0
    against: dict[EnemyType, int] = Field(default_factory=dict)  # In place of `battle`.
    saves_on: Face | None = None
    carries: Stat = 0


class HammockFigures(Model):
    slot: Slot | None = None
    needs_strength: Stat = 0
    armor_rating: Stat = 0
    carries: Stat = 0
    two_handed: bool = False
    animal: bool = False
    family: Literal["word", "ending"] | None = None


class AdventureCard(Record):
    box: Id | None = None  # None for a card known only from Hammock's rules.
    type: Literal["Enemy", "Object", "Magic Object", "Follower"]
    subtype: EnemyType | Literal["Weapon", "Armour", "Trinket"] | None = None
    strength: Stat | None = None  # An Enemy's, as is the Craft.
    craft: Stat | None = None
    effect: Sentence | None = None
    gold: Stat = 0  # It turns into this much, and is not kept.
    gives: Gives = Gives()
    barred_to: Alignment | None = None
    # What it may do besides, which a fight names but does not count.
    in_battle: Label | None = None
    in_psychic_combat: Label | None = None
    craft_dice: dict[Id, DiceCount] = Field(default_factory=dict)  # Rolled against Craft, by space.
    hammock: HammockFigures = HammockFigures()
    basis: Literal["cross-checked", "one-source", "hammock", "unconfirmed"]

    @model_validator(mode="after")
    def _only_enemies_fight(self) -> Self:
        if (self.type == "Enemy") != bool(self.strength or self.craft):
            raise ValueError("an Enemy needs a strength or a craft, and what any other card adds goes in gives")
        return self
