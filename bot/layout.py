"""Divides a game's log into pages. A page is the part of the log that one Discord message shows.

The last page is called the live page. Its message also shows the game's current status and buttons.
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

LATEST = 8  # Loading a game also loads at least this many of its most recent events.
EVENTS_A_PAGE = 18  # A page of the log holds at most this many events, so that it fits in one Discord message.
EVENTS_A_TURN = 60  # A page holds more events during a player's turn, because those events have short lines.


PanelName = Literal["none", "move", "put", "teleport", "fight", "gain", "offer", "price", "more"]


@dataclass(frozen=True)
class Entry:
    number: int
    page: int | None  # This is None for a minor event, which is shown briefly and is not kept in any message.
    players: tuple[int, ...]  # This says who sat in each seat when the event happened, as indexes into `game.people`.
    event: Event


@dataclass(frozen=True)
class Panel:
    """Names the submenu that is open in the current turn's message."""

    name: PanelName
    subject: str


@dataclass(frozen=True)
class Layout:
    page: int = 0
    events: int = 0
    pings: bool = True
    marked: tuple[str, ...] | None = None  # These options of a setup question are ticked but not yet confirmed.
    panel: Panel | None = None

    def turned(self, *, pings: bool = True) -> "Layout":
        return replace(self, page=self.page + 1, events=0, pings=pings)


@dataclass(frozen=True)
class Pages:
    """Holds the recent part of a game's log. Older entries are not loaded, because their messages are final."""

    layout: Layout
    entries: tuple[Entry, ...]

    def on(self, page: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.page == page]

    def lately(self) -> list[Entry]:
        live = (self.layout.page, None)
        return [*takewhile(lambda entry: entry.page in live, reversed(self.entries[-LATEST:]))][::-1]

    def reveal_before(self, page: int) -> Entry | None:
        return next((entry for entry in self.on(page - 1) if isinstance(entry.event, Revealed)), None)


def lay_out(layout: Layout, before: Game, game: Game) -> tuple[Layout, list[Entry]]:
    happened = game.happened[len(before.happened) :]
    first_page, pressed = layout.page, bool(happened) or game.play != before.play
    if layout.panel and ((layout.panel.name == "more" and pressed) or _turn_stamp(before) != _turn_stamp(game)):
        layout = replace(layout, panel=None)
    if any(_needs_new_message(event, before) for event in happened):
        layout = layout.turned()
    players, entries = tuple(seat.player for seat in game.seats), []
    # After a death, the next turn gets a new message. The old message keeps the instructions for the dead player.
    page_of_death = None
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
    return game.turn is None and game.play.scoreboard.throws_numbered > before.play.scoreboard.throws_numbered


def _needs_new_message(event: Event, before: Game) -> bool:
    """Returns True if players must notice the event. It gets a new message, because an edit notifies nobody."""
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
    """Returns True for a minor event, which is shown briefly under the game's status and then disappears."""
    match event:
        case Switched(what="turns" | "spells") | SpellMoved(how="cast") | Thrown() | Attacked() | TakenBack():
            return False
    return isinstance(event, PlayEvent) and (game.closed is not None or not (before.turn or game.turn))


def _asked(game: Game) -> int | None:
    return game.table.question.seat if game.table and game.table.question else None
