"""Applies the result of a roll or a fight to the sheets, the cards and the figures."""

from dataclasses import replace

from bot.rules.play.cards import belongings
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Bribe, Chart, Chasm, CommandSpell, Fight, Movement, Plain, Portal, Throw
from bot.rules.play.fights import fighting, results
from bot.rules.play.moves import moving
from bot.rules.play.sheets.counters import Edit, Editor, apply_result, left_to_the_table
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import NotApplied
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because
from bot.rules.play.visits import effects


def open_results(state: PlayState, seat: int) -> list[Throw]:
    owed = (item for item in state.scoreboard.owed if isinstance(item, Throw))
    return [throw for throw in owed if throw.stands_by_itself and throw.seat == seat]


def apply_open_results(keeper: Scorekeeper, seat: int) -> None:
    for throw in open_results(keeper, seat):
        if throw.may_save:
            throwing.amend(keeper, replace(throw, stage="armour"))
        else:
            apply(keeper, throw)


def before_new_throw(keeper: Scorekeeper, seat: int) -> None:
    """Closes this seat's unfinished rolls and fights, because its player is about to roll again.

    If the bot is tracking turns, it applies the results. If not, it drops them, as they may have been applied by hand.
    """
    if keeper.turn:
        apply_open_results(keeper, seat)
        return
    for throw in keeper.throws:
        if throw.awaits_fate and throw.seat == seat:
            fighting.keep_roll(keeper, throw)
    for throw in keeper.throws:
        if throw.seat != seat or throw.before_dice or throw.awaits_fate:
            continue
        if isinstance(throw.purpose, Bribe):  # A bribe is always applied, because its gold is already spent.
            apply(keeper, throw)
            continue
        throwing.close(keeper, throw, "set-aside")
        if throw.has_outcome and not left_to_the_table(keeper, Edit.LOSE_LIFE):
            keeper.events.append(NotApplied(seat, Because.ROLLED_TOO_SOON()))


def throw_with_same_effect(state: PlayState, seat: int, edit: Edit) -> Throw | None:
    """Finds a pending roll or fight that will change the sheet as `edit` does, so the change is not made twice."""
    sheet = state.sheet(seat)
    by_hand = _ups_and_downs(sheet, Editor(state, seat).attempt(edit)[0])
    for throw in state.scoreboard.owed if by_hand else ():
        if isinstance(throw, Throw) and (throw.stands_by_itself or throw.stage == "armour"):
            apply(trial := Scorekeeper.for_trial(state), throw)
            if by_hand <= _ups_and_downs(sheet, trial.sheet(seat)):
                return throw
    return None


def _ups_and_downs(before: Sheet, after: Sheet) -> set[tuple[str, bool]]:
    was, now = (vars(sheet) | vars(sheet.figure) for sheet in (before, after))
    return {(name, now[name] > count) for name, count in was.items() if isinstance(count, int) and now[name] != count}


def apply(keeper: Scorekeeper, throw: Throw) -> None:
    seat, side = throw.thrower, throw.sides[0]
    throwing.close(keeper, throw, "applied")
    match purpose := throw.purpose:
        case Plain() | Movement():
            pass
        case Chart():
            if purpose.space in keeper.space_ids(seat) and (figure := keeper.sheet(seat).figure).held_up:
                keeper.put_figure(seat, replace(figure, held_up=False))
            effects.apply(keeper, seat, purpose.effect(side))
        case Portal():
            if not purpose.succeeds(side):
                apply_result(keeper, seat, Edit.STRENGTH_DOWN if purpose.stat == "strength" else Edit.CRAFT_DOWN)
            elif purpose.crossing and keeper.turn_of(seat):
                moving.cross(keeper, purpose.crossing)
        case CommandSpell():
            for other in keeper.in_reach(seat) if purpose.succeeds(side) else ():
                apply_result(keeper, other, Edit.LOSE_LIFE)
        case Bribe():
            if purpose.succeeds(side):
                _win_over(keeper, seat, purpose)
        case Chasm():
            apply_result(keeper, seat, Edit.LOSE_LIFE, purpose.costs_a_life(side))
            fallen = (belongings.held(keeper, seat, number) for number, _ in purpose.fallen(side))
            belongings.lose(keeper, seat, [card for card in fallen if card])
        case Fight():
            results.apply(keeper, throw, purpose)


def _win_over(keeper: Scorekeeper, seat: int, bribe: Bribe) -> None:
    for owner in keeper.others(seat):
        if bribe.card is not None and (follower := belongings.held(keeper, owner, bribe.card)):
            if full := belongings.overfull(keeper, seat, [follower]):
                keeper.events.append(NotApplied(seat, full))
            else:
                belongings.hand_over(keeper, owner, follower, seat)
