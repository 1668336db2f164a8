"""What can still change a throw: fate, a save, and corrections for the cards that the bot cannot see."""

from dataclasses import replace
from enum import StrEnum
from typing import assert_never

from bot.rules.play.dice.throws import Die, DieUse, Reroll, Roll, Roller, Side, Throw, Verdict, dice
from bot.rules.refusal import Refusal

OWN_DICE_ONLY = "Light fate rerolls only your own dice. For another character's, use dark fate."
OTHERS_DICE_ONLY = "Dark fate makes another character reroll. For your own dice, use light fate."
_MOST_DICE_A_SIDE = 5


class Correction(StrEnum):
    PLUS_1, PLUS_2, PLUS_3, MINUS_1, MINUS_2 = "+1", "+2", "+3", "-1", "-2"
    ADD_DIE, SECOND_DIE, DROP_DIE = "add-die", "second-die", "drop-die"
    WIN, STAND_OFF, LOSS, BY_SCORES = "win", "stand-off", "loss", "by-scores"
    NO_TROPHY = "no-trophy"


_VERDICTS: dict[Correction, Verdict] = {
    Correction.WIN: "win",
    Correction.STAND_OFF: "stand-off",
    Correction.LOSS: "loss",
}


def check_fate(throw: Throw, number: int, place: int, by: Roller, *, light: bool) -> None:
    side = throw.open_side(number)
    if light != (by == side.roller):
        raise Refusal(OWN_DICE_ONLY if light else OTHERS_DICE_ONLY)
    if place >= len(side.dice) or side.dice[place].reroll:
        raise Refusal("That die has been rerolled, and a die is rerolled once at most.")
    if side.dice[place].use == "dropped":
        raise Refusal("That die does not count, so no fate is spent on it.")
    if any(die.reroll and die.reroll.by == by for die in side.dice):
        raise Refusal("You have spent fate on this roll already, and may do so only once.")
    attackers_own = light and number == 0
    if throw.attacker_to_decide and not attackers_own:
        raise Refusal("The attacker decides on fate first. They reroll, or press Keep my roll.")
    if throw.between_characters and throw.attacker_decided and attackers_own:
        raise Refusal("The attacker has decided on fate, and cannot come back to it.")


def reroll(throw: Throw, number: int, place: int, how: Reroll, roll: Roll) -> Throw:
    side = throw.open_side(number)
    again = _with_die(side, place, replace(side.dice[place], face=roll(), reroll=how))
    return replace(throw.with_side(number, again), attacker_decided=True)


def keep_roll(throw: Throw) -> Throw:
    if not throw.attacker_to_decide:
        raise Refusal("The attacker has decided on fate already.")
    return replace(throw, attacker_decided=True)


def saver(throw: Throw) -> Roller:
    """Who rolls for the loser's armour. A creature's roll is made by whoever fought it."""
    if not (throw.may_save and throw.loser):
        raise Refusal("There is no roll for armour to make now.")
    return throw.loser.roller or throw.rollers[0]


def roll_save(throw: Throw, roll: Roll) -> Throw:
    loser = throw.loser
    assert loser is not None
    rating = loser.armor_rating if throw.kind == "battle" else 0
    save = Side(loser.roller, dice(1, roll), armor_rating=rating, saves_on=None if rating else loser.saves_on)
    return replace(throw, save=save, attacker_decided=True, life_claimed=throw.between_characters)


def correct(throw: Throw, number: int, correction: Correction, roll: Roll) -> Throw:
    """No die that has been seen is rolled again."""
    if throw.save or throw.life_claimed:
        raise Refusal("That fight is decided.")
    side = throw.sides[number]
    match correction:
        case Correction.PLUS_1 | Correction.PLUS_2 | Correction.PLUS_3 | Correction.MINUS_1 | Correction.MINUS_2:
            side = replace(side, correction=side.correction + int(correction))
        case Correction.ADD_DIE:
            side = _with_another_die(side, "added", roll)
        case Correction.SECOND_DIE:
            side = replace(_with_another_die(side, "rolled", roll), highest_die=True)
        case Correction.DROP_DIE:
            side = _without_last_die(side)
        case Correction.WIN | Correction.STAND_OFF | Correction.LOSS | Correction.BY_SCORES:
            return replace(throw, verdict=_VERDICTS.get(correction))
        case Correction.NO_TROPHY:
            return replace(throw, trophies=())
        case _:
            assert_never(correction)
    return throw.with_side(number, side)


def _with_another_die(side: Side, use: DieUse, roll: Roll) -> Side:
    """A die that was dropped comes back before a new one is rolled."""
    place = len(side.dice_counted)
    if place >= _MOST_DICE_A_SIDE:
        raise Refusal(f"A side has at most {_MOST_DICE_A_SIDE} dice.")
    die = side.dice[place] if place < len(side.dice) else Die(roll())
    return _with_die(side, place, replace(die, use=use))


def _without_last_die(side: Side) -> Side:
    if not side.dice_counted:
        raise Refusal("That side has no die left to drop.")
    place = len(side.dice_counted) - 1
    return _with_die(side, place, replace(side.dice[place], use="dropped"))


def _with_die(side: Side, place: int, die: Die) -> Side:
    return replace(side, dice=(*side.dice[:place], die, *side.dice[place + 1 :]))
