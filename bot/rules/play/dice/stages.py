"""What can still change a throw: fate, a roll for armour, and corrections for cards that the bot cannot see."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import assert_never

from bot.rules.play.dice.throw import (
    Chart,
    CommandSpell,
    Die,
    DieUse,
    Movement,
    Portal,
    Reroll,
    Roll,
    Roller,
    Side,
    Throw,
    Verdict,
    dice,
)

OWN_DICE_ONLY = "Light fate rerolls only your own dice. For another character's, use dark fate."
OTHERS_DICE_ONLY = "Dark fate makes another character reroll. For your own dice, use light fate."
_MOST_DICE_A_SIDE = 5


class Correction(StrEnum):
    PLUS_1, PLUS_2, PLUS_3, MINUS_1, MINUS_2 = "+1", "+2", "+3", "-1", "-2"
    ADD_DIE, SECOND_DIE, DROP_DIE = "add-die", "second-die", "drop-die"
    WIN, STAND_OFF, LOSS, BY_SCORES = "win", "stand-off", "loss", "by-scores"
    NO_TROPHY = "no-trophy"


AMOUNTS = (Correction.PLUS_1, Correction.PLUS_2, Correction.PLUS_3, Correction.MINUS_1, Correction.MINUS_2)
VERDICTS: dict[Correction, Verdict] = {
    Correction.WIN: "win",
    Correction.STAND_OFF: "stand-off",
    Correction.LOSS: "loss",
}


def open_dice(throw: Throw) -> Iterator[tuple[int, int]]:
    """The side and the place of each die that a character has rolled, and that has yet to stand."""
    if throw.stage == "saving":
        numbers = [len(throw.sides)]
    else:
        numbers = [*range(len(throw.sides))] if throw.stage in ("rolled", "defender-fate", "decided") else []
    for number in numbers:
        side = throw.side(number)
        yield from ((number, place) for place in range(len(side.dice_counted) if side.roller else 0))


def fate_refusal(throw: Throw, number: int, place: int, by: Roller, *, light: bool) -> str:
    """Why they cannot reroll that open die. Empty if they can."""
    side = throw.side(number)
    if light != (by == side.roller):
        return OWN_DICE_ONLY if light else OTHERS_DICE_ONLY
    if side.dice[place].reroll:
        return "That die has been rerolled, and a die is rerolled once at most."
    if any(die.reroll and die.reroll.by == by for die in side.dice):
        return "You have spent fate on this roll already, and may do so only once."
    if throw.stage == "decided" and by in throw.rollers:
        return "Both fighters have had their chance at fate."
    if throw.awaits_fate and by in throw.rollers and by != throw.decider:
        if throw.stage == "rolled":
            return "The attacker decides on fate first. They reroll, or press Keep my roll."
        return "The attacker has decided on fate, and cannot come back to it."
    return ""


def at_best(throw: Throw, by: Roller, *, light: bool, dark: bool) -> Throw:
    """The fight as it would be if every reroll that this fighter can still make went their way."""
    for number, side in enumerate(throw.sides):
        own = side.roller == by
        places = [n for n in range(len(side.dice_counted)) if not fate_refusal(throw, number, n, by, light=own)]
        if light if own else dark:
            rerolled = (with_face(side, n, 6 if own else 1) for n in places)
            throw = throw.with_side(number, (max if own else min)((side, *rerolled), key=lambda one: one.score))
    return throw


def with_face(side: Side, place: int, face: int) -> Side:
    return _with_die(side, place, replace(side.dice[place], face=face))


def reroll(throw: Throw, number: int, place: int, how: Reroll, roll: Roll) -> Throw:
    side = throw.side(number)
    return throw.with_side(number, _with_die(side, place, replace(side.dice[place], face=roll(), reroll=how)))


def roll_save(throw: Throw, roll: Roll) -> Throw:
    loser, fight = throw.loser, throw.fight
    assert loser is not None and fight is not None
    rating = loser.armor_rating if fight.stat == "strength" else 0
    save = Side(loser.roller, dice(1, roll), armor_rating=rating, saves_on=None if rating else loser.saves_on)
    return replace(throw, save=save, stage="saving")


def rolled(side: Side, roll: Roll) -> Side:
    """With every die that counts and has yet to be seen."""
    faces = (die if die.face or die.use == "dropped" else replace(die, face=roll()) for die in side.dice)
    return replace(side, dice=tuple(faces))


def corrections(throw: Throw) -> Iterator[tuple[int, Correction]]:
    """Each with the number of its side."""
    fight = throw.fight
    if throw.stage in ("armour", "saving"):
        return
    if not (fight or isinstance(throw.purpose, Movement | Chart | Portal | CommandSpell)):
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


def correct(throw: Throw, number: int, correction: Correction, roll: Roll) -> Throw:
    """No die that has been seen is rolled again."""
    side, fight = throw.sides[number], throw.fight
    match correction:
        case Correction.PLUS_1 | Correction.PLUS_2 | Correction.PLUS_3 | Correction.MINUS_1 | Correction.MINUS_2:
            side = replace(side, correction=side.correction + int(correction))
        case Correction.ADD_DIE:
            side = _with_another_die(side, "added")
        case Correction.SECOND_DIE:
            side = replace(_with_another_die(side, "rolled"), highest_die=True)
        case Correction.DROP_DIE:
            last = len(side.dice_counted) - 1
            side = _with_die(side, last, replace(side.dice[last], use="dropped"))
        case Correction.WIN | Correction.STAND_OFF | Correction.LOSS | Correction.BY_SCORES:
            assert fight is not None
            return replace(throw, purpose=replace(fight, verdict=VERDICTS.get(correction)))
        case Correction.NO_TROPHY:
            assert fight is not None
            return replace(throw, purpose=replace(fight, foes=tuple(replace(foe, enemy=False) for foe in fight.foes)))
        case _:
            assert_never(correction)
    return throw.with_side(number, side if throw.before_dice else rolled(side, roll))


def _with_another_die(side: Side, use: DieUse) -> Side:
    """A die that was dropped comes back before a new one is rolled."""
    place = len(side.dice_counted)
    return _with_die(side, place, replace(side.dice[place] if place < len(side.dice) else Die(), use=use))


def _with_die(side: Side, place: int, die: Die) -> Side:
    return replace(side, dice=(*side.dice[:place], die, *side.dice[place + 1 :]))
