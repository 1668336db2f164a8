"""What can be pressed on the turn card: the rules' choices, the likeliest first, and ten controls at most.

what can be done now      buttons and menus
fate                      Light Fate · Dark Fate
End turn · More…          or Skip, while something is owed; then Correct…, or shortcuts that there is room for
the tools                 Sheet · Table · My Spells · Undo
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, filterfalse, islice

from bot.catalogue.board import ANY_ENDING
from bot.catalogue.load import catalogue
from bot.layout import PanelName
from bot.render.actions.game import ChooseWinners
from bot.render.actions.play import OpenPanel, ShowSheet, ShowSpells, ShowTable, ShowThrows, TakeBack
from bot.render.actions.server import OpenSpaceForm
from bot.render.message import ROWS, Button, Menu, Option, Row, Style
from bot.render.play.labels import Labelled, of_a_sheet, of_meetings, of_the_turn
from bot.render.play.menus import Control, Controls, Label, as_rows, the_place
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


@dataclass(frozen=True)
class CardControls:
    """Also for the board, which shows what is owed while no turns are tracked."""

    view: PublicView
    play_state: PlayState

    @cached_property
    def seat(self) -> int:
        if self.play_state.asked is not None:
            return self.play_state.asked
        assert self.throw is not None
        return self.throw.throw.seat

    @cached_property
    def controls(self) -> Controls:
        return Controls(self.view.id, self.play_state, self.seat)

    @cached_property
    def stamp(self) -> str:
        return turn_stamp(self.play_state)

    @cached_property
    def for_counters(self) -> Controls:
        """These controls name no seat, because their choice names its throw or its character."""
        return replace(self.controls, seat=None)

    @cached_property
    def ahead(self) -> PlayState | None:
        return once_standing(self.play_state)

    @cached_property
    def throw(self) -> ThrowControls | None:
        """The throw that is shown in full. With no turns tracked, that is the newest."""
        state = self.play_state
        if state.turn:
            result = state.open_roll
            shown = state.waiting or (result if result and result.has_outcome else state.turn.move or result)
        else:
            shown = state.waiting if isinstance(state.waiting, Duty) else next(iter(state.scoreboard.owed), None)
        return ThrowControls(shown, state) if isinstance(shown, Throw) else None

    @cached_property
    def other_throws(self) -> list[Throw]:
        """These are open too, such as a rival's die for a card. Each is shown as one line."""
        shown = self.throw.throw if self.throw else None
        return [throw for throw in self.play_state.throws if throw is not shown]

    def open_rolls(self) -> Button:
        return Button("Open rolls…", ShowThrows(self.view.id))

    @cached_property
    def listed(self) -> list[Listed[TurnChoice]]:
        return [one for one in turn_choices(self.play_state, self.ahead) if not one.refusal]

    def find(self, kind: type[C], **fields: object) -> Iterator[C]:
        """Yields the choices of that kind, with those fields, that the list has for the card's seat."""
        state, seat, ahead = self.play_state, self.seat, self.ahead
        own = chain(sheet.listed(state, seat, ahead), dice.listed(as_seen_by(state, seat, ahead), seat))
        for one in chain(self.listed, own, table.listed(state)):
            if isinstance(one.choice, kind) and not one.refusal and fields.items() <= vars(one.choice).items():
                yield one.choice

    def button(self, text: str, kind: type[C], style: Style = "secondary", **fields: object) -> list[Button]:
        """There is none if the list has no such choice."""
        return [self.controls.button(text, choice, style) for choice in islice(self.find(kind, **fields), 1)]

    @cached_property
    def leading(self) -> list[Control]:
        state, ahead, seat = self.play_state, self.ahead, self.seat
        made = self.for_anyone(self.throw.onwards()) if self.throw else []
        pressing = []
        if ahead and not ahead.waiting:
            made += self._finding_the_figure()
            pressing = [one for one in sheet.pressing(state, seat, ahead) if one.is_prominent]
        if ahead and [step.kind for step in visiting.steps(ahead)[:1]] == ["take"]:
            made += self.controls.of(of_a_sheet(ahead, seat, filter(_is_a_taking, pressing)))
            pressing = [*filterfalse(_is_a_taking, pressing)]
        made += self.controls.of(self.labelled(one for one in self.listed if self.leads(one)))
        made += self.stock(shut=False)
        duty = (ahead or state).waiting
        if isinstance(duty, Gain):
            made += self.button(f"Name {DECKS[duty.deck]}…", kinds.AddCard, "primary")
        elif isinstance(duty, LastLife):
            made += self.for_anyone(of_a_sheet(state, seat, [next(sheet.pressing(state, seat, ahead))]))
        elif ahead and duty is None:
            made += self.controls.of(of_a_sheet(ahead, seat, pressing))
            meetings = dice.listed(ahead, seat) if ahead.company(seat) else ()
            made += self.controls.of(of_meetings(ahead, (one for one in meetings if one.is_prominent)))
            made = self._with_the_end(ahead, made)
        return made

    def fate(self, most_buttons: int = _FATE_BUTTONS) -> list[Control]:
        return self.for_anyone(self.throw.fate(most_buttons)) if self.throw else []

    @cached_property
    def corrections(self) -> list[Control]:
        return self.for_anyone(self.throw.corrections()) if self.throw else []

    def correct(self, *, move: bool) -> list[Button]:
        """The roll to move is seldom corrected, so that button is under More…."""
        is_move = (
            self.throw is not None
            and self.play_state.turn is not None
            and self.throw.throw is self.play_state.turn.move
        )
        return [*map(self._opener, self.corrections)] if is_move == move else []

    def rows(self) -> tuple[Row, ...]:
        """To make room, first the tools that More… also has go, and then fate becomes a menu."""
        more, tools = [self.opens("More…", "more")] if self.play_state.turn else [], self.tools()
        foot = [*self.onward(), *more, *self.correct(move=False)]
        foot += [self.open_rolls()] if self.other_throws else []
        spare = [tool for tool in reversed(tools) if isinstance(tool.action, TakeBack | ShowTable)]
        room = MOST_CONTROLS - len(self.leading) - len(foot) - len(tools)
        fate = self.fate(min(_FATE_BUTTONS, max(1, room + len(spare))))
        room -= len(fate)
        foot += islice(self._shortcuts(), max(0, room))
        tools = [tool for tool in tools if tool not in spare[: max(0, -room)]]
        below = (*as_rows(fate), *as_rows(foot), *as_rows(tools))
        return (*self.fitted(ROWS - len(below)), *below)

    def fitted(self, rows: int) -> tuple[Row, ...]:
        """The last menus become buttons that open them, until it all fits."""
        controls = list(self.leading)
        for place in reversed(range(len(controls))):
            if len(as_rows(controls)) > rows:
                controls[place] = self._opener(controls[place])
        return as_rows(controls)[:rows]

    def tools(self) -> list[Button]:
        game = self.view.id
        spells = [Button("My Spells", ShowSpells(game))] if has_spells(self.play_state) else []
        return [Button("Sheet", ShowSheet(game)), Button("Table", ShowTable(game, False)), *spells, *self.undo()]

    def undo(self) -> list[Button]:
        if self.view.last_press is None:
            return []
        number, by = self.view.last_press
        is_asked = self.play_state.asked is not None and by == self.view.seats[self.seat].holder
        whose = "" if is_asked else f" ({clip(self.view.people[by].name, 12)})"
        return [Button(f"Undo{whose}", TakeBack(self.view.id, number))]

    def opens(self, label: str, panel: PanelName, subject: str = "") -> Button:
        return Button(label, OpenPanel(self.view.id, self.stamp, panel, subject))

    def labelled(self, listed: Iterator[Listed[TurnChoice]]) -> Iterator[Labelled]:
        return of_the_turn(self.ahead or self.play_state, listed)

    def for_anyone(self, labelled: Iterator[Labelled]) -> list[Control]:
        return self.for_counters.of(labelled)

    def leads(self, one: Listed[TurnChoice]) -> bool:
        """Whether it is on the card itself, and not under More…."""
        choice = one.choice
        match choice:
            case kinds.RollToMove():
                return choice.dice == 1
            case kinds.Go(to, "end"):
                corner = Place.parse(to).corner
                return corner is not None and not corner.length_known
            case kinds.GoInstead("stay", to):
                corner = Place.parse(to).corner
                return corner is not None and bool(corner.reached_from)
            case kinds.Use(space) if space == ANY_ENDING:
                return self._offers_any_ending
            case kinds.Buy():
                return one.is_prominent and not is_unpriced(choice)
        rare = kinds.GoAnywhere | kinds.TakeExtraTurn | kinds.HandOn | kinds.EndTurn | kinds.Skip
        return one.is_prominent and not isinstance(choice, rare | kinds.ChangeSeveral)

    def stock(self, *, shut: bool) -> list[Menu]:
        """Of a shop whose prices are on its board. The price is asked next."""
        buys = (one.choice for one in self.listed if bool(one.warning) == shut)
        wares = (
            catalogue().adventure_cards[buy.card] for buy in buys if isinstance(buy, kinds.Buy) and is_unpriced(buy)
        )
        options = {w.id: Option(w.name, w.id, description=w.effect and clip(w.effect, 100)) for w in wares}
        return [Menu(self.opens("", "price").action, "Buy…", tuple(options.values()), 1, 1)] if options else []

    def onward(self) -> list[Button]:
        """End turn, or else the press that skips what is owed."""
        kind = kinds.Skip if self.play_state.waiting else kinds.EndTurn
        ways = (one for one in self.listed if isinstance(one.choice, kind))
        return [self.controls.button(label.text, choice, label.style) for choice, label in self.labelled(ways)]

    def teach(self) -> list[Button]:
        place = self.play_state.place(self.seat)
        if place is None or not is_teachable(place) or place.key in self.play_state.table.cards.spaces:
            return []
        return [Button("Teach this space…", OpenSpaceForm(place.key))]

    def _shortcuts(self) -> Iterator[Button]:
        turn, roll = self.play_state.turn, self.play_state.open_roll
        if turn is None or self.play_state.waiting or (roll and (roll.has_outcome or not turn.visit.drew_unknown)):
            return
        if turn.phase != "arrived":
            yield self.opens("Other move…", "move")
            return
        yield self.opens("Gain or lose…", "gain")
        if turn.visit.drew_unknown:
            yield from self.button("Roll a die", kinds.RollDice)
        if not turn.may_draw:
            yield from self.button("Add cards…", kinds.AddCard)
        yield from self.teach()

    def _opener(self, control: Control) -> Button:
        if isinstance(control, Button):
            return control
        return self.opens(
            "Correct…" if control.prompt.startswith(CORRECT) else control.prompt, "offer", menu_key(control)
        )

    def _finding_the_figure(self) -> list[Control]:
        state, turn, place = self.play_state, self.play_state.turn, self.play_state.place(self.seat)
        if turn is None or (place and place.space):
            return []
        put = next(self.find(kinds.Put))
        beside = (
            (replace(put, to=to.key), Label(f"With {clip(state.names[other], 20)}, at {the_place(state, to)}"))
            for other, to in moving.starts_beside(state, turn)
        )
        return [*self.controls.of(beside), *self.controls.place_menus(place.region if place else "", put)]

    def _with_the_end(self, state: PlayState, made: list[Control]) -> list[Control]:
        finish = Button("Finish the game…", ChooseWinners(self.view.id), "primary")
        if self.play_state.looks_over(self.seat):
            return [finish, *made]
        if state.table.ending and state.place(self.seat) == CROWN and self._offers_any_ending:
            return [*made, self.opens("Fight…", "fight"), finish]
        return made

    @cached_property
    def _offers_any_ending(self) -> bool:
        """Its general presses would read like the way to accept an open result, and be applied on top of it."""
        result = self.play_state.open_roll
        return not (result and result.has_outcome) and not self.play_state.looks_over(self.seat)


def has_spells(state: PlayState) -> bool:
    return state.scoreboard.dealing_spells or any(state.sheet(seat).spells_dealt for seat in state.table.characters)


def menu_key(menu: Menu) -> str:
    return menu.prompt[:60].replace(":", "")


def is_unpriced(buy: kinds.Buy) -> bool:
    offer = Source.parse(buy.space).offer(buy.offer)
    return offer.kind == "shop" and buy.card in offer.unpriced


def _is_a_taking(one: Listed[kinds.SheetChoice]) -> bool:
    return isinstance(one.choice, kinds.Take)
