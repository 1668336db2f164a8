"""A throw: the dice of one roll or fight, and who has won it as things stand."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.catalogue.board import Offer, Row
from bot.catalogue.load import catalogue
from bot.rules.play.sheets.sheet import Trophy
from bot.rules.refusal import Refusal, within

MOST_DICE = 10
Roll = Callable[[], int]
Kind = Literal[
    "dice", "move", "table", "portal", "chasm", "fiends", "death", "command-spell", "bribe", "battle", "psychic"
]
Verdict = Literal["win", "stand-off", "loss"]  # For the attacker.
# An added die is always summed, even where only the highest of the others counts. Dropped dice come last.
DieUse = Literal["rolled", "added", "dropped"]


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
    face: int
    reroll: Reroll | None = None
    use: DieUse = "rolled"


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

    @property
    def dice_counted(self) -> list[Die]:
        return [die for die in self.dice if die.use != "dropped"]

    @property
    def score(self) -> int:
        rolled = max(self.faces("rolled"), default=0) if self.highest_die else sum(self.faces("rolled"))
        return sum(self.adds) + self.correction + rolled + sum(self.faces("added"))

    def faces(self, use: DieUse) -> list[int]:
        return [die.face for die in self.dice if die.use == use]

    @property
    def seat(self) -> int | None:
        return self.roller.seat if self.roller else None


@dataclass(frozen=True)
class Throw:
    id: int
    kind: Kind
    sides: tuple[Side, ...]  # In a fight, the attacker and then the defender.
    # The least that the Command Spell needs, the gold in a bribe, or the stat that the dice are rolled against.
    target: int = 0
    subject: tuple[str, ...] = ()  # The stat at the Portal, the Follower in a bribe, or those at the Chasm.
    offer: tuple[str, str] | None = None  # The space and its offer.
    owner: int | None = None  # The seat whose Follower is bribed.
    trophies: tuple[Trophy, ...] = ()
    werewolf: bool = False
    unpaid: bool = False  # The briber's sheet had less gold.
    gold_left: int | None = None  # On the briber's sheet, if it was charged.
    attacker_decided: bool = False  # On fate, between characters.
    verdict: Verdict | None = None  # Where a card overrules the scores.
    life_claimed: bool = False  # By the winner between characters.
    taken: str = ""  # What that winner took in place of a life.
    lives_spared: int = 0
    save: Side | None = None  # The loser's roll for their armour.
    final: bool = False  # Its dice stand, though its outcome may still be waiting.
    closed: bool = False
    applied: bool = False  # To the sheets.

    @property
    def rollers(self) -> list[Roller]:
        return [side.roller for side in self.sides if side.roller]

    @property
    def seat(self) -> int:
        """Who rolled first. Only for a throw in a game."""
        assert self.sides[0].seat is not None
        return self.sides[0].seat

    @property
    def is_fight(self) -> bool:
        return self.kind in ("battle", "psychic") and len(self.sides) == 2

    @property
    def between_characters(self) -> bool:
        return len(self.rollers) == 2

    @property
    def attacker_to_decide(self) -> bool:
        return self.between_characters and not (self.attacker_decided or self.final)

    @property
    def result(self) -> Verdict:
        attacker, defender = ((side.score, side.wins_ties) for side in self.sides)
        return self.verdict or ("win" if attacker > defender else "loss" if attacker < defender else "stand-off")

    @property
    def loser(self) -> Side | None:
        if len(self.sides) < 2 or self.result == "stand-off":
            return None
        return self.sides[1] if self.result == "win" else self.sides[0]

    @property
    def winner(self) -> Side | None:
        if self.loser is None:
            return None
        return self.sides[0] if self.result == "win" else self.sides[1]

    @property
    def spoils_unchosen(self) -> bool:
        return self.between_characters and self.loser is not None and not self.life_claimed

    @property
    def may_save(self) -> bool:
        loser = self.loser
        if loser is None or self.save or self.closed:
            return False
        return bool(loser.saves_on or (self.kind == "battle" and loser.armor_rating))

    @property
    def saved(self) -> bool:
        if self.save is None:
            return False
        return (
            self.save.score >= self.save.saves_on if self.save.saves_on else self.save.score <= self.save.armor_rating
        )

    @property
    def succeeds(self) -> bool:
        """For the Command Spell, a bribe or the Portal."""
        score = self.sides[0].score
        return score >= self.target if self.kind == "command-spell" else score <= self.target

    @property
    def space_offer(self) -> Offer | None:
        if self.offer is None:
            return None
        return next(offer for offer in catalogue().board.spaces[self.offer[0]].offers if offer.id == self.offer[1])

    @property
    def row(self) -> Row | None:
        """Of the space's table."""
        offer = self.space_offer
        return offer.row(self.sides[0].score - self.target) if offer and offer.kind == "roll" else None

    @property
    def waiting_for(self) -> Roller | None:
        """Whose press takes it on from here."""
        if self.between_characters and self.loser and self.winner and not self.attacker_to_decide:
            return (self.loser if self.life_claimed else self.winner).roller
        return self.sides[0].roller

    def stands_when(self, roller: Roller) -> bool:
        """Whether another roll by them ends the time for fate. A defender cannot hurry the attacker that way."""
        if self.closed or roller not in self.rollers:
            return False
        return roller == self.rollers[0] or not self.attacker_to_decide

    def open_sides(self) -> dict[int, Side]:
        """The rolls that fate can still change, by number. The save is numbered after the sides."""
        if self.closed or ((self.final or self.life_claimed) and not self.save):
            return {}
        sides = {len(self.sides): self.save} if self.save else dict(enumerate(self.sides))
        return {number: side for number, side in sides.items() if side.roller}

    def open_side(self, number: int) -> Side:
        if side := self.open_sides().get(number):
            return side
        raise Refusal("That roll is final.")

    def with_side(self, number: int, side: Side) -> "Throw":
        if number == len(self.sides):
            return replace(self, save=side)
        return replace(self, sides=(*self.sides[:number], side, *self.sides[number + 1 :]))


def dice(count: int, roll: Roll) -> tuple[Die, ...]:
    return tuple(Die(roll()) for _ in range(within(count, 1, MOST_DICE, "The number of dice")))


def command_spell_target(rules: Collection[str], players: int) -> int:
    return {5: 3, 6: 2}.get(players, 4) if "stronger-command-spell" in rules else 4


def find_open(throws: Collection[Throw], throw_id: int) -> Throw:
    for throw in throws:
        if throw.id == throw_id and not throw.closed:
            return throw
    raise Refusal("That result stands: the game has moved on since.")
