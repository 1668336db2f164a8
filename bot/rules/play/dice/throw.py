"""Defines Throw, which holds the dice of one roll or fight, says what they are for, and works out who is winning."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Discriminator

from bot.catalogue.adventure import AfterDice
from bot.catalogue.cards import StatName
from bot.catalogue.offers import Creature, Effect, FightOffer, RollOffer, Row
from bot.rules.play.cards.card import Card
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.moves.routes import Move
from bot.rules.play.visits.sources import Source
from bot.rules.refusal import Refusal, within
from bot.rules.tagged import Tagged

MOST_DICE = 10
_FALLS = 2  # At the Chasm, a roll of this or less costs a life or a Follower.

Roll = Callable[[], int]
Verdict = Literal["win", "stand-off", "loss"]  # A verdict is from the attacker's point of view.
# A "rolled" die is a normal die. Some fights count only the highest "rolled" die, but an "added" die always counts.
# A "dropped" die does not count, and comes last in its side's list of dice.
DieUse = Literal["rolled", "added", "dropped"]
Stage = Literal[
    "attacker-ready",  # In the first two stages a fighter may act before the dice are rolled.
    "defender-ready",
    "rolled",  # In a fight between characters, the attacker now decides whether to spend fate.
    "defender-fate",
    "decided",  # In a fight between characters, the winner now chooses a prize.
    "armour",  # The loser may roll to see whether armour prevents the loss of a life.
    "saving",  # The loser has rolled for armour, and fate may still reroll that die.
    "applied",  # The last three stages mean that the roll or fight is over, so they appear only in the log.
    "set-aside",
    "evaded",
]


@dataclass(frozen=True)
class Roller:
    seat: int | None = None
    user: int = 0
    name: str = field(default="", compare=False)


@dataclass(frozen=True)
class Reroll:
    was: int
    light: bool
    by: Roller
    unpaid: bool  # This is true if the player had no fate. The reroll is still made, because a card may allow it.
    left: tuple[int, int] | None = None  # This is the player's (light, dark) fate after paying, if any fate was paid.


@dataclass(frozen=True)
class Die:
    face: int = 0  # The face is 0 until the die is rolled.
    reroll: Reroll | None = None
    use: DieUse = "rolled"
    card: str = ""


@dataclass(frozen=True)
class Trigger:
    label: str
    when: tuple[AfterDice, ...] = ()
    rolls: tuple[int, ...] = ()
    adds: int = 0
    loses: bool = False


@dataclass(frozen=True)
class Side:
    roller: Roller | None  # This is the player who rolls, or None for a creature.
    dice: tuple[Die, ...]
    adds: tuple[int, ...] = ()  # These are added to the dice: first the Strength or Craft, and then each bonus.
    armor_rating: int = 0
    labels: tuple[str, ...] = ()  # These are the labels of the numbers in `adds`, in the same order.
    name: str = ""
    highest_die: bool = False
    wins_ties: bool = False
    saves_on: int | None = None
    uncounted: tuple[str, ...] = ()
    correction: int = 0
    triggers: tuple[Trigger, ...] = ()

    @property
    def dice_counted(self) -> list[Die]:
        return [die for die in self.dice if die.use != "dropped"]

    @property
    def score(self) -> int:
        triggered = sum(trigger.adds for trigger in self.triggered())
        return sum(self.adds) + self.correction + triggered + self.rolled + sum(self.faces("added"))

    @property
    def rolled(self) -> int:
        return max(self.faces("rolled"), default=0) if self.highest_die else sum(self.faces("rolled"))

    @property
    def lost_by(self) -> str:
        return next((trigger.label for trigger in self.triggered() if trigger.loses), "")

    def triggered(self, *result: AfterDice) -> list[Trigger]:
        holds = {*result, *(["doubles"] if self.rolled and self.rolled in self.faces("added")[:1] else [])}
        return [one for one in self.triggers if holds >= {*one.when} and (self.rolled in one.rolls or not one.rolls)]

    @property
    def seat(self) -> int | None:
        return self.roller.seat if self.roller else None

    def faces(self, use: DieUse) -> list[int]:
        return [die.face for die in self.dice if die.use == use]

    def adding(self, label: str, amount: int) -> "Side":
        return replace(self, adds=(*self.adds, amount), labels=(*self.labels, label)) if amount else self

    def with_die(self, place: int, die: Die) -> "Side":
        return replace(self, dice=(*self.dice[:place], die, *self.dice[place + 1 :]))

    def with_missing_dice(self, roll: Roll) -> "Side":
        faces = (die if die.face or die.use == "dropped" else replace(die, face=roll()) for die in self.dice)
        return replace(self, dice=tuple(faces))


@dataclass(frozen=True)
class Foe:
    name: str  # The name is empty if the player typed only a Strength or Craft.
    stat: StatName | None
    value: int
    subtype: str | None = None
    enemy: bool = True  # This is False for a creature printed on the board, which leaves no trophy.
    weakened: int = 0  # `value` was lowered by this much for this fight only. The trophy keeps its full value.
    card: int | None = None  # This is the number of the creature's card, if the card lies on a space.

    @classmethod
    def from_card(cls, card: Card, stat: StatName | None = None) -> "Foe":
        facts, trophy = card.facts, card.trophy
        assert trophy is not None
        stat = stat or (None if facts.strength and facts.craft else trophy.stat)
        name = "" if card.name == f"{trophy.stat.capitalize()} {trophy.value}" else card.name
        return cls(name, stat, (stat and card.value(stat)) or trophy.value, facts.subtype, card=card.number or None)

    @classmethod
    def from_board(cls, creature: Creature) -> "Foe":
        stat = creature.stat if creature.stat == "strength" or creature.stat == "craft" else None
        return cls(creature.name, stat, creature.value, creature.subtype, enemy=False)


class Plain(Tagged, kind="plain"):
    """The bot gives these dice no meaning. The players read the result from their card or space."""

    source: str = ""  # This is the key of the space or card that the dice were rolled for, if there is one.


class Movement(Tagged, kind="movement"):
    pass


class Chart(Tagged, kind="chart"):
    space: str  # This identifies the space or card on which the table of die results is printed.
    offer_id: str
    less: int = 0  # This is the Strength or Craft to subtract from the dice, if the chart calls for that.
    lives_spared: int = 0
    shift: int = 0  # The character's cards add this to the roll. For example, the Map adds -2 in the Mines.

    @property
    def offer(self) -> RollOffer:
        offer = Source.parse(self.space).offer(self.offer_id)
        assert offer.kind == "roll"
        return offer

    def total(self, side: Side) -> int:
        return max(0, side.score + self.shift - self.less)

    def row(self, side: Side) -> Row:
        return self.offer.row(self.total(side))

    def effect(self, side: Side) -> Effect:
        effect = self.row(side).effect
        spared = min(self.lives_spared, -effect.lives)
        return effect.model_copy(update={"lives": effect.lives + spared}) if spared > 0 else effect


class Portal(Tagged, kind="portal"):
    stat: StatName
    most: int
    crossing: Move | None = None

    def succeeds(self, side: Side) -> bool:
        return side.score <= self.most


class CommandSpell(Tagged, kind="command-spell"):
    least: int

    def succeeds(self, side: Side) -> bool:
        return side.score >= self.least


class Bribe(Tagged, kind="bribe"):
    gold: int
    follower: str
    owner: int | None = None  # `owner` and `card` are None if the Follower is not listed on any sheet.
    card: int | None = None

    def succeeds(self, side: Side) -> bool:
        return side.score <= self.gold


class Chasm(Tagged, kind="chasm"):
    followers: tuple[tuple[int, str], ...]  # Each pair is a Follower's card number and name, in the order rolled.

    def costs_a_life(self, side: Side) -> bool:
        return side.dice[0].face <= _FALLS

    def fallen(self, side: Side) -> list[tuple[int, str]]:
        return [follower for follower, die in zip(self.followers, side.dice[1:], strict=False) if die.face <= _FALLS]


class Fight(Tagged, kind="fight"):
    stat: StatName | None  # The stat is None if only the dice count, as on the Dice with Death space.
    foes: tuple[Foe, ...] = ()
    # For a fight that is printed on a space or card, this pair holds the key of that space or card and the fight's id.
    guard: tuple[str, str] | None = None
    crossing: Move | None = None  # In a fight with the Sentinel, this is the move that a win allows.
    verdict: Verdict | None = None  # A player sets the verdict by hand when a card overrules the scores.
    tactics: tuple[str, ...] = ()  # This names each ability that was used before the dice were rolled.
    only_a_life: bool = False  # If this is set, a winning attacker may take only a life as the prize.

    @property
    def offer(self) -> FightOffer | None:
        offer = Source.parse(self.guard[0]).offer(self.guard[1]) if self.guard else None
        return offer if offer and offer.kind == "fight" else None


Purpose = Plain | Movement | Chart | Portal | CommandSpell | Bribe | Chasm | Fight


class Throw(Tagged, kind="throw"):
    id: int
    purpose: Annotated[Purpose, Discriminator("kind")]
    sides: tuple[Side, ...]  # In a fight, the attacker comes first and the defender second.
    stage: Stage = "rolled"
    save: Side | None = None

    @property
    def rollers(self) -> list[Roller]:
        return [side.roller for side in self.sides if side.roller]

    @property
    def seat(self) -> int:
        assert self.decider.seat is not None
        return self.decider.seat

    @property
    def thrower(self) -> int:
        assert self.sides[0].seat is not None
        return self.sides[0].seat

    @property
    def decider(self) -> Roller:
        """Returns the player who must act next. A creature's armour roll is made by the player who is fighting it."""
        side = self.sides[-1] if self.stage in ("defender-ready", "defender-fate") else None
        if self.stage in ("decided", "armour", "saving"):
            side = self.winner if self.stage == "decided" else self.loser
        return side.roller if side and side.roller else self.rollers[0]

    @property
    def before_dice(self) -> bool:
        return self.stage in ("attacker-ready", "defender-ready")

    @property
    def awaits_fate(self) -> bool:
        return self.between_characters and self.stage in ("rolled", "defender-fate")

    @property
    def was_rolled(self) -> bool:
        return all(die.face for side in self.sides for die in side.dice_counted) and not self.before_dice

    @property
    def stands_by_itself(self) -> bool:
        """Returns True if the result needs no confirmation. Such a result becomes final when the player next acts."""
        if self.stage == "rolled":
            return not self.between_characters
        return self.stage == "saving" or (self.stage == "decided" and self.loser is None)

    @property
    def has_outcome(self) -> bool:
        match purpose := self.purpose:
            case Chart():
                return bool(purpose.row(self.sides[0]).effect.model_fields_set)
            case CommandSpell():
                return purpose.succeeds(self.sides[0])
            case Bribe():
                return purpose.succeeds(self.sides[0]) and purpose.card is not None
            case Fight():
                if self.loser is None or self.saved:
                    return self.before_dice or bool(purpose.offer and purpose.offer.not_won.model_fields_set)
                rewarded = any(foe.enemy or foe.card for foe in purpose.foes) or purpose.guard or purpose.crossing
                return bool(self.loser.roller or rewarded)
            case _:
                return not isinstance(purpose, Plain | Movement)

    @property
    def fight(self) -> Fight | None:
        return self.purpose if isinstance(self.purpose, Fight) and len(self.sides) == 2 else None

    @property
    def between_characters(self) -> bool:
        return len(self.rollers) == 2

    @property
    def result(self) -> Verdict:
        attacker, defender = ((not side.lost_by, side.score, side.wins_ties) for side in self.sides)
        scored: Verdict = "win" if attacker > defender else "loss" if attacker < defender else "stand-off"
        return (self.fight and self.fight.verdict) or scored

    @property
    def loser(self) -> Side | None:
        if self.fight is None or not self.was_rolled or self.result == "stand-off":
            return None
        return self.sides[1] if self.result == "win" else self.sides[0]

    @property
    def winner(self) -> Side | None:
        return self.loser and (self.sides[0] if self.result == "win" else self.sides[1])

    @property
    def left_to_players(self) -> list[str]:
        triggered: list[Trigger] = []
        for side in self.sides:
            triggered += side.triggered("win" if side is self.winner else "loss") if self.loser else side.triggered()
        return list(dict.fromkeys(one.label for one in triggered if not (one.adds or one.loses)))

    @property
    def may_save(self) -> bool:
        loser, is_battle = self.loser, self.fight and self.fight.stat == "strength"
        return bool(loser and not self.save and (loser.saves_on or (is_battle and loser.armor_rating)))

    @property
    def saved(self) -> bool:
        if (save := self.save) is None:
            return False
        return save.score >= save.saves_on if save.saves_on else save.score <= save.armor_rating

    @property
    def all_sides(self) -> tuple[Side, ...]:
        return (*self.sides, self.save) if self.save else self.sides

    def with_side(self, number: int, side: Side) -> "Throw":
        if number == len(self.sides):
            return replace(self, save=side)
        return replace(self, sides=(*self.sides[:number], side, *self.sides[number + 1 :]))


def dice(count: int, roll: Roll) -> tuple[Die, ...]:
    return tuple(Die(roll()) for _ in range(within(count, 1, MOST_DICE, "The number of dice")))


def command_spell_target(rules: Rules, players: int) -> int:
    return {5: 3, 6: 2}.get(players, 4) if Rule.STRONGER_COMMAND_SPELL in rules else 4


def find_open(throws: Iterable[Throw], throw_id: int) -> Throw:
    for throw in throws:
        if throw.id == throw_id:
            return throw
    raise Refusal("That roll is already final, so it can no longer be changed.")
