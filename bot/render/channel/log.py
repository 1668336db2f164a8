"""Turns a game's events into the lines of its log."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.catalogue.cards import Character, Ending
from bot.layout import Entry
from bot.render import words
from bot.render.play.condensing import condensed
from bot.render.play.event_lines import play_line, sheets_line
from bot.render.setup.fact_lines import fact_line
from bot.render.text import bold, counted, escape, listed, some_of
from bot.render.undo import undone_lines
from bot.rules.game import events
from bot.rules.game.views import PublicView
from bot.rules.play.state.events import PlayEvent, SheetChanged
from bot.rules.setup.facts import CrownReached, Died, Revealed, is_fact

_ROOM_FOR_BANS = 200


def log_lines(view: PublicView, entries: Iterable[Entry], *, in_full: bool = False) -> list[str]:
    lines: list[str] = []
    for _, run in groupby(entries if in_full else condensed(entries), _line_shared):
        alike = list(run)
        changes = {entry.event.seat: entry.event for entry in alike if isinstance(entry.event, SheetChanged)}
        if len(changes) == len(alike):
            lines.append(sheets_line(view, list(changes.values()), alike[0].players))
        else:
            lines += (event_line(view, entry.event, entry.players, in_full=in_full) for entry in alike)
    return list(filter(None, lines))


def _line_shared(entry: Entry) -> object:
    """Returns a key for grouping entries. One person's consecutive changes to counters share one line of the log."""
    event = entry.event
    return (event.by, entry.players) if isinstance(event, SheetChanged) and not event.gained + event.lost else object()


def cards_turned_up(view: PublicView, entries: Iterable[Entry]) -> Iterator[Character | Ending]:
    if view.table is None:
        return
    cards = view.table.cards
    for entry in entries:
        match entry.event:
            case Revealed(characters):
                yield from (cards.characters[characters[seat]] for seat in view.table.turn_order)
            case Died(heir=str(heir)):
                yield cards.characters[heir]
            case CrownReached(turned_over=str(ending)) | events.Closed(unseen_ending=str(ending)):
                yield cards.endings[ending]


def event_line(view: PublicView, event: events.Event, players: tuple[int, ...], *, in_full: bool = False) -> str:
    """`players` says who sat in each seat at the time. If `in_full` is true, long lists are not shortened."""

    def who(person: int | None) -> str:
        return "" if person is None else bold(view.people[person].name)

    match event:
        case events.Acted(by, "began") if view.table:
            return f"▶️ {who(by)} begins the setup, with {words.boxes(view.table.cards, view.table.owned)}."
        case events.Acted(by, what, person):
            return {
                "rematch": f"🔁 {who(by)} calls a rematch.",
                "same-players": f"🪑 {who(by)} adds the last game's players. Not playing? Press **Leave**.",
                "guest-left-out": f"🪑 {who(person)} has no seat, because the player who brought them is not playing. "
                "To bring this guest yourself, use `/forever seat guest`.",
                "name-taken": f"🪑 The guest {who(person)} is not seated, because a player has the same name.",
                "left-last-game": f"🪑 {who(person)} is not seated, because they left the last game early.",
                "left-this-lobby": f"🪑 {who(person)} is not seated, because they have left this lobby.",
                "dealt-again": f"🔁 {who(by)} restarts the setup. Join or leave now. Then the host presses **Begin**.",
                "took-guest": f"🪑 {who(person)} leaves too, because they are the guest of {who(by)}.",
                "let-back": f"⚙️ {who(by)} allows the last game's characters to be dealt again.",
                "moved-game": f"🚚 {who(by)} moves the game to this channel.",
                "nudged": f"🔔 {who(by)} sends a nudge.",
                "seated-guest": f"🪑 {who(by)} seats {who(person)} as a guest.",
                "removed": f"🪑 {who(by)} removes {who(person)} from the lobby.",
                "made-host": f"🎩 {who(by)} makes {who(person)} the host.",
                "acted-for": f"🎩 {who(by)} acts for {who(person)}:",
                "struck": f"✏️ {who(by)} removes this game from the history.",
            }[what]
        case events.Reordered(by, circle):
            return f"🪑 {who(by)} changes the seating order: {', '.join(map(who, circle))}."
        case events.HandedOver(by, guest, new, guest_stays=True):
            return f"🪑 {who(by)} hands the guest {who(guest)} to {who(new)}, who now sees and plays that seat."
        case events.HandedOver(by, old, new):
            seat = "their seat" if by == old else f"the seat of {who(old)}"
            return f"🪑 {who(by)} hands {seat} to {who(new)}, who takes over its cards."
        case events.OptionsChanged():
            return f"⚙️ {who(event.by)} {_option_changes(event, in_full=in_full)}."
        case events.ReminderSet(by, 0):
            return f"⏰ {who(by)} turns the reminder off."
        case events.ReminderSet(by, hours):
            return f"⏰ {who(by)} asks me to ping anyone who keeps the game waiting for {counted(hours, 'hour')}."
        case events.Reminded():
            return "⏰ A reminder: the other players are still waiting."
        case events.TypedIn(by, name, only_photo=True):
            return f"📷 {who(by)} sends a photo of {bold(name)}."
        case events.TypedIn(by, name, summary):
            return f"✏️ {who(by)} types in {bold(name)} from its card" + (f": {escape(summary)}" if summary else ".")
        case events.Undone(by):
            return f"↩️ {who(by)} undoes this: {undone_lines(view, event)}"
        case events.Closed(by, to_deal_again=True):
            return f"🔁 {who(by)} cancels this setup, to deal the characters again."
        case events.Closed():
            return _closed(view, event, who(event.by), [who(players[seat]) for seat in event.winners])
        case events.ResultCorrected(by, winners):
            return f"✏️ {who(by)} corrects the result. {_result([who(players[seat]) for seat in winners])}"
        case fact if is_fact(fact):
            assert view.table is not None
            return fact_line(fact, view.table, [who(player) for player in players])
    assert isinstance(event, PlayEvent)
    return play_line(view, event, players)


def _option_changes(change: events.OptionsChanged, *, in_full: bool) -> str:
    def cards(names: Iterable[str]) -> str:
        return ", ".join(map(escape, names)) if in_full else some_of(map(escape, names), _ROOM_FOR_BANS)

    changes = {
        "turns on": ", ".join(map(words.rule, change.turned_on)),
        "turns off": ", ".join(map(words.rule, change.turned_off)),
        "bans": cards(change.banned),
        "lifts the ban on": cards(change.lifted),
    }
    parts = [f"{verb} {names}" for verb, names in changes.items() if names]
    if change.rulings:
        parts.append(f"sets the rulings: {'; '.join(words.changed_rulings(change.rulings)) or 'the defaults'}")
    return "; ".join(parts)


def _result(winners: list[str]) -> str:
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!" if winners else "Nobody wins."


def _closed(view: PublicView, closed: events.Closed, by: str, winners: list[str]) -> str:
    line = {
        "finished": f"🏆 {_result(winners)} {by} finishes the game.",
        "cancelled": f"🛑 {by} cancels the game.",
        "replaced": f"🛑 {by} closes this game to start a new one.",
        "expired": "💤 Nobody touched this lobby for a day, so it has closed. `/forever start` opens another.",
    }[closed.how]
    if closed.unseen_ending and view.table:
        line += f"\n👑 Nobody revealed the ending. It was {words.endings(view.table, [closed.unseen_ending])}."
    return line
