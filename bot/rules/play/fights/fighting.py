"""Takes a fight through its steps: the decisions before the dice, the dice, and then fate and corrections."""

from dataclasses import replace
from itertools import takewhile

from bot.catalogue.abilities import Occasion, Tactic
from bot.catalogue.adventure import EnemyType, FightCondition
from bot.rules.play.cards.card import with_trait
from bot.rules.play.dice import stages, throwing
from bot.rules.play.dice.stages import Correction
from bot.rules.play.dice.throw import Fight, Reroll, Roller, Stage, Throw
from bot.rules.play.fights.fighters import Fighter, encounter_of, line_up
from bot.rules.play.fights.totals import Judge, fight_total
from bot.rules.play.sheets.counters import Edit, apply_result, charge_fate
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons

_AFTER_FATE: dict[Stage, Stage] = {"rolled": "defender-fate", "defender-fate": "decided"}


def declare(keeper: Scorekeeper, throw: Throw) -> None:
    throw = throwing.add(keeper, throw)
    if keeper.in_battle_royale(throw.thrower) and keeper.night is not None and throw.between_characters:
        keeper.recall("lycanthropes-battle-royale")
    if not _is_asked(keeper, throw):
        ready(keeper, throw)


def start_with_creatures(keeper: Scorekeeper, seat: int, fight: Fight) -> None:
    declare(keeper, line_up(fight, Fighter(Roller(seat)), None, keeper))


def ready(keeper: Scorekeeper, throw: Throw) -> None:
    defending = replace(throw, stage="defender-ready")
    if throw.stage == "attacker-ready" and throw.between_characters and _is_asked(keeper, defending):
        throwing.amend(keeper, defending)
    else:
        _ask_next(keeper, replace(_rolled(keeper, throw), stage="rolled"))


def tactics(state: PlayState, throw: Throw) -> list[Tactic]:
    if throw.fight is None or throw.fight.stat is None or not throw.before_dice:
        return []
    fitting = (tactic for tactic in state.abilities(throw.seat).tactics if _may_fit(state, throw, tactic))
    return [tactic for tactic in fitting if set(tactic.not_on).isdisjoint(state.space_ids(throw.seat))]


def use_tactic(keeper: Scorekeeper, throw: Throw, tactic_id: str) -> None:
    tactic = next(tactic for tactic in tactics(keeper, throw) if tactic.id == tactic_id)
    seat, own = throw.seat, int(throw.stage == "defender-ready")
    assert throw.fight is not None
    only_a_life, used = throw.fight.only_a_life or tactic.only_a_life, (*throw.fight.tactics, tactic.label)
    throw = replace(throw, purpose=replace(throw.fight, only_a_life=only_a_life, tactics=used))
    throw = throw.with_side(own, throw.sides[own].adding(tactic.label, tactic.bonus))
    if tactic.another_die:
        another = Correction.ADD_DIE if tactic.another_die == "added" else Correction.SECOND_DIE
        throw = stages.correct(throw, own, another)
    while not tactic.foe_rolls and throw.sides[1 - own].dice_counted:
        throw = stages.correct(throw, 1 - own, Correction.DROP_DIE)
    if tactic.misses_turn:
        apply_result(keeper, seat, Edit.MISS_TURN)
    ready(keeper, throw)


def may_evade(throw: Throw) -> bool:
    """The bot trusts the player to have a Spell, card or ability that lets them evade."""
    fight = throw.fight
    if fight is None or fight.stat is None or (fight.offer and not fight.offer.evadable):
        return False
    return throw.stage == ("defender-ready" if throw.between_characters else "attacker-ready")


def spell_warnings(state: PlayState, seat: int, what: str = "Spells") -> Reasons:
    sheet, space = state.sheet(seat), state.space(seat)
    reasons = Because.TOAD_CANNOT_CAST(what, when=sheet.toad_turns)
    if cards := with_trait(sheet.cards, "no-spells"):
        reasons += Because.HOLDER_CANNOT_CAST(cards[0].name, what)
    return reasons + (Because.NO_SPELLS_HERE(space.name, when=not space.objects_count) if space else ())


def keep_roll(keeper: Scorekeeper, throw: Throw) -> None:
    _ask_next(keeper, replace(throw, stage=_AFTER_FATE[throw.stage]))


def spend_fate(keeper: Scorekeeper, throw: Throw, number: int, place: int, payer: int, *, light: bool) -> None:
    side, unpaid = throw.all_sides[number], not any(keeper.spendable(payer, kind) for kind in ("light", "dark"))
    assert side.seat is not None
    how = Reroll(side.dice[place].face, light, Roller(payer), unpaid, charge_fate(keeper, payer, light=light))
    die = replace(side.dice[place], face=keeper.die_for(side.seat, "fate")(), reroll=how)
    rerolled = throw.with_side(number, side.with_die(place, die))
    _ask_next(keeper, rerolled if payer == throw.seat else _reopened(keeper, throw, rerolled))


def correct(keeper: Scorekeeper, throw: Throw, number: int, correction: Correction) -> None:
    corrected = stages.correct(throw, number, correction)
    _ask_next(keeper, corrected if throw.before_dice else _reopened(keeper, throw, _rolled(keeper, corrected)))


