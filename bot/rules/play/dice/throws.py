"""Open dice, and who may reroll which."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.rules.play.sheets.things import identify
from bot.rules.refusal import Refusal, within

MOST_DICE = 10

Roll = Callable[[], int]
Kind = Literal["dice", "command-spell", "bribe", "battle", "psychic"]


@dataclass(frozen=True)
class Roller:
    user: int
    name: str = field(compare=False)
    seat: int | None = None  # Tells a guest from the member beside them.
    game: int | None = None  # That the seat is in.


@dataclass(frozen=True)
class Reroll:
    was: int
    light: bool
    by: Roller
    unpaid: bool  # Their sheet had no such fate. A card may allow that, so the table is only told.


@dataclass(frozen=True)
class Die:
    face: int
    reroll: Reroll | None = None


@dataclass(frozen=True)
class Side:
    roller: Roller | None  # None for a creature.
    dice: tuple[Die, ...]
    adds: tuple[int, ...] = ()  # Its Strength or Craft, a number for each creature.
    armor_rating: int = 0

    @property
    def score(self) -> int:
        return sum(self.adds) + sum(die.face for die in self.dice)


@dataclass(frozen=True)
class Throw:
    id: int
    kind: Kind
    sides: tuple[Side, ...]  # In a fight, the attacker and then the defender.
    target: int = 0  # The least that the Command Spell needs, or the gold in a bribe.
    werewolf: bool = False
    unpaid: bool = False  # The briber's sheet had less gold.
    save: Side | None = None  # The loser's Armor Rating roll, which ends the fight.

    @property
    def rollers(self) -> list[Roller]:
        return [side.roller for side in self.sides if side.roller]

    @property
    def loser(self) -> Side | None:
        if len(self.sides) < 2 or self.sides[0].score == self.sides[1].score:
            return None
        return min(self.sides, key=lambda side: side.score)

    @property
    def may_save(self) -> bool:
        return self.kind == "battle" and not self.save and self.loser is not None and self.loser.armor_rating > 0

    @property
    def succeeds(self) -> bool:
        """For the Command Spell, a bribe or a save."""
        if self.save:
            return self.save.score <= self.save.armor_rating
        score = self.sides[0].score
        return score <= self.target if self.kind == "bribe" else score >= self.target

    def open_sides(self) -> dict[int, Side]:
        """The rolls that fate can still change, by number. The save is numbered after the sides."""
        sides = {len(self.sides): self.save} if self.save else dict(enumerate(self.sides))
        return {number: side for number, side in sides.items() if side.roller}

    def open_side(self, number: int) -> Side:
        if side := self.open_sides().get(number):
            return side
        raise Refusal("That roll is final.")


def dice(count: int, roll: Roll) -> tuple[Die, ...]:
    return tuple(Die(roll()) for _ in range(within(count, 1, MOST_DICE, "The number of dice")))


def command_spell_target(rules: Collection[str], players: int) -> int:
    return {5: 3, 6: 2}.get(players, 4) if "stronger-command-spell" in rules else 4


def check_bribe(gold: int, follower: str) -> None:
    within(gold, 1, 6, "The gold in a bribe")
    if identify(follower).hammock.animal:
        raise Refusal("An Animal Follower cannot be bribed. No gold is spent.")


def reroll(throw: Throw, number: int, place: int, by: Roller, *, light: bool, unpaid: bool, roll: Roll) -> Throw:
    side = throw.open_side(number)
    if light and by != side.roller:
        raise Refusal("Light fate rerolls only your own dice. For another character's, use dark fate.")
    if not light and by == side.roller:
        raise Refusal("Dark fate makes another character reroll. For your own dice, use light fate.")
    if side.dice[place].reroll:
        raise Refusal("That die has been rerolled, and a die is rerolled once at most.")
    if any(die.reroll and die.reroll.by == by for die in side.dice):
        raise Refusal("You have spent fate on this roll already, and may do so only once.")
    if light and number == 0 and any(d.reroll and d.reroll.light for other in throw.sides[1:] for d in other.dice):
        raise Refusal("The attacker spends fate before the defender, and the defender has rerolled.")
    again = Die(roll(), Reroll(side.dice[place].face, light, by, unpaid))
    side = replace(side, dice=(*side.dice[:place], again, *side.dice[place + 1 :]))
    if throw.save:
        return replace(throw, save=side)
    return replace(throw, sides=(*throw.sides[:number], side, *throw.sides[number + 1 :]))


def roll_save(throw: Throw, user: int, roll: Roll) -> Throw:
    if not (throw.may_save and throw.loser):
        raise Refusal("There is no Armor Rating roll to make now.")
    # A creature's roll is made by whoever fought it.
    roller = throw.loser.roller or throw.sides[0].roller
    if roller and roller.user != user:
        raise Refusal(f"That roll is for {roller.name} to make.")
    return replace(throw, save=Side(throw.loser.roller, dice(1, roll), armor_rating=throw.loser.armor_rating))
