"""A throw: the dice of one roll or fight, what they are for, and who has won as things stand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, assert_never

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
FALLS = 2  # At the Chasm, on this or less.
STANDS = "That result stands: the game has moved on since."

Roll = Callable[[], int]
Verdict = Literal["win", "stand-off", "loss"]  # For the attacker.
# An added die is always summed, even where only the highest of the others counts. Dropped dice come last.
DieUse = Literal["rolled", "added", "dropped"]
Stage = Literal[
    "attacker-ready",  # Before the dice, as is the next.
    "defender-ready",
    "rolled",  # Between characters, the attacker decides on fate.
    "defender-fate",
    "decided",  # Between characters, the winner chooses a prize.
    "armour",  # The loser may roll for it.
    "saving",  # And has.
    "applied",  # These three are closed, and are found only in the log.
    "set-aside",
    "evaded",
]


@dataclass(frozen=True)
class Roller:
    """A seat in a game, or else anyone at all."""

    seat: int | None = None
    user: int = 0
    name: str = field(default="", compare=False)


@dataclass(frozen=True)
class Reroll:
    was: int
    light: bool
    by: Roller
    unpaid: bool  # Their sheet had no fate. A card may allow that, so the table is only told.
    left: tuple[int, int] | None = None  # Their light and dark fate afterwards, if a sheet was charged.


@dataclass(frozen=True)
class Die:
    face: int = 0  # Until it is rolled.
    reroll: Reroll | None = None
    use: DieUse = "rolled"
    card: str = ""  # The name of the card that added it.


@dataclass(frozen=True)
class Trigger:
    """What a card does only after certain dice or a certain result. One that neither adds nor loses is only named."""

    label: str
    when: tuple[AfterDice, ...] = ()
    rolls: tuple[int, ...] = ()
    adds: int = 0
    loses: bool = False


@dataclass(frozen=True)
class Side:
    roller: Roller | None  # None for a creature.
    dice: tuple[Die, ...]
    adds: tuple[int, ...] = ()  # Its Strength or Craft, then each bonus.
    armor_rating: int = 0
    labels: tuple[str, ...] = ()  # Of what it adds.
    name: str = ""  # A creature's.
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
        """The card that makes it lose with these dice, if there is one."""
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


@dataclass(frozen=True)
class Foe:
    name: str  # Empty for a bare number.
    stat: StatName | None
    value: int
    subtype: str | None = None
    enemy: bool = True  # False for a creature of the board, which leaves no trophy.
    weakened: int = 0  # What has come off its value, but not off the trophy.
    card: int | None = None  # Its number, if it lies on a space.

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
    """Dice whose result the players read off a card."""

    source: str = ""  # The key of the space or card whose text says what they mean, if they were rolled for one.


class Movement(Tagged, kind="movement"):
    pass


class Chart(Tagged, kind="chart"):
    """A roll on the table that a space, a card, a figure or an ending has."""

    space: str  # This is the key of a Source.
    offer_id: str
    less: int = 0  # The stat that comes off the dice.
    lives_spared: int = 0

    @property
    def offer(self) -> RollOffer:
        offer = Source.parse(self.space).offer(self.offer_id)
        assert offer.kind == "roll"
        return offer

    def row(self, side: Side) -> Row:
        return self.offer.row(side.score - self.less)

    def effect(self, side: Side) -> Effect:
        """The row's, less the lives that Followers have spared."""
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
    follower: str  # Its name.
    owner: int | None = None  # With the card's number, if it is on a sheet.
    card: int | None = None

    def succeeds(self, side: Side) -> bool:
        return side.score <= self.gold


class Chasm(Tagged, kind="chasm"):
    followers: tuple[tuple[int, str], ...]  # Each one's number and name. Their dice follow the character's.

    def fallen(self, side: Side) -> list[tuple[int, str]]:
        return [follower for follower, die in zip(self.followers, side.dice[1:], strict=False) if die.face <= FALLS]


