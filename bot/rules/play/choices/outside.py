"""Throws outside a game, which anyone may make and which touch no sheet."""

from collections.abc import Iterator
from dataclasses import replace

from bot.catalogue.load import catalogue
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, ThrowChoice
from bot.rules.play.dice import stages
from bot.rules.play.dice.throw import MOST_OPEN, Fight, Foe, Reroll, Roll, Roller, Side, Throw, find_open
from bot.rules.play.house_rules import Rules
from bot.rules.play.procedures.encounters import WEREWOLF_DEN
from bot.rules.play.procedures.fighters import Fighter, line_up
from bot.rules.refusal import Refusal

Throws = tuple[Throw, ...]  # A channel's, oldest first.
_ANYONE = Roller(user=-1)


def post(throws: Throws, throw: Throw) -> Throws:
    earlier = (_after_another_roll(old, throw.sides[0].roller) for old in throws)
    return (*earlier, throw)[-MOST_OPEN:]


def rolled(throw: Throw, roll: Roll) -> Throw:
    """Nobody is asked before the dice."""
    return replace(throw, sides=tuple(stages.rolled(side, roll) for side in throw.sides), stage="rolled")


def werewolf(visitor: Roller, total: int | None, rules: Rules, roll: Roll) -> Throw:
    """The whole fight, or the Werewolf alone for someone whose total is not known."""
    offer = catalogue().board.spaces[WEREWOLF_DEN[0]].offer(WEREWOLF_DEN[1])
    assert offer.kind == "fight"
    values = tuple(roll() for _ in range(offer.value_dice))
    foes = tuple(replace(Foe.from_board(offer.foe), value=value) for value in values)
    fight = Fight("craft" if offer.psychic_under in rules else "strength", foes, guard=WEREWOLF_DEN)
    if total is None:
        return Throw(0, fight, (Side(None, (), values),), "set-aside")
    return rolled(line_up(fight, Fighter(visitor, total), None, None), roll)


def listed(throw: Throw, by: Roller | None = None) -> Iterator[Listed[ThrowChoice]]:
    """With bars for whoever is pressing, or else for whoever each choice is meant for."""

    def only(*allowed: Roller) -> str:
        return "" if by is None or by in allowed else f"That is for {allowed[0].name} to press."

    if throw.between_characters and throw.stage == "rolled":
        yield Listed(kinds.Proceed(throw.id, rolled=True), bar=only(throw.decider))
    elif throw.may_save:
        yield Listed(kinds.RollArmour(throw.id), bar=only(replace(throw, stage="armour").decider))
    for number, place in stages.open_dice(throw):
        for light in (True, False):
            payer = by or (throw.side(number).roller if light else _ANYONE)
            assert payer is not None
            bar = stages.fate_barred(throw, number, place, payer, light=light)
            yield Listed(kinds.SpendFate(throw.id, number, place, light), bar=bar)
    for number, correction in stages.corrections(throw):
        yield Listed(kinds.Correct(throw.id, stages.fingerprint(throw), number, correction), bar=only(*throw.rollers))


def take(throws: Throws, choice: ThrowChoice, by: Roller, roll: Roll) -> Throws:
    throw = find_open(throws, choice.throw)
    found = next((one for one in listed(throw, by) if one.choice == choice), None)
    if found is None or found.bar:
        raise Refusal(found.bar if found else "That roll has changed since that was offered, so look again.")
    if isinstance(choice, kinds.SpendFate):
        how = Reroll(throw.side(choice.side).dice[choice.die].face, choice.light, by, unpaid=False)
        throw = stages.reroll(throw, choice.side, choice.die, how, roll)
    if isinstance(choice, kinds.RollArmour):
        throw = stages.roll_save(throw, roll)
    elif isinstance(choice, kinds.Correct):
        throw = stages.correct(throw, choice.side, choice.correction, roll)
    elif throw.between_characters and throw.stage == "rolled":
        throw = replace(throw, stage="decided")
    return tuple(throw if old.id == throw.id else old for old in throws)


def _after_another_roll(throw: Throw, roller: Roller | None) -> Throw:
    """It stays open only for the armour of someone whom they beat. A defender cannot hurry the attacker that way."""
    if throw.closed or roller not in throw.rollers or (throw.stage == "rolled" and roller != throw.rollers[0]):
        return throw
    if throw.loser and throw.loser.roller not in (None, roller) and (throw.may_save or throw.save):
        return throw if throw.save else replace(throw, stage="armour")
    return replace(throw, stage="set-aside")
