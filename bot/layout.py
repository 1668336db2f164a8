"""Divides a game's log into messages. The rules say what happened, and this module decides where it is shown.

A page is the part of the log that one message shows. The last page is called live, and also shows the board.
"""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from bot.rules.game.events import Acted, Closed, Event, HandedOver, Reminded, Undone
from bot.rules.game.state import Game
from bot.rules.game.waiting import must_ping
from bot.rules.play.choices.stamps import turn_stamp
from bot.rules.play.state.events import Attacked, PlayEvent, SpellMoved, Switched, TakenBack, Thrown, TurnBegan
from bot.rules.setup.facts import CrownReached, Died, Left, Revealed

LATEST = 8  # This many of the latest events are loaded with a game, whichever page they are on.
EVENTS_A_PAGE = 18  # With this many events, even the longest page fits in one message.
EVENTS_A_TURN = 60  # A turn's page can hold more events, because their lines are short.


PanelName = Literal["none", "move", "put", "teleport", "fight", "gain", "offer", "price", "more"]


@dataclass(frozen=True)
class Entry:
    """Holds an event and its position in the log, which never changes once it is saved."""

    number: int
    page: int | None  # This is None for an event that is shown only briefly, and stays in no message.
    players: tuple[int, ...]  # These people had the seats when the event happened.
    event: Event


@dataclass(frozen=True)
class Panel:
    """Names the submenu that is open on the turn card. The turn's next step closes it, and any choice closes More…."""

    name: PanelName
    subject: str


@dataclass(frozen=True)
class Layout:
    """Holds the state of the live page, which is the game's newest message."""

    page: int = 0
    events: int = 0
    pings: bool = True
    marked: tuple[str, ...] | None = None  # These options are ticked in the menus but not yet confirmed.
    panel: Panel | None = None

    def turned(self, *, pings: bool = True) -> "Layout":
        return replace(self, page=self.page + 1, events=0, pings=pings)


@dataclass(frozen=True)
class Pages:
    """Holds the pages whose final form may not have been posted yet. Earlier pages are not loaded."""

    layout: Layout
    entries: tuple[Entry, ...]

    def on(self, page: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.page == page]

    def lately(self) -> list[Entry]:
        """Returns the latest events, stopping at the first that belongs to an earlier page."""
        live = (self.layout.page, None)
        return [*takewhile(lambda entry: entry.page in live, reversed(self.entries[-LATEST:]))][::-1]

    def reveal_before(self, page: int) -> Entry | None:
        """Returns the reveal of the characters if it is on the page before. If it is, this page holds the checklist."""
        return next((entry for entry in self.on(page - 1) if isinstance(entry.event, Revealed)), None)


def lay_out(layout: Layout, before: Game, game: Game) -> tuple[Layout, list[Entry]]:
    """Gives a page to each event that one step added, and returns the new layout with those entries."""
    happened = game.happened[len(before.happened) :]
    first_page, pressed = layout.page, bool(happened) or game.play != before.play
    if layout.panel and ((layout.panel.name == "more" and pressed) or _turn_stamp(before) != _turn_stamp(game)):
        layout = replace(layout, panel=None)
    if any(_needs_new_message(event, before) for event in happened):
        layout = layout.turned()
    players, entries = tuple(seat.player for seat in game.seats), []
    page_of_death = None  # A death tells its player how to start again, so its page has no turn card.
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
    if game.stage == "setup" and game.record != before.record:
        same_player = before.table is not None and _asked(before) == _asked(game)
        layout = replace(layout if same_player else layout.turned(), marked=None)
    elif layout.page == page_of_death or _waits_for_another(before, game) or must_ping(before, game):
        layout = layout.turned() if layout.page in (first_page, page_of_death) else replace(layout, pings=True)
    elif layout.page == first_page and _throws_with_no_turn_card(before, game):
        layout = layout.turned(pings=False)
    return layout, entries


def _turn_stamp(game: Game) -> str | None:
    return turn_stamp(state) if (state := game.play_state) else None


def _waits_for_another(before: Game, game: Game) -> bool:
    was, now = before.play_state, game.play_state
    return was is not None and now is not None and not game.closed and now.asked not in (None, was.asked)


def _throws_with_no_turn_card(before: Game, game: Game) -> bool:
    """Says whether dice were rolled while turns are not tracked. The board shows them, so it is posted again."""
    return game.turn is None and game.play.scoreboard.throws_numbered > before.play.scoreboard.throws_numbered


def _needs_new_message(event: Event, before: Game) -> bool:
    """Says whether an event needs a new message, because an edit notifies nobody and may be out of sight."""
    match event:
        case Acted(what=what):
            return what in ("moved-game", "nudged")
        case Reminded() | HandedOver() | Died() | Left() | CrownReached() | Closed():
            return True
        case Undone():
            return before.stage == "playing"
        case SpellMoved(how="cast", other=target):
            return before.turn is None or target is not None
    return False


def _has_no_page(event: Event, before: Game, game: Game) -> bool:
    """Says whether an event is too small to keep in a message. Such events show under the board for a while."""
    match event:
        case Switched(what="turns" | "spells") | SpellMoved(how="cast") | Thrown() | Attacked() | TakenBack():
            return False
    return isinstance(event, PlayEvent) and (game.closed is not None or not (before.turn or game.turn))


def _asked(game: Game) -> int | None:
    return game.table.question.seat if game.table and game.table.question else None