def _reopened(state: PlayState, before: Throw, throw: Throw) -> Throw:
    """Asks a fighter again about spending fate, if a correction or another player's reroll has made fate useful."""
    passed = takewhile(lambda stage: stage != throw.stage, _AFTER_FATE)
    for stage in passed if throw.between_characters and not throw.save else ():
        if _fate_matters(state, replace(throw, stage=stage)) and not _fate_matters(state, replace(before, stage=stage)):
            return replace(throw, stage=stage)
    return throw


def kinds_to_name(state: PlayState, throw: Throw) -> list[EnemyType]:
    """If an Enemy's type is unknown, lists the types (such as Dragon) that would give the attacker a bonus."""
    enemies = {foe.subtype for foe in throw.fight.foes if foe.enemy} if throw.fight else set()
    if not throw.fight or None not in enemies or throw.stage not in ("attacker-ready", "rolled"):
        return []
    favoured = state.combatant(throw.thrower).favoured_foes(psychic=throw.fight.stat == "craft")
    return [kind for kind in favoured if kind not in enemies]


def name_kind(keeper: Scorekeeper, throw: Throw, kind: EnemyType) -> None:
    fight, seat = throw.fight, throw.thrower
    assert fight is not None
    unknown = next(foe for foe in fight.foes if foe.enemy and not foe.subtype)
    named = replace(fight, foes=tuple(replace(foe, subtype=kind) if foe is unknown else foe for foe in fight.foes))
    before, after = (fight_total(keeper.combatant(seat), encounter_of(one, seat, keeper)) for one in (fight, named))
    side = throw.sides[0]
    if before and after:
        side = replace(side.adding(f"against {kind}s", after.value - before.value), uncounted=after.uncounted)
    throwing.amend(keeper, replace(throw, purpose=named).with_side(0, side))


def _rolled(keeper: Scorekeeper, throw: Throw) -> Throw:
    for number, side in enumerate(throw.sides):
        seat, purpose = side.seat, "defence" if number else "attack"
        roll = keeper.die_for(throw.thrower, "foe", own=False) if seat is None else keeper.die_for(seat, purpose)
        throw = throw.with_side(number, side.with_missing_dice(roll))
    return throw


def _is_asked(state: PlayState, throw: Throw) -> bool:
    """Says whether to pause before the dice are rolled, so that the fighter can use a Spell, a card or an ability."""
    fight, seat = throw.fight, throw.seat
    if fight is None or fight.stat is None:
        return False
    abilities = state.abilities(seat)
    chooses = _is_occasion(state, throw, abilities.chooses_before_dice) and ability_applies(state, throw)
    judge = _judge(state, throw, fight)
    has_card = not judge.who.toad and any(map(judge.note, with_trait(judge.who.cards, "before-dice")))
    if tactics(state, throw) or chooses or has_card:
        return True
    evades_here = _may_fit(state, throw, abilities.evades) or set(abilities.evades_on) & set(state.space_ids(seat))
    # Any Spell causes a pause. Pausing only for useful Spells would tell the other players what the fighter holds.
    may_cast = state.sheet(seat).spells > 0 and not spell_warnings(state, seat)
    return may_cast or (bool(evades_here) and may_evade(throw))


def ability_applies(state: PlayState, throw: Throw) -> bool:
    return _is_occasion(state, throw, state.abilities(throw.seat).remind_when)


def _is_occasion(state: PlayState, throw: Throw, when: Occasion | None) -> bool:
    sheet, followers = state.sheet(throw.seat), state.load(throw.seat).followers
    held = {"follower": followers, "spell": sheet.spells, "kill": followers or sheet.cards_of("Enemy"), None: True}
    return when is not None and bool(held[when.holding]) and _may_fit(state, throw, when)


def _may_fit(state: PlayState, throw: Throw, condition: FightCondition | None) -> bool:
    return bool(condition and throw.fight and _judge(state, throw, throw.fight).fits(condition) is not False)


def _judge(state: PlayState, throw: Throw, fight: Fight) -> Judge:
    encounter = replace(encounter_of(fight, throw.seat, state), attacking=throw.seat == throw.thrower)
    return Judge(state.combatant(throw.seat), encounter)


def _ask_next(keeper: Scorekeeper, throw: Throw) -> None:
    while throw.awaits_fate and not _fate_matters(keeper, throw):
        throw = replace(throw, stage=_AFTER_FATE[throw.stage])
    throwing.amend(keeper, throw)


def _fate_matters(state: PlayState, throw: Throw) -> bool:
    """Says whether spending fate could change the result, or could protect a win from the opponent's reroll."""
    unknown, best = state.sheet(throw.seat).values.fate is None, throw
    for number, side in enumerate(throw.sides):  # Assumes the luckiest reroll for the fighter who spends fate.
        own = side.roller == throw.decider
        if unknown or state.spendable(throw.seat, "light" if own else "dark") > 0:
            places = range(len(side.dice_counted))
            allowed = (n for n in places if not stages.fate_refusal(throw, number, n, throw.decider, light=own))
            rerolled = (side.with_die(n, replace(side.dice[n], face=6 if own else 1)) for n in allowed)
            best = best.with_side(number, (max if own else min)((side, *rerolled), key=lambda one: one.score))
    if best.result != throw.result:
        return True
    return throw.stage == "rolled" and best != throw and _fate_matters(state, replace(throw, stage="defender-fate"))
