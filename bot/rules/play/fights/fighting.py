"""A fight in a game, up to its result: what comes before the dice, the dice, and who then decides on fate."""

from dataclasses import replace

from bot.catalogue.abilities import Occasion, Tactic
from bot.catalogue.adventure import EnemyType, FightCondition
from bot.rules.play.cards.card import with_trait
from bot.rules.play.dice import stages, throwing
from bot.rules.play.dice.stages import Correction
from bot.rules.play.dice.throw import Fight, Reroll, Roll, Roller, Stage, Throw
from bot.rules.play.fights.fighters import Fighter, encounter_of, line_up
from bot.rules.play.fights.totals import Judge, fight_total
from bot.rules.play.sheets.counters import Edit, apply_result, charge_fate
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons

_AFTER_FATE: dict[Stage, Stage] = {"rolled": "defender-fate", "defender-fate": "decided"}


def declare(keeper: Scorekeeper, throw: Throw) -> None:
    """Starts a fight. The dice are rolled at once, unless a fighter has something to decide before them."""
    throw = throwing.add(keeper, throw)
    if keeper.in_battle_royale(throw.thrower) and keeper.night is not None and throw.between_characters:
        keeper.recall("lycanthropes-battle-royale")
    if not _is_asked(keeper, throw):
        ready(keeper, throw)


def start_with_creatures(keeper: Scorekeeper, seat: int, fight: Fight) -> None:
    """Starts a fight with creatures, in which the character's total comes from its sheet."""
    declare(keeper, line_up(fight, Fighter(Roller(seat)), None, keeper))


def ready(keeper: Scorekeeper, throw: Throw) -> None:
    """Whoever was asked has nothing more to do before the dice."""
    if throw.stage == "attacker-ready" and throw.between_characters:
        throw = replace(throw, stage="defender-ready")
        if _is_asked(keeper, throw):
            throwing.amend(keeper, throw)
            return
    sides = tuple(stages.rolled(side, die_of(keeper, throw, number)) for number, side in enumerate(throw.sides))
    throwing.amend(keeper, _next_asked(keeper, replace(throw, sides=sides, stage="rolled")))


def tactics(state: PlayState, throw: Throw) -> list[Tactic]:
    """Those open to whoever is being asked."""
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
        throw = correct(keeper, throw, own, another)
    while not tactic.foe_rolls and throw.sides[1 - own].dice_counted:
        throw = correct(keeper, throw, 1 - own, Correction.DROP_DIE)
    if tactic.misses_turn:
        apply_result(keeper, seat, Edit.MISS_TURN)
    ready(keeper, throw)


def may_evade(throw: Throw) -> bool:
    """By a Spell, a card or an ability, which the bot takes their word for."""
    fight = throw.fight
    if fight is None or fight.stat is None or (fight.offer and not fight.offer.evadable):
        return False
    return throw.stage == ("defender-ready" if throw.between_characters else "attacker-ready")


def spell_warnings(state: PlayState, seat: int, what: str = "Spells") -> Reasons:
    """Why they can cast nothing, or else nothing."""
    sheet, space = state.sheet(seat), state.space(seat)
    bars = Because.TOAD_CANNOT_CAST(what, when=sheet.toad_turns)
    if cards := with_trait(sheet.cards, "no-spells"):
        bars += Because.HOLDER_CANNOT_CAST(cards[0].name, what)
    return bars + (Because.NO_SPELLS_HERE(space.name, when=not space.objects_count) if space else ())


def keep_roll(keeper: Scorekeeper, throw: Throw) -> None:
    throwing.amend(keeper, _next_asked(keeper, replace(throw, stage=_AFTER_FATE[throw.stage])))


def spend_fate(keeper: Scorekeeper, throw: Throw, number: int, place: int, payer: int, *, light: bool) -> None:
    side, unpaid = throw.side(number), not any(keeper.spendable(payer, kind) for kind in ("light", "dark"))
    assert side.seat is not None
    how = Reroll(side.dice[place].face, light, Roller(payer), unpaid, charge_fate(keeper, payer, light=light))
    rerolled = stages.reroll(throw, number, place, how, keeper.die_for(side.seat, "fate"))
    if payer == throw.seat:
        throwing.amend(keeper, _next_asked(keeper, rerolled))
    else:
        change(keeper, throw, rerolled)


