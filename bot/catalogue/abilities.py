"""Describes what each character's abilities do in play. The records are in `data/abilities.toml`."""

from typing import Annotated, Literal

from pydantic import Field

from bot.catalogue.adventure import Bonus, CraftDice, FightCondition
from bot.catalogue.cards import DiceCount, Label, Stat
from bot.catalogue.files import Id, Identified, Model, SpaceId, naming

TurnStep = Literal["start", "move", "draw", "card", "fight", "meet", "gain", "end"]
_StepOrSpace = Annotated[Id, naming("step or space")]


class Fighting(Model):
    """Says what always applies to the character in a battle, or in a psychic combat."""

    dice: DiceCount = 1  # The character rolls this many attack dice and keeps the highest.
    weapons: Stat = 1
    adds_movement_roll: bool = False  # This applies only in the character's own turn.


class AbilityBonus(Bonus):
    label: Label = "ability"  # A fight's total lists the bonus under this name.


class Tactic(FightCondition):
    """A tactic is an ability that the player may choose to use before the dice of a fight are rolled."""

    id: Id
    label: Label
    not_on: tuple[SpaceId, ...] = ()
    bonus: Stat = 0
    another_die: Literal["added", "highest"] | None = None
    foe_rolls: bool = True
    only_a_life: bool = False  # On beating a character, the winner may take only a life.
    misses_turn: bool = False


class Occasion(FightCondition):
    """Limits a reminder to the times when the ability can be used."""

    holding: Literal["follower", "spell", "kill"] | None = None  # A "kill" means a trophy or a Follower.
    spells_below: Stat | None = None
    cards: tuple[Annotated[str, naming("card or kind of card")], ...] = ()  # The `card` reminder is for these.
    gains: tuple[Literal["strength", "craft", "lives"], ...] = ()  # The `gain` reminder is for these counters.


class Abilities(Identified):
    id: Annotated[Id, naming("character")]
    known: bool = True  # This is False if the bot does not have the text of the character's card.
    battle: Fighting = Fighting()
    psychic: Fighting = Fighting()
    bonuses: tuple[AbilityBonus, ...] = ()
    wins_ties: bool = False
    tactics: tuple[Tactic, ...] = ()
    chooses_before_dice: Occasion | None = None  # These fights wait for a choice that the reminder describes.
    evades: FightCondition | None = None
    evades_on: tuple[SpaceId, ...] = ()
    armour: bool = True  # This is False for a character who may not use Armour.
    save_bonus: Stat = 0  # This is added when the character rolls for Armour to save a life.
    psychic_attack: bool = False  # The character may attack another character in psychic combat.
    craft_dice: CraftDice = Field(default_factory=dict)
    object_limit: bool = True
    free_weapons: Stat = 0  # This many Weapons do not count towards the limit on Objects.
    holds_spells: bool = True
    alignment_fixed: bool = False
    # The bot reminds the player of an optional ability at a step of the turn, or on a space.
    reminders: dict[_StepOrSpace, Annotated[str, Field(min_length=1, max_length=170)]] = Field(default_factory=dict)
    remind_when: Occasion = Occasion()
    # If this is given, the `fight` reminder stays after the dice only for these results.
    remind_after: tuple[Literal["win", "loss", "stand-off"], ...] | None = None
