"""Every value that a release stored is still there once today's code has read it.

That is shown in two steps. The released migrations must still give exactly what they gave when they were released and
found to lose nothing. Then each value of that result is looked for in the game that today's code loads.
"""

import hashlib
import json
import pkgutil
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from bot.layout import Entry
from bot.services.games import Games
from bot.store.migrations.changes_0004 import StoredGame
from bot.store.rows import collections
from bot.store.sqlite import migrate
from bot.store.sqlite.database import Database
from bot.store.sqlite.upgrade import MIGRATIONS
from tests.golden import moved
from tests.golden.release import RECORDINGS
from tests.stored import whole_log

LAST_RELEASED = "0003"
# These are digests of the rows that the third release's own code made of each older database.
AS_RELEASED = {
    "0001": "b2ee616a747e8b98",
    "0002": "caf3090c3636677d",
    "0002-stopped": "c14fd395ad1c19c9",
}
ENTRIES = TypeAdapter(tuple[Entry, ...])  # Only its type knows that a reason is stored as a code.
MOVES = [import_module(f"{moved.__name__}.{module.name}").move for module in pkgutil.iter_modules(moved.__path__)]


def lost(old, new, path=""):
    """Gives the path of each old value that the new ones lack. A field that is only new is fine."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for key in old for p in lost(old[key], new.get(key, "missing"), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for n, pair in enumerate(zip(old, new, strict=True)) for p in lost(*pair, f"{path}.{n}")]
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def rows(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


def as_last_released(release, path):
    release.database(path)
    if release.revision < LAST_RELEASED:
        with migrate._transaction(str(path)) as connection:
            migrate._run(connection, MIGRATIONS, LAST_RELEASED)
    return path


def digest(path):
    tables = rows(path, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    every_row = {table: sorted(map(repr, rows(path, f"SELECT * FROM {table}"))) for (table,) in tables}
    return hashlib.sha256(json.dumps(every_row).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", AS_RELEASED)
def test_the_released_migrations_give_what_they_gave_when_released(name, tmp_path):
    assert digest(as_last_released(RECORDINGS[name], tmp_path / "old.db")) == AS_RELEASED[name]


@pytest.mark.parametrize("release", RECORDINGS.values(), ids=RECORDINGS)
async def test_no_stored_value_is_lost(release, tmp_path):
    old, path = as_last_released(release, tmp_path / "old.db"), tmp_path / "new.db"
    path.write_bytes(release.upgraded)
    games, faults = Games(Database(path)), []

    query = "SELECT id, state, layout, posted, cards FROM games LEFT JOIN card_sets ON digest = card_set"
    for game_id, *columns, cards in rows(old, query):
        log = rows(old, f"SELECT page, players, event FROM log WHERE game = {game_id} ORDER BY number")
        was = StoredGame(*map(json.loads, columns), [json.loads(event) for *_, event in log])
        for move in MOVES if release.revision <= LAST_RELEASED else ():
            move(was)
        now = to_jsonable_python(await games.load(game_id))
        entries = ENTRIES.dump_python(tuple(await whole_log(games, game_id)), mode="json")
        faults += lost(was.state, now["game"], f"{game_id}.state")
        faults += lost(was.layout, now["pages"]["layout"], f"{game_id}.layout")
        faults += lost(was.posted, now["posted"], f"{game_id}.posted")
        faults += lost(was.events, [entry["event"] for entry in entries], f"{game_id}.events")
        faults += lost([{"page": page, "players": json.loads(players)} for page, players, _ in log], entries)
        faults += lost(json.loads(cards), now["game"]["setup"]["table"]["cards"]) if cards else []
    async with games.database.reading() as connection:
        for server, host, boxes, options in rows(old, "SELECT server, host, boxes, options FROM collections"):
            recalled = to_jsonable_python(await collections.recall(connection, server, host))
            faults += lost([json.loads(boxes or "null") or recalled[0], json.loads(options)], recalled, "collections")
        for server, card_id, card in rows(old, "SELECT server, id, card FROM own_cards"):
            own = {card.id: card for card in await collections.cards_of(connection, server)}
            own |= await collections.spaces_of(connection, server)
            faults += lost(json.loads(card), to_jsonable_python(own[card_id]), card_id)
    await games.database.close()

    assert faults == []
    for table in ("servers", "people", "tallies", "photos"):
        before, after = (rows(file, f"SELECT * FROM {table}") for file in (old, path))
        assert before == [row[: len(kept)] for kept, row in zip(before, after, strict=True)]
