"""Who stands on each side of a fight, and with what."""

from dataclasses import dataclass, replace

from bot.catalogue.cards import StatName
from bot.rules.play.cards.equipment import HIGHEST_RATING
from bot.rules.play.dice.throw import Die, Fight, Roller, Side, Throw
from bot.rules.play.dice.totals import Encounter, Total, creature_parts, fight_total
from bot.rules.play.house_rules import Rule
from bot.rules.play.numbers import HIGHEST_TOTAL
from bot.rules.play.state.party import Party
from bot.rules.refusal import Refusal, within


@dataclass(frozen=True)
class Fighter:
    """What is not given comes from the sheet."""

    roller: Roller
    total: int | None = None
    armor: int | None = None


def line_up(
    fight: Fight, attacker: Fighter, defender: Fighter | None, party: Party | None, foes_armor: int | None = None
) -> Throw:
    """Before the dice. `party` is None outside a game, where every total must be given."""
    if defender and defender.roller == attacker.roller:
        raise Refusal("You cannot attack yourself. Choose another player in opponent.")
    if not (defender or fight.foes):
        raise Refusal("Say who you are fighting: a creature's number in theirs, or another player in opponent.")
    if fight.stat is None:
        sides = Side(attacker.roller, (Die(), Die())), Side(None, (Die(), Die()), name=fight.foes[0].name)
        return Throw(0, fight, sides, "attacker-ready")
    encounter = encounter_of(fight, attacker.roller.seat, party)
    first = _character(attacker, encounter, party)
    if defender:
        second = _character(defender, replace(encounter, attacking=False), party)
    else:
        second = _creatures(fight, encounter, party, foes_armor or 0)
    return Throw(0, fight, (first, second), "attacker-ready")


def encounter_of(fight: Fight, seat: int | None, party: Party | None) -> Encounter:
    turn = party.turn_of(seat) if party and seat is not None else None
    place = party.place(seat) if party and party.turn and seat is not None else None
    return Encounter(
        fight.stat == "craft",
        party.space(seat) if party and seat is not None else None,
        foes=fight.foes,
        movement_roll=turn.roll if turn else None,
        night=party.night if party else None,
        board=place.region if place else None,
    )


def stat_for(foes_stats: set[StatName | None], *, psychic: bool) -> StatName:
    return "craft" if psychic or "craft" in foes_stats else "strength"


def total_missing(party: Party, stat: StatName, *fighters: Fighter) -> str:
    """Why they cannot be lined up, or else nothing."""
    for fighter in fighters:
        seat = fighter.roller.seat
        if seat is not None and fighter.total is None and party.combatant(seat).own(stat) is None:
            return _no_total(party.names[seat], stat.capitalize(), in_a_game=True)
    return ""


def _no_total(name: str, stat: str, *, in_a_game: bool) -> str:
    or_else = ", or fill in the values on the sheet" if in_a_game else ""
    return f"I have no sheet with {name}'s {stat}. Give that total in /talisman fight{or_else}."


def _character(fighter: Fighter, encounter: Encounter, party: Party | None) -> Side:
    stat, seat = "Craft" if encounter.psychic else "Strength", fighter.roller.seat
    total = fight_total(party.combatant(seat), encounter) if party and seat is not None else None
    if fighter.total is not None:
        given = ((stat, within(fighter.total, 0, HIGHEST_TOTAL, "A total")),)
        total = replace(total, parts=given, uncounted=(), triggers=()) if total else Total(given)
    elif total is None:
        name = party.names[seat] if party and seat is not None else fighter.roller.name
        raise Refusal(_no_total(name, stat, in_a_game=party is not None))
    labels, adds = zip(*total.parts, strict=True)
    return Side(
        fighter.roller,
        (Die(),) * total.dice + tuple(Die(use="added", card=card) for card in total.added_dice),
        adds,
        total.armor_rating if fighter.armor is None else _given_rating(fighter.armor, party),
        labels,
        highest_die=total.dice > 1,
        wins_ties=total.wins_ties,
        saves_on=total.saves_on,
        uncounted=total.uncounted,
        triggers=total.triggers,
    )


def _creatures(fight: Fight, encounter: Encounter, party: Party | None, armor: int) -> Side:
    values, offer = [foe.value for foe in fight.foes], fight.offer
    parts = creature_parts(values, encounter.space, encounter.night, one_creature=offer is not None)
    labels, adds = zip(*parts, strict=True)
    name = fight.foes[0].name if offer or len(values) == 1 else ""
    name = name or ("creatures" if len(values) > 1 else "creature")
    uncounted = [offer.uncounted] if offer and offer.uncounted else []
    uncounted += ["the space, as turns are not tracked"] if party and not (party.turn or offer) else []
    return Side(None, (Die(),), adds, _given_rating(armor, party), labels, name, uncounted=tuple(uncounted))


def _given_rating(rating: int, party: Party | None) -> int:
    if rating and party and Rule.ARMOR_RATING not in party.rules:
        raise Refusal("Armor Rating is not in force in this game.")
    return min(HIGHEST_RATING, within(rating, 0, 20, "An Armor Rating"))
