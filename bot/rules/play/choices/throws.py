"""Lists and carries out the choices on a roll or a fight whose result is not final yet."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.play.cards import belongings
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, ThrowChoice
from bot.rules.play.dice import outcomes, stages, throwing
from bot.rules.play.dice.throw import Bribe, Chart, CommandSpell, Movement, Roller, Throw, find_open
from bot.rules.play.fights import fighting, results
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because


def listed(state: PlayState, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    yield from _next(state, throw)
    # No reroll is offered once the player has given up a Follower to save a life, or if a Command Spell cannot miss.
    paid_for = isinstance(throw.purpose, Chart) and throw.purpose.lives_spared
    if not paid_for and throw.purpose != CommandSpell(1):
        yield from _fate(state, throw)
    fighters = tuple(roller.seat for roller in throw.rollers if roller.seat is not None)
    yield from (Listed(kinds.NameFoe(throw.id, kind), fighters) for kind in fighting.kinds_to_name(state, throw))
    for side, correction in stages.corrections(throw):
        yield Listed(kinds.Correct(throw.id, side, correction), fighters)
    if throw.has_outcome and not isinstance(throw.purpose, Bribe):
        yield Listed(kinds.SetAside(throw.id), (throw.seat,))


def carry_out(keeper: Scorekeeper, choice: ThrowChoice, seat: int) -> None:
    throw = find_open(keeper.throws, choice.throw)
    match choice:
        case kinds.SpendFate(_, side, die, light):
            fighting.spend_fate(keeper, throw, side, die, seat, light=light)
        case kinds.Proceed() if throw.awaits_fate:
            fighting.keep_roll(keeper, throw)
        case kinds.Proceed():
            fighting.ready(keeper, throw)
        case kinds.UseTactic(_, tactic):
            fighting.use_tactic(keeper, throw, tactic)
        case kinds.Evade():
            results.evade(keeper, throw)
        case kinds.RollArmour():
            results.roll_armour(keeper, throw, seat)
        case kinds.Accept():
            outcomes.apply(keeper, throw)
        case kinds.TakeSpoils(_, spoils, card):
            results.take_spoils(keeper, throw, spoils, card)
        case kinds.SpareLife(_, number):
            chart = throw.purpose
            assert isinstance(chart, Chart)
            belongings.lose(keeper, seat, [keeper.card(number)])
            throwing.amend(keeper, replace(throw, purpose=replace(chart, lives_spared=chart.lives_spared + 1)))
        case kinds.Correct(_, side, correction):
            fighting.correct(keeper, throw, side, correction)
        case kinds.NameFoe(_, kind):
            fighting.name_kind(keeper, throw, kind)
        case kinds.SetAside():
            throwing.set_aside(keeper, throw)


def _next(state: PlayState, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    seats = (throw.seat,)
    if throw.before_dice:
        yield Listed(kinds.Proceed(throw.id), seats)
        yield from (Listed(kinds.UseTactic(throw.id, tactic.id), seats) for tactic in fighting.tactics(state, throw))
        if fighting.may_evade(throw):
            yield Listed(kinds.Evade(throw.id), seats)
    elif throw.awaits_fate:
        yield Listed(kinds.Proceed(throw.id), seats)
    elif throw.stage == "decided" and throw.loser:
        yield from _spoils(state, throw)
    elif not isinstance(throw.purpose, Movement):
        if throw.may_save:
            yield Listed(kinds.RollArmour(throw.id), seats)
        yield Listed(kinds.Accept(throw.id), seats)
        chart = throw.purpose
        if isinstance(chart, Chart) and chart.offer.followers_save_lives and chart.effect(throw.sides[0]).lives < 0:
            for follower in state.load(throw.seat).followers:
                yield Listed(kinds.SpareLife(throw.id, follower.number), seats)


def _spoils(state: PlayState, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    seats, loser = (throw.seat,), throw.loser.seat if throw.loser else None
    assert loser is not None and throw.fight is not None
    warning = Because.ONLY_A_LIFE(when=throw.fight.only_a_life and throw.result == "win")
    yield Listed(kinds.TakeSpoils(throw.id, "life"), seats)
    penniless = "" if state.spendable(loser, "gold") else f"{state.names[loser]} has no gold."
    yield Listed(kinds.TakeSpoils(throw.id, "gold"), seats, warning, penniless)
    for card in state.load(loser).objects:
        refusal = belongings.no_room(state, throw.seat, [card])
        yield Listed(kinds.TakeSpoils(throw.id, "object", card.number), seats, warning, refusal)
    yield Listed(kinds.TakeSpoils(throw.id, "nothing"), seats, warning)


def _fate(state: PlayState, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    """Offers dark fate even to a player whose sheet shows only light fate, because the sheet may be wrong."""
    for number, place in stages.open_dice(throw):
        for light in (True, False):
            for seat in state.table.characters:
                sheet, (wanted, other) = state.sheet(seat), ("light", "dark") if light else ("dark", "light")
                has_none = not state.spendable(seat, "light" if light else "dark")
                warning = Because.NO_FATE(wanted, seat=seat, when=has_none)
                warning += Because.SPENDS_OTHER_FATE(sheet.fate, other, when=has_none and sheet.fate)
                refusal = stages.fate_refusal(throw, number, place, Roller(seat), light=light)
                expected = (sheet.fate > 0 and not light) or sheet.values.fate is None
                yield Listed(kinds.SpendFate(throw.id, number, place, light), (seat,), warning, refusal, expected)
