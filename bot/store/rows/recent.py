"""Caches recently saved games, so that the next button press need not parse the game's JSON again.

A cached game is used only while its database row has exactly the text that was saved. The cache is needed for speed:
even with it, a slow machine served only 48 requests a second.
"""

from dataclasses import dataclass, replace

from bot.layout import LATEST, Entry, Pages
from bot.rules.game.state import Game
from bot.rules.setup.facts import is_fact

_KEPT = 64


@dataclass(frozen=True)
class Saved:
    state: str
    game: Game
    pages: Pages

    def pages_from(self, page: int) -> Pages:
        """Trims the cached log to the entries that a fresh load from the database would return."""

        def in_use(entry: Entry) -> bool:
            unposted = entry.page is not None and entry.page >= page
            return unposted or entry.number >= self.game.moment - LATEST or is_fact(entry.event)

        return replace(self.pages, entries=tuple(filter(in_use, self.pages.entries)))


class RecentGames:
    def __init__(self) -> None:
        self._saved: dict[int, Saved] = {}  # The games are ordered from least to most recently saved.

    def keep(self, saved: Saved) -> None:
        self._saved.pop(saved.game.id, None)
        if not saved.game.closed:
            self._saved[saved.game.id] = saved
        if len(self._saved) > _KEPT:
            del self._saved[next(iter(self._saved))]

    def by_id(self, game: int) -> Saved | None:
        return self._saved.get(game)

    def in_channel(self, channel: int) -> Saved | None:
        return next((saved for saved in reversed(self._saved.values()) if saved.game.channel == channel), None)
