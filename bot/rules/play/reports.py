"""Keeps the scoreboard in step with what is reported of the table: a death, the Crown, a card, an undo and so on."""

from dataclasses import replace

from bot.rules.play.dice import rolls
from bot.rules.play.events import Moved, TurnMissed
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets import belongings
from bot.rules.play.spells import hands
from bot.rules.play.state import CutShort
from bot.rules.play.turns import moving, order, rolling
from bot.rules.play.turns.turn import Turn
from bot.rules.setup.facts import CrownReached, Died
from bot.rules.setup.table import Table


def follow(keeper: Scorekeeper, before: Table) -> None:
    """`keeper` has the table as it is now."""
    table, turn = keeper.table, keeper.turn
    reported, undone = table.record[len(before.record) :], before.record[len(table.record) :]
    gone = {seat for seat, character in before.characters.items() if table.characters.get(seat) != character}
    keeper.reversible = False
    rolls.close_all(keeper, lambda throw: any(roller.seat in gone for roller in throw.rollers))
    for heir in set(before.played) - set(table.played):
        hands.put_back(keeper, heir)
        keeper.update(sheets={name: sheet for name, sheet in keeper.scoreboard.sheets.items() if name != heir})
    for seat, character in table.characters.items():
        was = before.cards.characters[character]
        if character in keeper.scoreboard.sheets and was != keeper.character(seat):
            belongings.follow_card(keeper, seat, was)
    for fact in reported:
        if isinstance(fact, CrownReached) and fact.seat not in gone:
            _reach_crown(keeper, fact.seat)
    for fact in undone:
        if isinstance(fact, CrownReached):
            # With no arrival left on record, whoever has followed must arrive anew.
            for seat in [fact.seat] if table.latest(CrownReached) else table.characters:
                _leave_crown(keeper, seat)

    if undone and _resume(keeper):
        return
    if turn is None or turn.seat not in gone:
        return
    # A death from before this turn, or an heir that had done nothing yet, costs nobody a turn.
    if turn.seat in table.characters and (undone or turn.began_lifeless) and not (turn.moved or turn.move_throw):
        order.begin_again(keeper)
    else:
        _cut_short(keeper, turn, died=any(isinstance(fact, Died) for fact in reported))


def _reach_crown(keeper: Scorekeeper, seat: int) -> None:
    if keeper.turn and keeper.turn.seat == seat:
        rolling.move_otherwise(keeper, moving.CROWN, "move")
    elif keeper.scoreboard.turn:
        moving.put(keeper, seat, moving.CROWN)


def _leave_crown(keeper: Scorekeeper, seat: int) -> None:
    """A move that was rolled for is not rolled again."""
    if keeper.place(seat) != moving.CROWN:
        return
    keeper.update_figure(seat, place=keeper.sheet(seat).figure.came_from)
    if place := keeper.place(seat):
        keeper.events.append(Moved(seat, place, "put"))
    turn = keeper.turn
    if turn and turn.seat == seat:
        if turn.throw:
            rolls.close(keeper, turn.throw)
        keeper.update_turn(moved=turn.roll > 0, visited=None, space_closed=False)


def _cut_short(keeper: Scorekeeper, turn: Turn, *, died: bool) -> None:
    order.pass_on(keeper)
    if died:
        order.roll_for_roamers(keeper, turn)
    assert keeper.scoreboard.turn is not None
    rest = replace(turn, throw=turn.move_throw, natural_one=turn.natural_one and not died)
    missed = tuple(event.seat for event in keeper.events if isinstance(event, TurnMissed))
    keeper.update(cut_short=CutShort(rest, missed, keeper.scoreboard.turn.step))


def _resume(keeper: Scorekeeper) -> bool:
    """Gives a character who is back the rest of its turn, unless the next player has begun theirs."""
    cut, now = keeper.scoreboard.cut_short, keeper.scoreboard.turn
    if not (cut and now and now.step == cut.next_step):
        return False
    if keeper.table.characters.get(cut.turn.seat) != cut.turn.character:
        return False
    for seat in cut.missed:
        if seat != cut.turn.seat and seat in keeper.table.characters:
            keeper.update_figure(seat, misses=keeper.sheet(seat).figure.misses + 1, logged=False)
    keeper.update(turn=replace(cut.turn, step=now.step + 1), tracking=True, cut_short=None)
    order.announce(keeper, "resumed")
    return True
