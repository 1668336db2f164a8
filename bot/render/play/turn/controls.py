"""Chooses up to ten buttons and menus for a turn's message.

The likeliest choices come first, then the fate buttons. The next row has End turn (or Skip), More… and any
shortcuts that fit. The last row has the tools: Sheet, Table, My Spells and Undo.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Literal

from bot.catalogue.board import ANY_ENDING
from bot.catalogue.load import catalogue
from bot.layout import PanelName
from bot.render.actions.game import ChooseWinners
from bot.render.actions.play import OpenPanel, ShowSheet, ShowSpells, ShowTable, ShowThrows, TakeBack
from bot.render.actions.server import TeachSpace
from bot.render.message import ROWS, Button, Menu, Option, Row, Style
from bot.render.play.labels import Labelled, of_a_sheet, of_meetings, of_the_turn
from bot.render.play.menus import Control, Controls, Label, as_rows, offered, the_place
from bot.render.play.throw_controls import CORRECT, ThrowControls
from bot.render.play.words import DECKS
from bot.render.text import clip
from bot.rules.game.teaching import is_teachable
from bot.rules.game.views import PublicView
from bot.rules.play.choices import dice, kinds, sheet, table
from bot.rules.play.choices.kinds import C, Listed, TurnChoice
from bot.rules.play.choices.preview import as_seen_by, once_standing, turn_choices
from bot.rules.play.choices.stamps import turn_stamp
from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, Place
from bot.rules.play.state.owed import Duty, Gain, LastLife
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.visits import visiting
from bot.rules.play.visits.sources import Source

MOST_CONTROLS = 10
_FATE_BUTTONS = 3
Area = Literal["top", "foot", "move", "more", "elsewhere"]


class CardControls:
    """Makes the buttons for a turn. When turns are not tracked, the game's summary uses some of them too."""

    def __init__(self, view: PublicView, state: PlayState) -> None:
        shown = _main_throw(state)
        seat = shown.seat if shown and state.asked is None else state.asked
        assert seat is not None
        self.view, self.state, self.seat, self.stamp = view, state, seat, turn_stamp(state)
        self.ahead = once_standing(state)
        self.listed = [one for one in turn_choices(state, self.ahead) if not one.refusal]
        self.controls = Controls(view.id, state, seat)
        self.for_anyone = replace(self.controls, seat=None)  # Any player may press a button that names no seat.
        self.throw = ThrowControls(shown, state) if shown else None
        self.other_throws = [throw for throw in state.throws if throw is not shown]
        self.corrections = self.for_anyone.of(self.throw.corrections()) if self.throw else []

    @cached_property
    def _every_choice(self) -> list[Listed[kinds.Choice]]:
        state, seat, ahead = self.state, self.seat, self.ahead
        throws = dice.listed(as_seen_by(state, seat, ahead), seat)
        return [*self.listed, *sheet.listed(state, seat, ahead), *throws, *table.listed(state)]

    def find(self, kind: type[C], **fields: object) -> list[C]:
        return offered(self._every_choice, kind, **fields)

    def button(self, text: str, kind: type[C], style: Style = "secondary", **fields: object) -> list[Button]:
        return [self.controls.button(text, choice, style) for choice in self.find(kind, **fields)[:1]]

    @cached_property
    def leading(self) -> list[Control]:
        state, ahead, seat = self.state, self.ahead, self.seat
        made = self.for_anyone.of(self.throw.onwards()) if self.throw else []
        pressing = []
        if ahead and not ahead.waiting:
            made += self._finding_the_figure()
            pressing = [one for one in sheet.pressing(state, seat, ahead) if one.is_prominent]
        first = [(step.kind, step.order) for step in visiting.steps(ahead)[:1]] if ahead else []
        made += [self.opens("Fight…", "fight")] if first == [("unknown", visiting.ENEMIES)] else []
        if ahead and first == [("take", visiting.LOOT)]:
            takings = [one for one in pressing if isinstance(one.choice, kinds.Take)]
            made += self.controls.of(of_a_sheet(ahead, seat, takings))
            pressing = [one for one in pressing if one not in takings]
        made += (*self.controls.of(self.labelled("top")), *self.unpriced_wares(shut=False))
        duty = (ahead or state).waiting
        if isinstance(duty, Gain):
            made += self.button(f"Name {DECKS[duty.deck]}…", kinds.AddCard, "primary")
        elif isinstance(duty, LastLife):
            made += self.for_anyone.of(of_a_sheet(state, seat, [next(sheet.pressing(state, seat, ahead))]))
        elif ahead and duty is None:
            made += self.controls.of(of_a_sheet(ahead, seat, pressing))
            meetings = dice.listed(ahead, seat) if ahead.company(seat) else ()
            made += self.controls.of(of_meetings(ahead, (one for one in meetings if one.is_prominent)))
            finish = Button("Finish the game…", ChooseWinners(self.view.id), "primary")
            if state.looks_over(seat):
                made.insert(0, finish)
            elif state.table.ending and state.place(seat) == CROWN and self._offers_any_ending():
                made += (self.opens("Fight…", "fight"), finish)
        return made

    def fate(self, most_buttons: int) -> list[Control]:
        return self.for_anyone.of(self.throw.fate(most_buttons)) if self.throw else []

    def correct(self, *, move: bool) -> list[Button]:
        """Pass `move=True` to get the Correct… button of a movement roll, or False to get that of any other roll."""
        is_move = bool(self.throw and self.state.turn and self.throw.throw is self.state.turn.move)
        return [*map(self._as_button, self.corrections)] if is_move == move else []

    def rows(self) -> tuple[Row, ...]:
        """Lays out the controls. If room is short, it drops Undo and Table, and then merges the fate buttons."""
        game = self.view.id
        tools = [Button("Sheet", ShowSheet(game)), Button("Table", ShowTable(game, False))]
        tools += (*my_spells(self.view, self.state), *undo(self.view, self.state))
        foot = [*self.onward(), self.opens("More…", "more"), *self.correct(move=False)]
        foot += [Button("Open rolls…", ShowThrows(game))] if self.other_throws else []
        spare = [tool for tool in reversed(tools) if isinstance(tool.action, TakeBack | ShowTable)]
        room = MOST_CONTROLS - len(self.leading) - len(foot) - len(tools)
        fate = self.fate(min(_FATE_BUTTONS, max(1, room + len(spare))))
        room -= len(fate)
        foot += islice(self._shortcuts(), max(0, room))
        tools = [tool for tool in tools if tool not in spare[: max(0, -room)]]
        below = (*as_rows(fate), *as_rows(foot), *as_rows(tools))
        if len(as_rows(self.leading)) + len(below) > ROWS:
            below = as_rows((*fate, *foot, *tools))
        return (*self._fitted(ROWS - len(below)), *below)

    def _fitted(self, rows: int) -> tuple[Row, ...]:
        """Replaces menus with buttons, last menu first, until the controls fit. A menu takes up a whole row."""
        controls = list(self.leading)
        for place in reversed(range(len(controls))):
            if len(as_rows(controls)) > rows:
                controls[place] = self._as_button(controls[place])
        return as_rows(controls)[:rows]

    def opens(self, label: str, panel: PanelName, subject: str = "") -> Button:
        return Button(label, OpenPanel(self.view.id, self.stamp, panel, subject))

    def labelled(self, area: Area) -> Iterator[Labelled]:
        return of_the_turn(self.ahead or self.state, [one.choice for one in self.listed if self._area(one) == area])

    def _area(self, one: Listed[TurnChoice]) -> Area:
        match one.choice:
            case kinds.RollToMove(dice):
                return "top" if dice == 1 else "move"
            case kinds.Go(to, "end"):
                corner = Place.parse(to).corner
                return "top" if corner and not corner.length_known else "more"
            case kinds.GoInstead("stay", to):
                corner = Place.parse(to).corner
                return "top" if corner and corner.reached_from else "move"
            case kinds.Use(space) if space == ANY_ENDING:
                return "top" if self._offers_any_ending() else "more"
            case kinds.Buy() as buy if _is_unpriced(buy):
                return "elsewhere"
            case kinds.ApplyByHand():
                return "top" if one.expected else "elsewhere"
            case kinds.GoAnywhere() | kinds.TakeExtraTurn():
                return "elsewhere"
            case kinds.EndTurn():
                return "foot"
            case kinds.Skip():
                return "foot" if self.state.waiting else "more"
        return "top" if one.is_prominent and not isinstance(one.choice, kinds.HandOn) else "more"

    def unpriced_wares(self, *, shut: bool) -> list[Menu]:
        """Makes a menu of the shop items whose prices the bot does not know. Choosing one asks for its price."""
        buys = offered((one for one in self.listed if bool(one.warning) == shut), kinds.Buy)
        wares = (catalogue().adventure_cards[buy.card] for buy in buys if _is_unpriced(buy))
        options = {ware.id: Option(ware.name, ware.id, description=ware.effect) for ware in wares}
        return [Menu(self.opens("", "price").action, "Buy…", tuple(options.values()), 1, 1)] if options else []

    def onward(self) -> list[Button]:
        return [self.controls.button(label.text, choice, label.style) for choice, label in self.labelled("foot")]

    def teach(self) -> list[Button]:
        place = self.state.place(self.seat)
        if place is None or not is_teachable(place) or place.key in self.state.table.cards.spaces:
            return []
        just_landed = self.state.turn and self.state.turn.visit.met == "nothing"
        draws = offered(self.listed, kinds.DrawNamed) if just_landed else []
        return [Button("Teach this space…", TeachSpace(place.key, self.controls.stamp(draws[0]) if draws else ""))]

    def _shortcuts(self) -> Iterator[Button]:
        turn, roll = self.state.turn, self.state.open_roll
        unknown = turn and (turn.visit.drew_unknown or any(s.kind == "unknown" for s in visiting.steps(self.state)))
        if turn is None or self.state.waiting or (roll and (roll.has_outcome or not unknown)):
            return
        if turn.phase != "arrived":
            yield self.opens("Other move…", "move")
            return
        yield self.opens("Gain or lose…", "gain")
        if unknown:
            yield from self.button("Roll a die", kinds.RollDice)
        if not turn.may_draw:
            yield from self.button("Add cards…", kinds.AddCard)
        yield from self.teach()

    def _as_button(self, control: Control) -> Button:
        if isinstance(control, Button):
            return control
        label = "Correct…" if control.prompt.startswith(CORRECT) else control.prompt
        return self.opens(label, "offer", menu_key(control))

    def _finding_the_figure(self) -> list[Control]:
        state, place = self.state, self.state.place(self.seat)
        if state.turn is None or (place and place.space):
            return []
        put = self.find(kinds.Put)[0]
        beside = (
            (replace(put, to=to.key), Label(f"With {clip(state.names[other], 20)}, at {the_place(state, to)}"))
            for other, to in moving.starts_beside(state, state.turn)
        )
        return [*self.controls.of(beside), *self.controls.place_menus(place.region if place else "", put)]

    def _offers_any_ending(self) -> bool:
        """Hides Fight… and Finish the game… during a roll, so that nobody presses them to accept the roll."""
        result = self.state.open_roll
        return not (result and result.has_outcome) and not self.state.looks_over(self.seat)


