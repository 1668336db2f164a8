"""Decides which fate rerolls and corrections a roll or fight allows.

A correction is a change that a player makes by hand, to apply a card that the bot does not know.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import get_args

from bot.rules.play.dice.throw import Chart, CommandSpell, Die, DieUse, Movement, Portal, Roller, Throw, Verdict

_MOST_DICE_A_SIDE = 5


class Correction(StrEnum):
    PLUS_1, PLUS_2, PLUS_3, MINUS_1, MINUS_2 = "+1", "+2", "+3", "-1", "-2"
    ADD_DIE, SECOND_DIE, DROP_DIE = "add-die", "second-die", "drop-die"
    WIN, STAND_OFF, LOSS, BY_SCORES = "win", "stand-off", "loss", "by-scores"
    NO_TROPHY = "no-trophy"


AMOUNTS = (Correction.PLUS_1, Correction.PLUS_2, Correction.PLUS_3, Correction.MINUS_1, Correction.MINUS_2)
VERDICTS: dict[Correction, Verdict] = {Correction(verdict): verdict for verdict in get_args(Verdict)}
_DIE_USES: dict[Correction, DieUse] = {Correction.ADD_DIE: "added", Correction.SECOND_DIE: "rolled"}


def open_dice(throw: Throw) -> Iterator[tuple[int, int]]:
    if throw.stage in ("rolled", "defender-fate", "decided", "saving"):
        for number, side in enumerate(throw.all_sides):
            if side.roller and (throw.stage != "saving" or side is throw.save):
                yield from ((number, place) for place in range(len(side.dice_counted)))


def fate_refusal(throw: Throw, number: int, place: int, by: Roller, *, light: bool) -> str:
    """Returns why fate cannot reroll the die `throw.all_sides[number].dice[place]`, or "" if it can."""
    side = throw.all_sides[number]
    if light and by != side.roller:
        return "Light fate rerolls only your own dice. For another character's, use dark fate."
    if not light and by == side.roller:
        return "Dark fate makes another character reroll. For your own dice, use light fate."
    if side.dice[place].reroll:
        return "That die has been rerolled already, and cannot be rerolled again."
    if any(die.reroll and die.reroll.by == by for die in side.dice):
        return "You have spent fate on this roll already, and may do so only once."
    if throw.stage == "decided" and by in throw.rollers:
        return "Both fighters have had their chance to spend fate."
    if throw.awaits_fate and by in throw.rollers and by != throw.decider:
        if throw.stage == "rolled":
            return "The attacker decides first whether to spend fate. Wait for them to reroll or to press Keep my roll."
        return "The attacker's chance to spend fate has passed."
    return ""


def corrections(throw: Throw) -> Iterator[tuple[int, Correction]]:
    fight = throw.fight
    correctable = fight or isinstance(throw.purpose, Movement | Chart | Portal | CommandSpell)
    if not correctable or throw.stage in ("armour", "saving"):
        return
    for number, side in enumerate(throw.sides):
        yield from ((number, amount) for amount in AMOUNTS)
        if fight and len(side.dice_counted) < _MOST_DICE_A_SIDE:
            yield from ((number, Correction.ADD_DIE), (number, Correction.SECOND_DIE))
        if fight and side.dice_counted:
            yield number, Correction.DROP_DIE
    if fight and not throw.before_dice:
        yield from ((0, verdict) for verdict, result in VERDICTS.items() if result != throw.result)
        if fight.verdict:
            yield 0, Correction.BY_SCORES
        if any(foe.enemy for foe in fight.foes):
            yield 0, Correction.NO_TROPHY


def correct(throw: Throw, number: int, correction: Correction) -> Throw:
    side, fight = throw.sides[number], throw.fight
    counted = len(side.dice_counted)
    if correction in AMOUNTS:
        return throw.with_side(number, replace(side, correction=side.correction + int(correction)))
    if correction == Correction.DROP_DIE:
        return throw.with_side(number, side.with_die(counted - 1, replace(side.dice[counted - 1], use="dropped")))
    if correction in _DIE_USES:
        # Reuses a die that was removed earlier, so that removing and adding a die gives no free reroll.
        die = side.dice[counted] if counted < len(side.dice) else Die()
        side = replace(side, highest_die=side.highest_die or correction == Correction.SECOND_DIE)
        return throw.with_side(number, side.with_die(counted, replace(die, use=_DIE_USES[correction])))
    assert fight is not None
    if correction == Correction.NO_TROPHY:
        return replace(throw, purpose=replace(fight, foes=tuple(replace(foe, enemy=False) for foe in fight.foes)))
    return replace(throw, purpose=replace(fight, verdict=VERDICTS.get(correction)))
