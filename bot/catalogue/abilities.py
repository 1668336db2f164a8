"""What each character's abilities mean in play, in `data/abilities.toml`."""

from typing import Annotated, Literal

from pydantic import Field

from bot.catalogue.adventure import Bonus, FightCondition
from bot.catalogue.cards import DiceCount, Label, Stat
from bot.catalogue.files import Id, Identified, Model, SpaceId, naming

TurnStep = Literal["start", "move", "draw", "card", "fight", "meet", "gain", "end"]
_StepOrSpace = Annotated[Id, naming("step or space")]


class Fighting(Model):
    """What always applies in one kind of fight."""

    dice: DiceCount = 1  # The highest is kept.
    weapons: Stat = 1
    adds_movement_roll: bool = False  # On its own turn.


class AbilityBonus(Bonus):
    label: Label = "ability"  # The working shows it under this name.


class Tactic(FightCondition):
    """An ability that is a choice, made before the dice of a fight."""

    id: Id
    label: Label
    not_on: tuple[SpaceId, ...] = ()
    bonus: Stat = 0
    another_die: Literal["added", "highest"] | None = None
    foe_rolls: bool = True
    only_a_life: bool = False  # As the prize from a character.
    misses_turn: bool = False


class Occasion(FightCondition):
    """Keeps a reminder to the times when it can matter."""

    holding: Literal["follower", "spell", "kill"] | None = None  # It uses this. A kill is a trophy or a Follower.
    spells_below: Stat | None = None
    cards: tuple[Annotated[str, naming("card or kind of card")], ...] = ()  # The `card` reminder is for these.
    gains: tuple[Literal["strength", "craft", "lives"], ...] = ()  # The `gain` reminder is for these counters.


class Abilities(Identified):
    id: Annotated[Id, naming("character")]
    known: bool = True  # False where the bot has not read the card.
    battle: Fighting = Fighting()
    psychic: Fighting = Fighting()
    bonuses: tuple[AbilityBonus, ...] = ()
    wins_ties: bool = False
    tactics: tuple[Tactic, ...] = ()
    chooses_before_dice: Occasion | None = None  # No tactic covers this choice, so its fight reminder names it.
    evades: FightCondition | None = None
    evades_on: tuple[SpaceId, ...] = ()
    armour: bool = True  # May use it.
    save_bonus: Stat = 0  # On Armour's roll.
    psychic_attack: bool = False  # May attack a character in psychic combat.
    craft_dice: dict[SpaceId, DiceCount] = Field(default_factory=dict)  # Rolled against Craft, by space.
    object_limit: bool = True
    free_weapons: Stat = 0  # Carried outside that limit.
    holds_spells: bool = True
    alignment_fixed: bool = False
    # What is a choice, by the step of a turn or the id of a space.
    reminders: dict[_StepOrSpace, Annotated[str, Field(min_length=1, max_length=170)]] = Field(default_factory=dict)
    remind_when: Occasion = Occasion()
