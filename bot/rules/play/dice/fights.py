"""Who stands on each side of a fight, and with what."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.catalogue.board import Space
from bot.catalogue.cards import StatName
from bot.rules.play.dice.foes import Foe
from bot.rules.play.dice.throws import Kind, Roll, Roller, Side, Throw, dice
from bot.rules.play.dice.totals import Encounter, Total, creature_parts, fight_total
from bot.rules.play.numbers import HIGHEST_TOTAL
from bot.rules.play.party import Party
from bot.rules.play.sheets.equipment import HIGHEST_RATING
from bot.rules.play.sheets.sheet import Trophy
from bot.rules.refusal import Refusal, within


@dataclass(frozen=True)
class Fighter:
    """What is not given comes from the sheet."""

    roller: Roller
    name: str
    total: int | None = None
    armor: int | None = None


@dataclass(frozen=True)
class Fight:
    attacker: Fighter
    defender: Fighter | None = None
    foes: Sequence[Foe] = ()
    foes_armor: int | None = None
    psychic: bool = False
    werewolf: bool = False

    @property
    def stat(self) -> StatName:
        return "craft" if self.psychic or any(foe.stat == "craft" for foe in self.foes) else "strength"

    @property
    def kind(self) -> Kind:
        return "psychic" if self.stat == "craft" else "battle"


def werewolf_fight(visitor: Fighter, strength: Sequence[int], rules: Collection[str]) -> Fight:
    stat: StatName = "craft" if "psychic-werewolf" in rules else "strength"
    return Fight(visitor, foes=[Foe("", stat, part, enemy=False) for part in strength], werewolf=True)


def roll_fight(throw_id: int, fight: Fight, party: Party | None, attack: Roll, defence: Roll) -> Throw:
    """`party` is None outside a game, where every total must be given."""
    attacker, defender = fight.attacker, fight.defender
    if defender and defender.roller == attacker.roller:
        raise Refusal("You cannot attack yourself. Choose another player in opponent.")
    if not (defender or fight.foes):
        raise Refusal("Say who you are fighting: a creature's number in theirs, or another player in opponent.")
    seat, psychic = attacker.roller.seat, fight.stat == "craft"
    space = party.space(seat) if party and seat is not None else None
    turn = party.turn if party else None
    subtypes = {foe.subtype for foe in fight.foes}
    encounter = Encounter(
        psychic,
        space,
        against_character=defender is not None,
        against_enemy=any(foe.enemy for foe in fight.foes),
        foe_subtype=subtypes.pop() if len(subtypes) == 1 else None,
        movement_roll=turn.roll if turn and turn.seat == seat else None,
    )
    first = _character(attacker, encounter, party, attack)
    if defender:
        second = _character(defender, replace(encounter, attacking=False), party, defence)
    else:
        second = _creatures(fight, space, party, defence)
    printed = (foe.value + foe.weakened for foe in fight.foes if foe.enemy)
    trophies = tuple(Trophy(fight.stat, value) for value in printed if value)
    return Throw(throw_id, fight.kind, (first, second), trophies=trophies, werewolf=fight.werewolf)


def _character(fighter: Fighter, encounter: Encounter, party: Party | None, roll: Roll) -> Side:
    stat, seat = "Craft" if encounter.psychic else "Strength", fighter.roller.seat
    total = fight_total(party.combatant(seat), encounter) if party and seat is not None else None
    if fighter.total is not None:
        given = ((stat, within(fighter.total, 0, HIGHEST_TOTAL, "A total")),)
        total = replace(total, parts=given, uncounted=()) if total else Total(given)
    elif total is None:
        raise Refusal(
            f"I have no sheet with {fighter.name}'s {stat}. Give that total in /talisman fight"
            + (", or fill in the values on the sheet." if party else ".")
        )
    elif party and party.scoreboard.counters_on_table:
        total = replace(total, uncounted=("counters on the table", *total.uncounted))
    labels, adds = zip(*total.parts, strict=True)
    return Side(
        fighter.roller,
        dice(total.dice, roll),
        adds,
        total.armor_rating if fighter.armor is None else _given_rating(fighter.armor, party),
        labels,
        highest_die=total.keep == "highest",
        wins_ties=total.wins_ties,
        saves_on=total.saves_on,
        uncounted=total.uncounted,
    )


def _creatures(fight: Fight, space: Space | None, party: Party | None, roll: Roll) -> Side:
    values = [foe.value for foe in fight.foes]
    labels, adds = zip(*creature_parts(values, space, party.night if party else None), strict=True)
    name = "Werewolf" if fight.werewolf else fight.foes[0].name if len(values) == 1 else ""
    name = name or ("creatures" if len(values) > 1 else "creature")
    unplaced = ("the space, as turns are not tracked",) if party and not (party.turn or fight.werewolf) else ()
    rating = _given_rating(fight.foes_armor or 0, party)
    return Side(None, dice(1, roll), adds, rating, labels, name, uncounted=unplaced)


def _given_rating(rating: int, party: Party | None) -> int:
    if rating and party and "armor-rating" not in party.rules:
        raise Refusal("Armor Rating is not in force in this game.")
    return min(HIGHEST_RATING, within(rating, 0, 20, "An Armor Rating"))