def correct(keeper: Scorekeeper, throw: Throw, number: int, correction: Correction) -> Throw:
    return stages.correct(throw, number, correction, die_of(keeper, throw, number))


def change(keeper: Scorekeeper, before: Throw, throw: Throw) -> None:
    """Keeps a correction or a rival's reroll. A fighter is asked about fate if only now it can matter."""
    for stage in _AFTER_FATE if throw.between_characters and not (throw.before_dice or throw.save) else ():
        if stage == throw.stage:
            break
        if _fate_matters(keeper, replace(throw, stage=stage)) and not _fate_matters(
            keeper, replace(before, stage=stage)
        ):
            throw = replace(throw, stage=stage)
            break
    throwing.amend(keeper, _next_asked(keeper, throw))


def kinds_to_name(state: PlayState, throw: Throw) -> list[EnemyType]:
    """Those that an Enemy of unknown kind might be, where it would matter."""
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


def die_of(keeper: Scorekeeper, throw: Throw, number: int) -> Roll:
    seat = throw.sides[number].seat
    if seat is None:
        return keeper.die_for(throw.thrower, "foe", own=False)
    return keeper.die_for(seat, "defence" if number else "attack")


def _is_asked(state: PlayState, throw: Throw) -> bool:
    """Only what everyone can see counts, so being asked gives no Spell away."""
    fight, seat = throw.fight, throw.seat
    if fight is None or fight.stat is None:
        return False
    abilities = state.abilities(seat)
    chooses = _is_occasion(state, throw, abilities.chooses_before_dice) and ability_applies(state, throw)
    if tactics(state, throw) or chooses:
        return True
    evades_here = _may_fit(state, throw, abilities.evades) or set(abilities.evades_on) & set(state.space_ids(seat))
    may_cast = state.sheet(seat).spells > 0 and not spell_warnings(state, seat)
    return may_cast or (bool(evades_here) and may_evade(throw))


def ability_applies(state: PlayState, throw: Throw) -> bool:
    """Whether this is a fight in which the ability of whoever decides next could be used."""
    return _is_occasion(state, throw, state.abilities(throw.seat).remind_when)


def _is_occasion(state: PlayState, throw: Throw, when: Occasion | None) -> bool:
    sheet, followers = state.sheet(throw.seat), state.load(throw.seat).followers
    held = {"follower": followers, "spell": sheet.spells, "kill": followers or sheet.cards_of("Enemy"), None: True}
    return when is not None and bool(held[when.holding]) and _may_fit(state, throw, when)


def _may_fit(state: PlayState, throw: Throw, condition: FightCondition | None) -> bool:
    """Judges it for whoever decides next. An Enemy of unknown kind may be of any."""
    if condition is None or throw.fight is None:
        return False
    encounter = replace(encounter_of(throw.fight, throw.seat, state), attacking=throw.seat == throw.thrower)
    return Judge(state.combatant(throw.seat), encounter).fits(condition) is not False


def _next_asked(state: PlayState, throw: Throw) -> Throw:
    """Passes over each fighter whose fate cannot matter."""
    while throw.awaits_fate and not _fate_matters(state, throw):
        throw = replace(throw, stage=_AFTER_FATE[throw.stage])
    return throw


def _fate_matters(state: PlayState, throw: Throw) -> bool:
    """Whether the fighter who decides next could change the result, or could guard it against the defender's fate."""
    unknown = state.sheet(throw.seat).values.fate is None
    light, dark = (unknown or state.spendable(throw.seat, side) > 0 for side in ("light", "dark"))
    best = stages.at_best(throw, throw.decider, light=light, dark=dark)
    if best.result != throw.result:
        return True
    return throw.stage == "rolled" and best != throw and _fate_matters(state, replace(throw, stage="defender-fate"))
