"""Builds the two sides of a fight, each with its total, its dice and its armour."""

from dataclasses import dataclass, replace

from bot.catalogue.cards import StatName
from bot.rules.play.cards.equipment import HIGHEST_RATING
from bot.rules.play.dice.throw import Die, Fight, Roller, Side, Throw
from bot.rules.play.fights.totals import Encounter, Total, creature_parts, fight_total
from bot.rules.play.house_rules import Rule
from bot.rules.play.numbers import HIGHEST_TOTAL
from bot.rules.play.state.play_state import PlayState
from bot.rules.refusal import Refusal, within


@dataclass(frozen=True)
class Fighter:
    """If `total` or `armor` is None, that number comes from the character's sheet."""

    roller: Roller
    total: int | None = None
    armor: int | None = None

    @property
    def seat(self) -> int:
        assert self.roller.seat is not None
        return self.roller.seat


def line_up(
    fight: Fight, attacker: Fighter, defender: Fighter | None, state: PlayState | None, foes_armor: int | None = None
) -> Throw:
    """Builds a fight without rolling its dice. Outside a game, `state` is None and each fighter needs a `total`."""
    if defender and defender.roller == attacker.roller:
        raise Refusal("You cannot attack yourself. Choose another player in the `opponent` option.")
    if not (defender or fight.foes):
        raise Refusal("Put a creature's Strength or Craft in the `theirs` option, or choose a player in `opponent`.")
    if fight.stat is None:
        sides = Side(attacker.roller, (Die(), Die())), Side(None, (Die(), Die()), name=fight.foes[0].name)
        return Throw(0, fight, sides, "attacker-ready")
    encounter = encounter_of(fight, attacker.roller.seat, state)
    first = _character(attacker, encounter, state)
    if defender:
        second = _character(defender, replace(encounter, attacking=False), state)
    else:
        second = _creatures(fight, encounter, state, foes_armor or 0)
    return Throw(0, fight, (first, second), "attacker-ready")


def encounter_of(fight: Fight, seat: int | None, state: PlayState | None) -> Encounter:
    encounter = Encounter(fight.stat == "craft", foes=fight.foes, night=state.night if state else None)
    if not (state and state.turn and seat is not None):
        return encounter
    turn, place = state.turn_of(seat), state.place(seat)
    roll, board = turn.roll if turn else None, place.region if place else None
    return replace(encounter, space=state.space(seat), movement_roll=roll, board=board)


def stat_for(foes_stats: set[StatName | None], *, psychic: bool) -> StatName:
    return "craft" if psychic or "craft" in foes_stats else "strength"


def total_missing(state: PlayState, stat: StatName, *fighters: Fighter) -> str:
    for fighter in fighters:
        if fighter.total is None and state.combatant(fighter.seat).own(stat) is None:
            return _no_total(state.names[fighter.seat], stat.capitalize(), in_a_game=True)
    return ""


def _no_total(name: str, stat: str, *, in_a_game: bool) -> str:
    or_else = ", or fill in the values on the sheet" if in_a_game else ""
    return f"I don't know {name}'s {stat}. Give it in /talisman fight{or_else}."


def _character(fighter: Fighter, encounter: Encounter, state: PlayState | None) -> Side:
    stat, seat = "Craft" if encounter.psychic else "Strength", fighter.roller.seat
    total = fight_total(state.combatant(seat), encounter) if state and seat is not None else None
    if fighter.total is not None:
        given = ((stat, within(fighter.total, 0, HIGHEST_TOTAL, "A total")),)
        total = replace(total, parts=given, uncounted=(), triggers=()) if total else Total(given)
    elif total is None:
        name = state.names[seat] if state and seat is not None else fighter.roller.name
        raise Refusal(_no_total(name, stat, in_a_game=state is not None))
    labels, adds = zip(*total.parts, strict=True)
    return Side(
        fighter.roller,
        (Die(),) * total.dice + tuple(Die(use="added", card=card) for card in total.added_dice),
        adds,
        total.armor_rating if fighter.armor is None else _given_rating(fighter.armor, state),
        labels,
        highest_die=total.dice > 1,
        wins_ties=total.wins_ties,
        saves_on=total.saves_on,
        uncounted=total.uncounted,
        triggers=total.triggers,
    )


def _creatures(fight: Fight, encounter: Encounter, state: PlayState | None, armor: int) -> Side:
    values, offer = [foe.value for foe in fight.foes], fight.offer
    parts = creature_parts(values, encounter.space, encounter.night, one_creature=offer is not None)
    labels, adds = zip(*parts, strict=True)
    name = fight.foes[0].name if offer or len(values) == 1 else ""
    name = name or ("creatures" if len(values) > 1 else "creature")
    uncounted = [offer.uncounted] if offer and offer.uncounted else []
    uncounted += ["the space, as turns are not tracked"] if state and not (state.turn or offer) else []
    return Side(None, (Die(),), adds, _given_rating(armor, state), labels, name, uncounted=tuple(uncounted))


def _given_rating(rating: int, state: PlayState | None) -> int:
    if rating and state and Rule.ARMOR_RATING not in state.rules:
        raise Refusal("The Armor Rating house rule is not in force in this game.")
    return min(HIGHEST_RATING, within(rating, 0, 20, "An Armor Rating"))
