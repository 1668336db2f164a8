"""Makes rolls and fights outside a game. They change no character sheet and are not stored."""

from dataclasses import replace

from bot.rules.play.dice.throw import Fight, Foe, Roll, Roller, Side, Throw
from bot.rules.play.fights.encounters import WEREWOLF_DEN
from bot.rules.play.fights.fighters import Fighter, line_up
from bot.rules.play.house_rules import Rules
from bot.rules.play.visits.sources import Source


def rolled(throw: Throw, roll: Roll) -> Throw:
    return replace(throw, sides=tuple(side.with_missing_dice(roll) for side in throw.sides), stage="decided")


def werewolf(visitor: Roller, total: int | None, rules: Rules, roll: Roll) -> Throw:
    offer = Source(WEREWOLF_DEN[0]).offer(WEREWOLF_DEN[1])
    assert offer.kind == "fight"
    values = tuple(roll() for _ in range(offer.value_dice))
    foes = tuple(replace(Foe.from_board(offer.foe), value=value) for value in values)
    fight = Fight("craft" if offer.psychic_under in rules else "strength", foes, guard=WEREWOLF_DEN)
    if total is None:
        return Throw(0, fight, (Side(None, (), values),), "set-aside")
    return rolled(line_up(fight, Fighter(visitor, total), None, None), roll)
