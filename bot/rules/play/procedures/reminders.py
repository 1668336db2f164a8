"""When a character's ability that is a choice, and so is not counted, is worth recalling."""

from bot.rules.play.dice.throw import Throw
from bot.rules.play.procedures import fights
from bot.rules.play.state.party import Party


def in_fight(party: Party, throw: Throw) -> str | None:
    """For whoever decides next, while they can still use it."""
    fight, undecided = throw.fight, throw.before_dice or throw.stage in ("rolled", "defender-fate")
    if not (undecided and fight and fight.stat) or fight.tactics:
        return None
    applies = fights.ability_applies(party, throw.seat, fight)
    return party.abilities(throw.seat).reminders.get("fight") if applies else None


def in_turn(party: Party, seat: int, step: str) -> str | None:
    """`step` is one of a turn's, or a space's id."""
    abilities = party.abilities(seat)
    enough = abilities.remind_when.spells_below
    if step == "start" and enough and party.sheet(seat).spells >= enough:
        return None
    return abilities.reminders.get(step)
