"""A game's whole log as a Markdown file. A file has room for every name that a message must cut."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from math import inf

from bot.catalogue.load import catalogue
from bot.layout import Entry
from bot.render import words
from bot.render.channel.log import log_lines
from bot.render.message import Message
from bot.render.play.throws import Telling
from bot.render.text import escape
from bot.rules.game.events import Closed
from bot.rules.game.views import PublicView
from bot.rules.play.events import PlayEvent


def log_file(view: PublicView, entries: Sequence[Entry]) -> Message:
    entries = _result_last(entries)
    page_of = accumulate((entry.page or 0 for entry in entries), max)  # What has no page goes with the one before.
    by_page = groupby(zip(page_of, entries, strict=True), lambda pair: pair[0])
    pages = [log_lines(view, [entry for _, entry in page], in_full=True) for _, page in by_page]
    still_open = [throw for throw in view.party.throws if not throw.closed] if view.party else []
    pages.append([Telling(throw, view.names).line() for throw in still_open])
    story = "\n\n---\n\n".join("\n\n".join(lines) for lines in pages if lines) or "Nothing has happened yet."
    parts = (f"# Forever Talisman: game {view.id}", "## Boxes and options", *_options(view), "## Log", story)
    text = "\n\n".join(parts) + "\n"
    return Message(f"The log of game {view.id}.", file=(f"forever-talisman-{view.id}.md", text.encode()))


def _result_last(entries: Sequence[Entry]) -> list[Entry]:
    """Throws that were open at the finish are logged after it, but were made before."""
    end = next((entry.number for entry in entries if isinstance(entry.event, Closed)), inf)
    return sorted(entries, key=lambda entry: entry.number >= end and not isinstance(entry.event, PlayEvent))


def _options(view: PublicView) -> Iterator[str]:
    """A lobby may inherit these from an earlier game, so no event need have told of them."""
    cards = view.table.cards if view.table else catalogue().cards
    yield f"**Boxes:** {words.boxes(cards, view.boxes) if view.boxes else 'not set'}"
    yield f"**Rulings:** {'; '.join(words.changed_rulings(view.options.rulings)) or 'the defaults'}"
    for heading, bans in (("Banned", view.options.bans), ("Played last time, so left out", view.left_out)):
        if bans:
            yield f"**{heading}:** {', '.join(escape(ban.name) for ban in bans)}"
    rules = "\n".join(map(words.rule_line, view.options.rules))
    yield f"**Optional and house rules:**\n\n{rules}" if rules else "**Optional and house rules:** none"
