"""Exports a game's whole log as Markdown."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.catalogue.load import catalogue
from bot.layout import Entry
from bot.render import words
from bot.render.channel.log import log_lines
from bot.render.message import Message
from bot.render.play.throws import ThrowText
from bot.render.text import escape
from bot.rules.game.events import Closed
from bot.rules.game.views import PublicView
from bot.rules.play.state.events import PlayEvent

LARGEST_FILE = 4_000_000  # A new file is started after this many bytes, well below Discord's limit of 10 MB.


class LogFiles:
    """Writes a game's log as Markdown files. Entries are added in batches, so only one file is in memory at a time."""

    def __init__(self, view: PublicView) -> None:
        self._view = view
        heading = (f"# Forever Talisman: game {view.id}", "## Boxes and options", *_options(view), "## Log")
        self._text = bytearray("\n\n".join(heading).encode())
        self._part = 1
        self._page = 0
        self._written_page: float | None = None
        # These entries record the game's result. They are written last, even if dice rolls were logged after them.
        self._result: list[Entry] = []

    def add(self, entries: Sequence[Entry]) -> Message | None:
        """Adds the entries to the log. If the current file is full, this returns that file and starts a new one."""
        full = self._file(last=False) if entries and len(self._text) > LARGEST_FILE else None
        for entry in entries:
            if isinstance(entry.event, Closed) or (self._result and not isinstance(entry.event, PlayEvent)):
                self._result.append(entry)
            else:
                self._write_entry(entry)
        return full

    def finish(self) -> Message:
        view = self._view
        for entry in self._result:
            self._write_entry(entry)
        still_open = view.play_state.throws if view.play_state else []
        self._write([ThrowText(throw, view.names).line() for throw in still_open], page=inf)
        if self._written_page is None:
            self._write(["Nothing has happened yet."], page=0)
        return self._file(last=True)

    def _write_entry(self, entry: Entry) -> None:
        self._page = max(self._page, entry.page or 0)
        self._write(log_lines(self._view, [entry], in_full=True), self._page)

    def _write(self, lines: list[str], page: float) -> None:
        for line in lines:
            rule = "" if self._written_page in (None, page) else "---\n\n"
            self._text += f"\n\n{rule}{line}".encode()
            self._written_page = page

    def _file(self, *, last: bool) -> Message:
        game, part, contents = self._view.id, self._part, bytes(self._text.lstrip() + b"\n")
        self._text, self._part = bytearray(), part + 1
        if last and part == 1:
            return Message(f"The log of game {game}.", file=(f"forever-talisman-{game}.md", contents))
        text = f"The log of game {game}, part {part}{' (the last)' if last else ''}."
        return Message(text, file=(f"forever-talisman-{game}-part-{part}.md", contents))


def _options(view: PublicView) -> Iterator[str]:
    """Lists the expansions and options. The log alone would miss any that were carried over from the last game."""
    cards = view.table.cards if view.table else catalogue().cards
    yield f"**Boxes:** {words.boxes(cards, view.boxes) if view.boxes else 'not set'}"
    yield f"**Rulings:** {'; '.join(words.changed_rulings(view.options.rulings)) or 'the defaults'}"
    for heading, bans in (("Banned", view.options.bans), ("Played last time, so left out", view.left_out)):
        if bans:
            yield f"**{heading}:** {', '.join(escape(ban.name) for ban in bans)}"
    rules = "\n".join(map(words.rule_line, view.options.rules))
    yield f"**Optional and house rules:**\n\n{rules}" if rules else "**Optional and house rules:** none"