class Fight(Tagged, kind="fight"):
    stat: StatName | None  # None for dice alone, as with Death.
    foes: tuple[Foe, ...] = ()
    guard: tuple[str, str] | None = None  # A Source's key and its offer, if the foe is that offer's.
    crossing: Move | None = None  # Which the Sentinel bars.
    verdict: Verdict | None = None  # Where a card overrules the scores.
    tactics: tuple[str, ...] = ()  # Those that were used.
    only_a_life: bool = False  # As the prize.

    @property
    def offer(self) -> FightOffer | None:
        offer = Source.parse(self.guard[0]).offer(self.guard[1]) if self.guard else None
        return offer if offer and offer.kind == "fight" else None


Purpose = Plain | Movement | Chart | Portal | CommandSpell | Bribe | Chasm | Fight


class Throw(Tagged, kind="throw"):
    id: int
    purpose: Annotated[Purpose, Discriminator("kind")]
    sides: tuple[Side, ...]  # In a fight, the attacker and then the defender.
    stage: Stage = "rolled"
    save: Side | None = None  # The loser's roll for their armour.

    @property
    def rollers(self) -> list[Roller]:
        return [side.roller for side in self.sides if side.roller]

    @property
    def seat(self) -> int:
        """Who decides what comes next. Only for a throw in a game."""
        assert self.decider.seat is not None
        return self.decider.seat

    @property
    def thrower(self) -> int:
        """Who rolled first. Only for a throw in a game."""
        assert self.sides[0].seat is not None
        return self.sides[0].seat

    @property
    def decider(self) -> Roller:
        side = None
        if self.stage in ("defender-ready", "defender-fate"):
            side = self.sides[-1]
        elif self.stage == "decided":
            side = self.winner
        elif self.stage in ("armour", "saving"):
            side = self.loser
        return side.roller if side and side.roller else self.rollers[0]  # A creature's armour is rolled by its foe.

    @property
    def before_dice(self) -> bool:
        return self.stage in ("attacker-ready", "defender-ready")

    @property
    def awaits_fate(self) -> bool:
        """Between characters, one of whom has yet to decide on it."""
        return self.between_characters and self.stage in ("rolled", "defender-fate")

    @property
    def was_rolled(self) -> bool:
        return all(die.face for side in self.sides for die in side.dice_counted) and not self.before_dice

    @property
    def stands_by_itself(self) -> bool:
        """Whether the next step of whoever decides can settle it, with nothing asked."""
        if self.stage == "rolled":
            return not self.between_characters
        return self.stage == "saving" or (self.stage == "decided" and self.loser is None)

    @property
    def has_outcome(self) -> bool:
        """Whether anything would come of it, as things stand."""
        match purpose := self.purpose:
            case Plain() | Movement():
                return False
            case Chart():
                return bool(purpose.row(self.sides[0]).effect.model_fields_set)
            case CommandSpell():
                return purpose.succeeds(self.sides[0])
            case Bribe():
                return purpose.succeeds(self.sides[0]) and purpose.card is not None
            case Portal() | Chasm():
                return True
            case Fight():
                if self.loser is None or self.saved:
                    return self.before_dice or bool(purpose.offer and purpose.offer.not_won.model_fields_set)
                rewarded = any(foe.enemy or foe.card for foe in purpose.foes) or purpose.guard or purpose.crossing
                return bool(self.loser.roller or rewarded)
            case _:
                assert_never(purpose)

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
        """The cards that these dice or this result bring into play, and that the bot does not apply."""
        triggered: list[Trigger] = []
        for side in self.sides:
            triggered += side.triggered("win" if side is self.winner else "loss") if self.loser else side.triggered()
        return list(dict.fromkeys(one.label for one in triggered if not (one.adds or one.loses)))

    @property
    def may_save(self) -> bool:
        loser, fight = self.loser, self.fight
        if loser is None or fight is None or self.save:
            return False
        return bool(loser.saves_on or (fight.stat == "strength" and loser.armor_rating))

    @property
    def saved(self) -> bool:
        if (save := self.save) is None:
            return False
        return save.score >= save.saves_on if save.saves_on else save.score <= save.armor_rating

    def side(self, number: int) -> Side:
        """The save is numbered after the sides."""
        return (*self.sides, *filter(None, [self.save]))[number]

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
    raise Refusal(STANDS)
