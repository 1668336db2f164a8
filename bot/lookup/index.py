"""Keeps the entries in an in-memory SQLite full-text index, which ranks matches by BM25."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from bot.lookup.entries import Entry, shipped
from bot.lookup.terms import FILLER, stem, words

# The weights 8, 5 and 1 are for a match in an entry's names, in its keywords and in its body.
_SCORES = "SELECT key, -bm25(entries, 0, 8, 5, 1) FROM entries WHERE entries MATCH ?"


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(
            "CREATE VIRTUAL TABLE entries USING fts5(key UNINDEXED, names, keywords, body, tokenize = ascii)"
        )
        self.entries = {entry.key: entry for entry in entries}
        self._rows = {key: row for row, key in enumerate(self.entries)}
        # A misspelt or unfinished word is matched against these whole words.
        self.vocabulary = sorted(self._add(self.entries.values()))
        self._database.commit()
        names = (words(entry.record.name) for entry in self.entries.values())
        self.two_word_names = sorted({" ".join(name) for name in names if len(name) == 2})

    @contextmanager
    def including(self, own: dict[str, Entry]) -> Iterator[None]:
        """Adds one server's cards for a `with` block. Never await in the block, because all servers share the index."""
        entries, vocabulary = self.entries, self.vocabulary
        try:
            if own:
                self.entries, self.vocabulary = entries | own, [*vocabulary, *sorted(self._add(own.values()))]
            yield
        finally:
            self._database.rollback()
            self.entries, self.vocabulary = entries, vocabulary

    def scores(self, term: str) -> dict[str, float]:
        return dict(self._database.execute(_SCORES, (f'"{term}"',)))

    def _add(self, entries: Iterable[Entry]) -> set[str]:
        """Indexes the entries and returns their words. An entry replaces any earlier entry that has the same key."""
        vocabulary: set[str] = set()
        for entry in entries:
            columns = [[word for word in words(text) if word not in FILLER] for text in entry.texts]
            vocabulary.update(*columns)
            self._database.execute(
                "INSERT OR REPLACE INTO entries (rowid, key, names, keywords, body) VALUES (?, ?, ?, ?, ?)",
                (self._rows.get(entry.key), entry.key, *(" ".join(map(stem, column)) for column in columns)),
            )
        return vocabulary


@cache
def index() -> Index:
    """The index is built at the first search, so that the bot starts quickly."""
    return Index(shipped().values())