def _main_throw(state: PlayState) -> Throw | None:
    """Only one roll or fight is shown in full. When turns are not tracked, the newest is shown."""
    if state.turn:
        result = state.open_roll
        shown = state.waiting or (result if result and result.has_outcome else state.turn.move or result)
    else:
        shown = state.waiting if isinstance(state.waiting, Duty) else next(iter(state.scoreboard.owed), None)
    return shown if isinstance(shown, Throw) else None


def undo(view: PublicView, state: PlayState) -> list[Button]:
    if view.last_press is None:
        return []
    number, by = view.last_press
    is_asked = state.asked is not None and by == view.seats[state.asked].holder
    whose = "" if is_asked else f" ({clip(view.people[by].name, 12)})"
    return [Button(f"Undo{whose}", TakeBack(view.id, number))]


def my_spells(view: PublicView, state: PlayState, style: Style = "secondary") -> list[Button]:
    dealt = state.scoreboard.dealing_spells or any(state.sheet(seat).spells_dealt for seat in state.table.characters)
    return [Button("My Spells", ShowSpells(view.id), style)] if dealt else []


def menu_key(menu: Menu) -> str:
    return menu.prompt[:60].replace(":", "")


def _is_unpriced(buy: kinds.Buy) -> bool:
    offer = Source.parse(buy.space).offer(buy.offer)
    return offer.kind == "shop" and buy.card in offer.unpriced
