"""What can still change a throw: fate, a save, and corrections for the cards that the bot cannot see."""

from dataclasses import replace
from enum import StrEnum
from typing import assert_never

from bot.rules.play.dice.throws import MOST_DICE, Die, Reroll, Roll, Roller, Side, Throw, Verdict, dice
from bot.rules.refusal import Refusal


class Correction(StrEnum):
    PLUS_1, PLUS_2, PLUS_3, MINUS_1, MINUS_2 = "+1", "+2", "+3", "-1", "-2"
    ADD_DIE, SECOND_DIE, DROP_DIE = "add-die", "second-die", "drop-die"
    WIN, STAND_OFF, LOSS = "win", "stand-off", "loss"
    NO_TROPHY = "no-trophy"


_VERDICTS: dict[Correction, Verdict] = {
    Correction.WIN: "win",
    Correction.STAND_OFF: "stand-off",
    Correction.LOSS: "loss",
}


def check_fate(throw: Throw, number: int, place: int, by: Roller, *, light: bool) -> None:
    side = throw.open_side(number)
    if light and by != side.roller:
        raise Refusal("Light fate rerolls only your own dice. For another character's, use dark fate.")
    if not light and by == side.roller:
        raise Refusal("Dark fate makes another character reroll. For your own dice, use light fate.")
    if place >= len(side.dice) or side.dice[place].reroll:
        raise Refusal("That die has been rerolled, and a die is rerolled once at most.")
    if any(die.reroll and die.reroll.by == by for die in side.dice):
        raise Refusal("You have spent fate on this roll already, and may do so only once.")
    attackers_own = light and number == 0
    if throw.attacker_to_decide and not attackers_own:
        raise Refusal("The attacker decides on fate first. They reroll, or press Keep my roll.")
    if throw.between_characters and throw.attacker_decided and attackers_own:
        raise Refusal("The attacker has decided on fate, and cannot come back to it.")


def reroll(throw: Throw, number: int, place: int, how: Reroll, roll: Roll) -> Throw:
    side = throw.open_side(number)
    again = (*side.dice[:place], Die(roll(), how), *side.dice[place + 1 :])
    return replace(throw.with_side(number, replace(side, dice=again)), attacker_decided=True)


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
    saves_on = None if loser.armor_rating else loser.saves_on
    save = Side(loser.roller, dice(1, roll), armor_rating=loser.armor_rating, saves_on=saves_on)
    return replace(throw, save=save, attacker_decided=True, life_claimed=throw.between_characters)


def correct(throw: Throw, number: int, correction: Correction, roll: Roll) -> Throw:
    """No die that has been seen is rolled again."""
    if throw.save or throw.life_claimed:
        raise Refusal("That fight is decided.")
    side = throw.sides[number]
    match correction:
        case Correction.PLUS_1 | Correction.PLUS_2 | Correction.PLUS_3 | Correction.MINUS_1 | Correction.MINUS_2:
            side = replace(side, correction=side.correction + int(correction))
        case Correction.ADD_DIE | Correction.SECOND_DIE:
            if len(side.dice) >= MOST_DICE // 2:
                raise Refusal(f"A side has at most {MOST_DICE // 2} dice.")
            side = replace(side, dice=(*side.dice, Die(roll())), highest_die=correction is Correction.SECOND_DIE)
        case Correction.DROP_DIE:
            return throw.with_side(number, replace(side, correction=side.correction - _from_dice(side)))
        case Correction.WIN | Correction.STAND_OFF | Correction.LOSS:
            return replace(throw, verdict=_VERDICTS[correction])
        case Correction.NO_TROPHY:
            return replace(throw, trophies=())
        case _:
            assert_never(correction)
    return throw.with_side(number, side)


def _from_dice(side: Side) -> int:
    return side.score - sum(side.adds) - side.correction
