"""Who stands on each side of a fight, and with what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.rules.play.dice.throws import Roll, Roller, Side, Throw, dice
from bot.rules.play.numbers import HIGHEST_TOTAL
from bot.rules.play.sheets.equipment import HIGHEST_RATING
from bot.rules.play.sheets.sheet import Stat, total
from bot.rules.play.tabletop import Tabletop
from bot.rules.refusal import Refusal, within


@dataclass(frozen=True)
class Fighter:
    """What is not given comes from the sheet."""

    roller: Roller | None  # None for creatures.
    totals: Sequence[int] = ()
    armor: int | None = None


def fight(top: Tabletop, throw_id: int, attacker: Fighter, defender: Fighter, *, psychic: bool, roll: Roll) -> Throw:
    if defender.roller == attacker.roller:
        raise Refusal("You cannot attack yourself. Choose another player in opponent.")
    if not (defender.roller or defender.totals):
        raise Refusal("Say who you are fighting: a creature's number in theirs, or another player in opponent.")
    sides = tuple(_side(top, fighter, _stat(psychic), roll) for fighter in (attacker, defender))
    return Throw(throw_id, "psychic" if psychic else "battle", sides)


def werewolf(top: Tabletop, throw_id: int, visitor: Fighter, roll: Roll) -> Throw:
    """The whole fight, or the Werewolf alone for someone whose total is not known."""
    psychic = "psychic-werewolf" in top.rules
    beast = Fighter(None, (roll(), roll()))
    if visitor.totals or _on_sheet(top, visitor, _stat(psychic)) is not None:
        return replace(fight(top, throw_id, visitor, beast, psychic=psychic, roll=roll), werewolf=True)
    return Throw(throw_id, "psychic" if psychic else "battle", (Side(None, (), tuple(beast.totals)),), werewolf=True)


def _stat(psychic: bool) -> Stat:
    return "craft" if psychic else "strength"


def _side(top: Tabletop, fighter: Fighter, stat: Stat, roll: Roll) -> Side:
    totals = tuple(within(given, 0, HIGHEST_TOTAL, "A total") for given in fighter.totals)
    if roller := fighter.roller:
        own = sum(totals) if totals else _on_sheet(top, fighter, stat)
        if own is None:
            raise Refusal(f"I have no sheet with {roller.name}'s {stat.capitalize()}, so give that total.")
        totals = (own,)
    return Side(roller, dice(1, roll), totals, _armor_rating(top, fighter))


def _on_sheet(top: Tabletop, fighter: Fighter, stat: Stat) -> int | None:
    party, seat = top.party, _seat(fighter)
    return total(party.sheet(seat), party.character(seat), stat) if party and seat is not None else None


def _armor_rating(top: Tabletop, fighter: Fighter) -> int:
    if fighter.armor is None:
        party, seat = top.party, _seat(fighter)
        return party.load(seat).armor_rating if party and seat is not None else 0
    if fighter.armor and top.game and "armor-rating" not in top.rules:
        raise Refusal("Armor Rating is not in force in this game.")
    return min(HIGHEST_RATING, within(fighter.armor, 0, 20, "An Armor Rating"))


def _seat(fighter: Fighter) -> int | None:
    return fighter.roller.seat if fighter.roller else None
