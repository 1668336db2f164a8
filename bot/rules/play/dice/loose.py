"""Throws outside a game, which anyone may make and which touch no sheet."""

from collections.abc import Callable
from dataclasses import replace

from bot.rules.play.dice import rerolls
from bot.rules.play.dice.throws import Reroll, Roll, Roller, Throw, find_open
from bot.rules.refusal import Refusal

Throws = tuple[Throw, ...]  # A channel's, oldest first.
_THROWS_KEPT = 30


def post(throws: Throws, throw: Throw) -> Throws:
    roller = throw.sides[0].roller
    earlier = (_standing(old, roller) if roller and old.stands_when(roller) else old for old in throws)
    return (*earlier, throw)[-_THROWS_KEPT:]


def amend(throws: Throws, throw_id: int, change: Callable[[Throw], Throw]) -> Throws:
    changed = change(find_open(throws, throw_id))
    return tuple(changed if throw.id == throw_id else throw for throw in throws)


def spend_fate(throw: Throw, number: int, place: int, by: Roller, *, light: bool, roll: Roll) -> Throw:
    rerolls.check_fate(throw, number, place, by, light=light)
    how = Reroll(throw.open_side(number).dice[place].face, light, by, unpaid=False)
    return rerolls.reroll(throw, number, place, how, roll)


def require(presser: Roller, *allowed: Roller) -> None:
    if presser not in allowed:
        raise Refusal(f"That is for {allowed[0].name} to press.")


def _standing(throw: Throw, roller: Roller) -> Throw:
    """After their next roll. It stays open only for the armour of someone whom they beat."""
    loser = throw.loser.roller if throw.loser else None
    still_saving = loser not in (None, roller) and (throw.may_save or throw.save is not None)
    return replace(throw, final=True, closed=not still_saving)
