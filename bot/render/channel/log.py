"""The log: a page's events as lines, and the whole of it as a file."""

from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from bot.layout import Entry
from bot.render import words
from bot.render.message import Message
from bot.render.setup.fact_lines import fact_line
from bot.render.text import bold, counted, escape, listed, some_of
from bot.render.undo import undone_lines
from bot.rules.game import events
from bot.rules.game.views import PublicView


def log_lines(view: PublicView, entries: Iterable[Entry]) -> list[str]:
    return [line for entry in entries if (line := event_line(view, entry.event, entry.players))]


def event_line(view: PublicView, event: events.Event, players: tuple[int, ...]) -> str:
    """`players` are the people who had the seats at the time."""

    def who(person: int | None) -> str:
        return "" if person is None else bold(view.people[person].name)

    match event:
        case events.Acted(by, what, person):
            return {
                "began": f"▶️ {who(by)} begins the setup, with {_boxes(view)}.",
                "rematch": f"🔁 {who(by)} calls a rematch.",
                "dealt-again": f"🔁 {who(by)} is dealing again. Join or leave now, and the host presses **Begin**.",
                "took-guest": f"🪑 {who(person)} came with {who(by)}, and so leaves too.",
                "let-back": f"⚙️ {who(by)} lets last game's characters back in.",
                "moved-game": f"🚚 {who(by)} moves the game to this channel.",
                "nudged": f"🔔 {who(by)} sends a nudge.",
                "seated-guest": f"🪑 {who(by)} seats {who(person)} as a guest.",
                "removed": f"🪑 {who(by)} removes {who(person)} from the lobby.",
                "made-host": f"🎩 {who(by)} makes {who(person)} the host.",
                "acted-for": f"🎩 {who(by)} acts for {who(person)}:",
            }[what]
        case events.Reordered(by, circle):
            return f"🪑 {who(by)} reorders the circle: {', '.join(map(who, circle))}."
        case events.HandedOver(by, guest, new, guest_stays=True):
            return f"🪑 {who(by)} seats {who(guest)} beside {who(new)}, who now presses for them and sees their cards."
        case events.HandedOver(by, old, new):
            seat = "their seat" if by == old else f"the seat of {who(old)}"
            return f"🪑 {who(by)} hands {seat}, and its cards, to {who(new)}."
        case events.OptionsChanged():
            return f"⚙️ {who(event.by)} {_option_changes(event)}."
        case events.ReminderSet(by, hours):
            change = (
                f"sets one reminder after {counted(hours, 'hour')} of waiting" if hours else "turns the reminder off"
            )
            return f"⏰ {who(by)} {change}."
        case events.Reminded():
            return "⏰ A reminder: the table is still waiting."
        case events.Undone(by):
            return f"↩️ {who(by)} undoes this: {undone_lines(view, event, players)}"
        case events.Closed():
            return _closed(view, event, who(event.by), [who(players[seat]) for seat in event.winners])
        case fact:
            assert view.table is not None
            return fact_line(fact, view.table, [who(player) for player in players])


def log_file(view: PublicView, entries: Iterable[Entry]) -> Message:
    pages = [lines for _, page in groupby(entries, lambda entry: entry.page) if (lines := log_lines(view, page))]
    body = "\n\n---\n\n".join("\n\n".join(lines) for lines in pages) or "Nothing has happened yet."
    text = f"# Forever Talisman: game {view.id}\n\n{body}\n"
    return Message(f"The log of game {view.id}.", file=(f"forever-talisman-{view.id}.md", text.encode()))


def _boxes(view: PublicView) -> str:
    return words.boxes(view.table.cards, view.table.owned) if view.table else ""


def _option_changes(change: events.OptionsChanged) -> str:
    parts = [
        f"{verb} {some_of(names, 200)}"
        for verb, names in (
            ("turns on", [words.rule(rule) for rule in change.turned_on]),
            ("turns off", [words.rule(rule) for rule in change.turned_off]),
            ("bans", [escape(name) for name in change.banned]),
            ("lifts the ban on", [escape(name) for name in change.lifted]),
        )
        if names
    ]
    if change.rulings:
        parts.append(f"sets the rulings: {'; '.join(words.changed_rulings(change.rulings)) or 'the defaults'}")
    return "; ".join(parts)


def _closed(view: PublicView, closed: events.Closed, by: str, winners: list[str]) -> str:
    match closed.how:
        case "finished":
            result = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!" if winners else "Nobody wins."
            line = f"🏆 {result} {by} finishes the game."
        case "cancelled" if closed.to_deal_again:
            line = f"🔁 {by} calls this deal off, to deal again."
        case "cancelled":
            line = f"🛑 {by} cancels the game."
        case "replaced":
            line = f"🛑 {by} closes this game to start a new one."
        case "expired":
            line = "💤 Nobody touched this lobby for a day, so it has closed. `/forever start` opens another."
        case _:
            assert_never(closed.how)
    if closed.unseen_ending and view.table:
        line += f"\n👑 The hidden ending, never turned over, was {words.endings(view.table, [closed.unseen_ending])}."
    return line
