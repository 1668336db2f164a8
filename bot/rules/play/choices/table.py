"""Lists and carries out the choices that affect the whole game, such as Day and Night. Any player may take them."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.play.cards import belongings, spells
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, TableChoice
from bot.rules.play.moves import moving
from bot.rules.play.state.events import OmenTurned, Switched
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE
from bot.rules.play.turns import order
from bot.rules.play.visits import drawing


def listed(state: PlayState, given: TableChoice | None = None) -> Iterator[Listed[TableChoice]]:
    goal = state.place_named(given.to) if isinstance(given, kinds.Shift) and given.to != TABLE else None
    yield from switches(state)
    for key, pile in state.scoreboard.piles.items():
        for card in pile.cards:
            yield Listed(kinds.Clear(key, card.number))
            yield Listed(kinds.Shift(key, card.number), warning=drawing.misplaced(card, goal))
        if pile.gold:
            yield Listed(kinds.Clear(key, 0))


def switches(state: PlayState) -> Iterator[Listed[TableChoice]]:
    board = state.scoreboard
    # The last Omen can be discarded too, so this comparison is <= instead of <.
    if state.omens and board.omens_turned <= len(state.omens):
        yield Listed(kinds.NextOmen())
    if state.night is not None:
        yield Listed(kinds.Switch("night", not state.night))
    busy = "First finish or skip the step that the game is waiting for." if board.tracking and state.waiting else ""
    empty = "" if state.table.characters else "Everyone is out, so there are no turns to track."
    yield Listed(kinds.Switch("turns", not board.tracking), refusal=busy or empty)
    yield Listed(kinds.Switch("spells", not board.dealing_spells))
    yield Listed(kinds.Switch("counters-on-table", not board.counters_on_table))
    yield from (Listed(kinds.PutRoamer(figure)) for figure in state.roamers_in_play if state.turn)


def carry_out(keeper: Scorekeeper, choice: TableChoice) -> None:
    board, person = keeper.scoreboard, keeper.presser.person
    match choice:
        case kinds.Switch(what, on):
            if what == "counters-on-table":
                keeper.scoreboard = replace(board, counters_on_table=on)
                keeper.events.append(Switched(person, what, on))
            elif what == "night":
                drawing.set_time(keeper, night=on)
            elif what == "turns":
                order.switch(keeper, on=on)
            else:
                spells.switch(keeper, on=on)
        case kinds.NextOmen():
            keeper.scoreboard = replace(board, omens_turned=board.omens_turned + 1)
            keeper.events.append(OmenTurned(person, board.omens_turned + 1))
        case kinds.PutRoamer(figure, to):
            moving.put_roamer(keeper, figure, keeper.place_named(to))
        case kinds.Clear(key, 0):
            belongings.remove(keeper, key, [], keeper.pile(key).gold)
        case kinds.Clear(key, number):
            belongings.remove(keeper, key, [keeper.card(number)])
        case kinds.Shift(key, number, to):
            goal = to if to == TABLE else keeper.place_named(to).key
            card = keeper.card(number)
            belongings.lift(keeper, key, [card])
            belongings.lay(keeper, goal, [card])
            belongings.tell(keeper, None, "moved", goal, [card])
            if card.facts.type == "Terrain":
                drawing.cover(keeper, goal)
