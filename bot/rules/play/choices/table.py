"""Lists and carries out the choices that affect the whole table. Anyone in the game may take them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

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
    if state.omens and board.omens_turned <= len(state.omens):  # The last Omen can be turned too, which leaves none.
        yield Listed(kinds.NextOmen())
    if state.night is not None:
        yield Listed(kinds.Switch("night", not state.night))
        yield Listed(kinds.Switch("night", state.night), refusal=f"It is {'Night' if state.night else 'Day'} already.")
    busy = "First finish or skip the step that the game is waiting for." if board.tracking and state.waiting else ""
    empty = "" if state.table.characters else "Everyone is out, so there are no turns to track."
    yield Listed(kinds.Switch("turns", not board.tracking), refusal=busy or empty)
    as_it_is = "Turns are being tracked already." if board.tracking else "Turns are not being tracked."
    yield Listed(kinds.Switch("turns", board.tracking), refusal=as_it_is)
    dealing = board.dealing_spells
    yield Listed(kinds.Switch("spells", not dealing))
    as_it_is = "Spells are being dealt here already." if dealing else "Spells are not being dealt here."
    yield Listed(kinds.Switch("spells", dealing), refusal=as_it_is)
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
        case kinds.Clear(key, number):
            pile = keeper.pile(key)
            cards = [card for card in pile.cards if card.number == number]
            belongings.remove(keeper, key, cards, gold=0 if number else pile.gold)
        case kinds.Shift(key, number, to):
            goal = to if to == TABLE else keeper.place_named(to).key
            cards = [card for card in keeper.pile(key).cards if card.number == number]
            belongings.lift(keeper, key, cards)
            belongings.lay(keeper, goal, cards)
            belongings.tell(keeper, None, "moved", goal, cards)
            if cards[0].facts.type == "Terrain":
                drawing.cover(keeper, goal)
        case _:
            assert_never(choice)
