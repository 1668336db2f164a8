"""The entries in SQLite's full-text index, in memory, which ranks them by BM25."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from bot.lookup.entries import Entry, shipped, texts
from bot.lookup.terms import is_filler, terms, words

# A word counts for most in a name, then in the keywords, then in the body.
_SCORES = "SELECT key, -bm25(entries, 0, 8, 5, 1) FROM entries WHERE entries MATCH ?"


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)  # Callers take turns.
        self._database.execute(
            "CREATE VIRTUAL TABLE entries USING fts5(key UNINDEXED, names, keywords, body, tokenize = ascii)"
        )
        self.entries = {entry.key: entry for entry in entries}
        self._rows = {key: row for row, key in enumerate(self.entries)}
        # Whole words, against which a slip or an unfinished word is matched.
        self.vocabulary = sorted(self._add(self.entries.values()))
        self._database.commit()
        names = (words(entry.record.name) for entry in self.entries.values())
        self.two_word_names = sorted({" ".join(name) for name in names if len(name) == 2})

    @contextmanager
    def including(self, own: dict[str, Entry]) -> Iterator[None]:
        """With one server's cards in it for a moment, so that all servers share one index. Never await inside."""
        entries, vocabulary = self.entries, self.vocabulary
        try:
            if own:
                self.entries, self.vocabulary = entries | own, [*vocabulary, *sorted(self._add(own.values()))]
            yield
        finally:
            self._database.rollback()
            self.entries, self.vocabulary = entries, vocabulary

    def scores(self, term: str) -> dict[str, float]:
        """How well each entry that has this term, or these in a row, is described by it."""
        return dict(self._database.execute(_SCORES, (f'"{term}"',)))

    def _add(self, entries: Iterable[Entry]) -> set[str]:
        """A corrected card takes its shipped card's row. Returns the words that were met."""
        met: set[str] = set()
        for entry in entries:
            columns = [words(text) for text in texts(entry)]
            met.update(*columns)
            self._database.execute(
                "INSERT OR REPLACE INTO entries (rowid, key, names, keywords, body) VALUES (?, ?, ?, ?, ?)",
                (self._rows.get(entry.key), entry.key, *(" ".join(terms(column)) for column in columns)),
            )
        return {word for word in met if not is_filler(word)}


@cache
def index() -> Index:
    """Built at the first look-up, so that starting costs nothing."""
    return Index(shipped().values())
