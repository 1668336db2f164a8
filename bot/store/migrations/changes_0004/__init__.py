"""Migration 0004 makes several changes to each stored game's JSON. Each module in this package makes one change."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass
class StoredGame:
    """Holds the JSON columns of one game. The modules in this package edit them in place."""

    state: Json
    layout: Json
    posted: Json
    events: list[Json]  # These are the log's rows, in order. They may be edited, but not added or removed.

    def scoreboards(self) -> Iterator[Json]:
        """Yields the current state of play, and then each earlier state that Undo can go back to."""
        play = self.state.get("play", {})
        if "scoreboard" in play:
            yield play["scoreboard"]
        yield from (checkpoint["scoreboard"] for checkpoint in play.get("checkpoints", ()))

    def turns(self) -> Iterator[Json]:
        """Yields every stored turn, including those that are kept in case a death is undone."""
        for scoreboard in self.scoreboards():
            cut_short = scoreboard.get("cut_short") or {}
            yield from filter(None, (scoreboard.get("turn"), cut_short.get("turn"), cut_short.get("following")))
