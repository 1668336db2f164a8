"""What can be done about an open throw in a game."""

from collections.abc import Iterator
from typing import assert_never

from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, ThrowChoice
from bot.rules.play.dice import stages
from bot.rules.play.dice.throw import Bribe, Chart, CommandSpell, Movement, Roller, Throw, find_open
from bot.rules.play.procedures import belongings, fights, outcomes, throwing
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.party import Party
from bot.rules.play.state.reasons import Because


def listed(party: Party, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    """What comes next, then fate, then corrections."""
    yield from _next(party, throw)
    paid_for = isinstance(throw.purpose, Chart) and throw.purpose.lives_spared  # With Followers.
    if not paid_for and throw.purpose != CommandSpell(1):  # No die changes one that cannot miss.
        yield from _fate(party, throw)
    fighters = tuple(roller.seat for roller in throw.rollers if roller.seat is not None)
    yield from (Listed(kinds.NameFoe(throw.id, kind), fighters) for kind in fights.kinds_to_name(party, throw))
    for side, correction in stages.corrections(throw):
        yield Listed(kinds.Correct(throw.id, side, correction), fighters)
    if throw.has_outcome and not isinstance(throw.purpose, Bribe):
        yield Listed(kinds.SetAside(throw.id), (throw.seat,))


def carry_out(keeper: Scorekeeper, choice: ThrowChoice, seat: int) -> None:
    throw = find_open(keeper.throws, choice.throw)
    match choice:
        case kinds.SpendFate(_, side, die, light):
            fights.spend_fate(keeper, throw, side, die, seat, light=light)
        case kinds.Proceed(_, rolled):
            if rolled:
                fights.keep_roll(keeper, throw)
            else:
                fights.ready(keeper, throw)
        case kinds.UseTactic(_, tactic):
            fights.use_tactic(keeper, throw, tactic)
        case kinds.Evade():
            outcomes.evade(keeper, throw)
        case kinds.RollArmour():
            throwing.amend(keeper, stages.roll_save(throw, keeper.die_for(seat, "save")))
        case kinds.Accept():
            outcomes.apply(keeper, throw)
        case kinds.TakeSpoils(_, spoils, card):
            outcomes.take_spoils(keeper, throw, spoils, card)
        case kinds.SpareLife(_, number):
            follower = belongings.held(keeper, seat, number)
            assert follower is not None
            outcomes.spare_life(keeper, throw, follower)
        case kinds.Correct(_, side, correction):
            fights.change(keeper, throw, fights.correct(keeper, throw, side, correction))
        case kinds.NameFoe(_, kind):
            fights.name_kind(keeper, throw, kind)
        case kinds.SetAside():
            throwing.set_aside(keeper, throw)
        case _:
            assert_never(choice)


def _next(party: Party, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    seats = (throw.seat,)
    if throw.before_dice:
        yield Listed(kinds.Proceed(throw.id, rolled=False), seats)
        yield from (Listed(kinds.UseTactic(throw.id, tactic.id), seats) for tactic in fights.tactics(party, throw))
        if fights.may_evade(throw):
            yield Listed(kinds.Evade(throw.id), seats)
    elif throw.awaits_fate:
        yield Listed(kinds.Proceed(throw.id, rolled=True), seats)
    elif throw.stage == "decided" and throw.loser:
        yield from _spoils(party, throw)
    elif not isinstance(throw.purpose, Movement):
        if throw.may_save:
            yield Listed(kinds.RollArmour(throw.id), seats)
        yield Listed(kinds.Accept(throw.id), seats)
        for follower in party.load(throw.seat).followers if outcomes.lives_to_spare(throw) else ():
            yield Listed(kinds.SpareLife(throw.id, follower.number), seats)


def _spoils(party: Party, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    seats, loser = (throw.seat,), throw.loser.seat if throw.loser else None
    assert loser is not None and throw.fight is not None
    doubt = Because.ONLY_A_LIFE(when=throw.fight.only_a_life and throw.result == "win")
    yield Listed(kinds.TakeSpoils(throw.id, "life"), seats)
    penniless = "" if party.spendable(loser, "gold") else f"{party.names[loser]} has no gold."
    yield Listed(kinds.TakeSpoils(throw.id, "gold"), seats, doubt, penniless)
    for card in party.load(loser).objects:
        bar = belongings.no_room(party, throw.seat, [card])
        yield Listed(kinds.TakeSpoils(throw.id, "object", card.number), seats, doubt, bar)
    yield Listed(kinds.TakeSpoils(throw.id, "nothing"), seats, doubt)


def _fate(party: Party, throw: Throw) -> Iterator[Listed[ThrowChoice]]:
    """Starting fate lies light side up only because nobody has said, so anyone with some may look for dark."""
    for number, place in stages.open_dice(throw):
        for light in (True, False):
            for seat in party.table.characters:
                sheet, (wanted, other) = party.sheet(seat), ("light", "dark") if light else ("dark", "light")
                has_none = not party.spendable(seat, "light" if light else "dark")
                doubt = Because.NO_FATE(wanted, seat=seat, when=has_none)
                doubt += Because.SPENDS_OTHER_FATE(sheet.fate, other, when=has_none and sheet.fate)
                bar = stages.fate_barred(throw, number, place, Roller(seat), light=light)
                expected = (sheet.fate > 0 and not light) or sheet.values.fate is None
                yield Listed(kinds.SpendFate(throw.id, number, place, light), (seat,), doubt, bar, expected)
