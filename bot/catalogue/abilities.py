"""Describes what each character's abilities do in play. The records are in `data/abilities.toml`."""

from typing import Annotated, Literal

from pydantic import Field

from bot.catalogue.adventure import Bonus, CraftDice, FightCondition
from bot.catalogue.cards import DiceCount, Label, Stat
from bot.catalogue.files import Id, Identified, Model, SpaceId, naming

TurnStep = Literal["start", "move", "draw", "card", "fight", "meet", "gain", "end"]
_StepOrSpace = Annotated[Id, naming("step or space")]


class Fighting(Model):
    dice: DiceCount = 1  # The character rolls this many attack dice and keeps the highest.
    weapons: Stat = 1
    adds_movement_roll: bool = False


class AbilityBonus(Bonus):
    label: Label = "ability"  # A fight's message shows this name beside the bonus.


class Tactic(FightCondition):
    """A tactic is an ability that the player may choose to use before the dice of a fight are rolled."""

    id: Id
    label: Label
    not_on: tuple[SpaceId, ...] = ()
    bonus: Stat = 0
    another_die: Literal["added", "highest"] | None = None
    foe_rolls: bool = True
    only_a_life: bool = False  # If true, a character who wins with this tactic may take a life, but no gold or Object.
    misses_turn: bool = False


class Occasion(FightCondition):
    """Describes when an ability can be used, so that the bot mentions the ability only then."""

    # The ability needs the character to hold this kind of card. With "kill", either a trophy or a Follower will do.
    holding: Literal["follower", "spell", "kill"] | None = None
    spells_below: Stat | None = None
    # The bot reminds the player of the ability when the character meets one of these cards.
    cards: tuple[Annotated[str, naming("card or kind of card")], ...] = ()
    # The bot reminds the player of the ability when the character gains one of these stats.
    gains: tuple[Literal["strength", "craft", "lives"], ...] = ()


class Abilities(Identified):
    id: Annotated[Id, naming("character")]
    known: bool = True  # This is False if the bot does not have the text of the character's card.
    battle: Fighting = Fighting()
    psychic: Fighting = Fighting()
    bonuses: tuple[AbilityBonus, ...] = ()
    wins_ties: bool = False
    tactics: tuple[Tactic, ...] = ()
    # In these fights the bot waits before it rolls, so that the player can first choose whether to use an ability.
    chooses_before_dice: Occasion | None = None
    evades: FightCondition | None = None
    evades_on: tuple[SpaceId, ...] = ()
    armour: bool = True
    save_bonus: Stat = 0  # This is added to the die when the character rolls to see if Armour saves a life.
    psychic_attack: bool = False
    craft_dice: CraftDice = Field(default_factory=dict)
    object_limit: bool = True
    free_weapons: Stat = 0  # This many Weapons do not count towards the limit on Objects.
    holds_spells: bool = True
    alignment_fixed: bool = False
    # Each value is a reminder of an ability. Its key is a part of the turn (such as "move") or a space's id.
    reminders: dict[_StepOrSpace, Annotated[str, Field(min_length=1, max_length=170)]] = Field(default_factory=dict)
    remind_when: Occasion = Occasion()
    # After a fight is rolled, the ability reminder is shown only for these results. None means every result.
    remind_after: tuple[Literal["win", "loss", "stand-off"], ...] | None = None
