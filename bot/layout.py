"""How a game's log falls into messages. The rules say what happened, and only this decides where it is shown.

A page is one message's worth of the log. The last page is the live one, and carries the board.
"""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from bot.rules.game.events import Acted, Closed, Event, HandedOver, Reminded, Undone
from bot.rules.game.state import Game
from bot.rules.game.waiting import must_ping
from bot.rules.play.choices.stamps import turn_stamp
from bot.rules.play.state.events import Attacked, PlayEvent, SpellMoved, Switched, TakenBack, Thrown, TurnBegan
from bot.rules.setup.facts import CrownReached, Died, Fact, Left, Revealed

LATEST = 8  # Events that are read with a game, whichever page they are on.
EVENTS_A_PAGE = 18  # So that the longest page fits in one message.
EVENTS_A_TURN = 60  # Theirs are short lines.


PanelName = Literal["none", "move", "put", "teleport", "fight", "gain", "offer", "price", "more"]


@dataclass(frozen=True)
class Entry:
    """An event in its place. Once saved, it never moves."""

    number: int
    page: int | None  # None for one that no message keeps.
    players: tuple[int, ...]  # Who had each seat at the time.
    event: Event


@dataclass(frozen=True)
class Panel:
    """A choice that is open on the turn card. It closes at the turn's next step, and More… at any change."""

    name: PanelName
    subject: str


@dataclass(frozen=True)
class Layout:
    """The live page."""

    page: int = 0
    events: int = 0
    pings: bool = True
    marked: tuple[str, ...] | None = None  # What is ticked in the menus and not yet confirmed.
    panel: Panel | None = None

    def turned(self, *, pings: bool = True) -> "Layout":
        return replace(self, page=self.page + 1, events=0, pings=pings)


@dataclass(frozen=True)
class Pages:
    """The pages that Discord may not have for good yet. Earlier ones are not read."""

    layout: Layout
    entries: tuple[Entry, ...]

    def on(self, page: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.page == page]

    def lately(self) -> list[Entry]:
        """The latest events, as far back as they are on the live page or on none."""
        live = (self.layout.page, None)
        return [*takewhile(lambda entry: entry.page in live, reversed(self.entries[-LATEST:]))][::-1]

    def reveal_before(self, page: int) -> Entry | None:
        """The reveal, if this is the page after it, which holds the checklist."""
        return next((entry for entry in self.on(page - 1) if isinstance(entry.event, Revealed)), None)


def lay_out(layout: Layout, before: Game, game: Game) -> tuple[Layout, list[Entry]]:
    """Places what happened in one step."""
    happened = game.happened[len(before.happened) :]
    first_page = layout.page
    if layout.panel and ((happened and layout.panel.name == "more") or _turn_stamp(before) != _turn_stamp(game)):
        layout = replace(layout, panel=None)
    if any(_needs_new_message(event, before) for event in happened):
        layout = layout.turned()
    players, entries = tuple(seat.player for seat in game.seats), []
    page_of_death = None  # It tells one player how to start again, so no turn card shares it.
    for number, event in enumerate(happened, before.moment):
        if _has_no_page(event, before, game):
            entries.append(Entry(number, None, players, event))
            continue
        if isinstance(event, TurnBegan | Attacked) and layout.page in (first_page, page_of_death):
            layout = layout.turned()
        elif layout.events >= (EVENTS_A_TURN if before.turn else EVENTS_A_PAGE):
            layout = layout.turned(pings=False)
        entries.append(Entry(number, layout.page, players, event))
        layout = replace(layout, events=layout.events + 1)
        if isinstance(event, Revealed):
            layout = layout.turned().turned()
        elif isinstance(event, Died) and game.turn:
            page_of_death = layout.page
    if game.stage == "setup" and _record(game) != _record(before):
        layout = _for_next_question(layout, before, game)
    elif layout.page == page_of_death or _waits_for_another(before, game) or must_ping(before, game):
        layout = layout.turned() if layout.page in (first_page, page_of_death) else replace(layout, pings=True)
    elif layout.page == first_page and _throws_with_no_turn_card(before, game):
        layout = layout.turned(pings=False)
    return layout, entries


def _turn_stamp(game: Game) -> str | None:
    return turn_stamp(party) if (party := game.party) else None


def _waits_for_another(before: Game, game: Game) -> bool:
    was, now = before.party, game.party
    return was is not None and now is not None and not game.closed and now.asked not in (None, was.asked)


def _throws_with_no_turn_card(before: Game, game: Game) -> bool:
    """The board shows such a throw, and may have scrolled away since the last."""
    return game.turn is None and game.play.scoreboard.throws_numbered > before.play.scoreboard.throws_numbered


def _needs_new_message(event: Event, before: Game) -> bool:
    """An edit notifies nobody, and the board may have scrolled away."""
    match event:
        case (
            Acted(what="moved-game" | "nudged")
            | Reminded()
            | HandedOver()
            | Died()
            | Left()
            | CrownReached()
            | Closed()
        ):
            return True
        case Undone():
            return before.stage == "playing"
        case SpellMoved(how="cast", other=target):
            return before.turn is None or target is not None
    return False


def _has_no_page(event: Event, before: Game, game: Game) -> bool:
    """With no turn card, the small changes of play show under the board for a while, and add no message."""
    match event:
        case Switched(what="turns" | "spells") | SpellMoved(how="cast") | Thrown() | Attacked() | TakenBack():
            return False
    return isinstance(event, PlayEvent) and (game.closed is not None or not (before.turn or game.turn))


def _for_next_question(layout: Layout, before: Game, game: Game) -> Layout:
    same_player = before.table is not None and _asked(before) == _asked(game)
    return replace(layout if same_player else layout.turned(), marked=None)


def _record(game: Game) -> tuple[Fact, ...]:
    return game.table.record if game.table else ()


def _asked(game: Game) -> int | None:
    return game.table.question.seat if game.table and game.table.question else None
