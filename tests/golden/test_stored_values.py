"""Every value that a release stored is still there once today's code has read it."""

import json
import sqlite3
from contextlib import closing

import pytest
from pydantic_core import to_jsonable_python

from bot.services.games import Games
from bot.store.rows import collections
from bot.store.sqlite.database import Database
from tests.golden import as_in_0002
from tests.golden.release import RECORDINGS

RETIRED = {"answer_row", "after_skip", "panel"}  # Fields that only placed buttons.


def lost(old, new, path=""):
    """The paths of the old values that the new ones lack. Fields that are only new are fine."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = (key for key in old if key not in RETIRED)
        return [p for key in kept for p in lost(old[key], new.get(key, "missing"), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for n, pair in enumerate(zip(old, new, strict=True)) for p in lost(*pair, f"{path}.{n}")]
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def as_in_0001(stored, log):
    """Puts back what revision 0002 moved or renamed."""
    game, posted, layout = stored["game"], stored["posted"], stored["pages"]["layout"]
    pages = [{"events": [], "checklist": False} for _ in range(layout["page"] + 1)]
    for entry in log:
        pages[entry["page"]]["events"].append(entry["event"])
        pages[entry["page"]]["players"] = entry["players"]
        if entry["event"]["kind"] == "revealed":
            pages[entry["page"] + 1] |= {"checklist": True, "players": entry["players"]}
    return {
        "game": game | layout | {"pages": pages, "resting": game["left_out"]},
        "posted": posted | {"letters": posted["dms"], "mailboxes": posted["dm_channels"]},
    }


def without_idle_seats(state):
    """A page with nothing on it names nobody."""
    for page in state["pages"]:
        if not (page["events"] or page["checklist"]):
            del page["players"]
    return state


def rows(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


def layout_and_log(path, game):
    ((layout,),) = rows(path, f"SELECT layout FROM games WHERE id = {game}")
    entries = rows(path, f"SELECT page, players, event FROM log WHERE game = {game} ORDER BY number")
    log = [{"page": page, "players": json.loads(players), "event": json.loads(e)} for page, players, e in entries]
    return {"pages": {"layout": json.loads(layout)}, "log": log}


async def lost_sheets_and_throws(old, games):
    """Revision 0001 kept them apart from their game. A roller in a game is now only its seat."""
    faults, throws = [], {}
    for game, state in rows(old, "SELECT game, state FROM sheets"):
        kept, scoreboard = json.loads(state), as_in_0002.scoreboard((await games.load(game)).game.play.scoreboard)
        kept["sheets"] = {key.split(":")[1]: sheet for key, sheet in kept["sheets"].items()}
        faults += lost(kept, scoreboard, "sheets")
        throws |= {throw["id"]: throw for throw in scoreboard["throws"]}

    def roller(value):
        keys = ("seat",) if value.get("game") else ("user", "name")
        return {key: value[key] for key in keys} if "user" in value else value

    for channel, state in rows(old, "SELECT channel, state FROM throws"):
        throws |= {throw.id: as_in_0002.throw(throw) for throw in (await games.channel_dice.load(channel)).throws}
        faults += lost({throw["id"]: throw for throw in json.loads(state, object_hook=roller)}, throws, "throws")
    return faults


@pytest.mark.parametrize("release", RECORDINGS.values(), ids=RECORDINGS)
async def test_no_stored_value_is_lost(release, tmp_path):
    old, path = release.database(tmp_path / "old.db"), tmp_path / "new.db"
    path.write_bytes(release.upgraded)
    games, faults = Games(Database(path)), []

    query = "SELECT id, state, posted, cards FROM games LEFT JOIN card_sets ON digest = card_set"
    for game_id, state, posted, cards in rows(old, query):
        loaded, entries = await games.load(game_id), await games.whole_log(game_id)
        stored, log = to_jsonable_python(loaded), to_jsonable_python(entries)
        was = {"game": json.loads(state), "posted": json.loads(posted)}
        if release.revision == "0002":
            as_in_0002.drop_spent_turns(was["game"]["play"])
            stored["game"]["play"] = as_in_0002.play(loaded.game.play)
            log = [row | {"event": as_in_0002.event(entry.event)} for row, entry in zip(log, entries, strict=True)]
            faults += as_in_0002.piles_lost(was["game"]["play"]["scoreboard"], loaded.game.play.scoreboard)
        if release.revision == "0001":
            was["game"], stored = without_idle_seats(was["game"]), as_in_0001(stored, log)
        else:
            was, stored = was | layout_and_log(old, game_id), stored | {"log": log}
        faults += lost(was, stored, str(game_id))
        faults += lost(json.loads(cards), stored["game"]["setup"]["table"]["cards"]) if cards else []
    if release.revision == "0001":
        faults += await lost_sheets_and_throws(old, games)
    else:
        for channel, state, posted in rows(old, "SELECT channel, state, posted FROM throws"):
            loaded = await games.channel_dice.load(channel)
            dice = to_jsonable_python(loaded)
            if release.revision == "0002":
                dice["throws"] = list(map(as_in_0002.throw, loaded.throws))
            faults += lost({"throws": json.loads(state), "posted": json.loads(posted)}, dice, "throws")
    async with games.database.reading() as connection:
        for server, host, boxes, options in rows(old, "SELECT * FROM collections"):
            recalled = to_jsonable_python(await collections.recall(connection, server, host))
            faults += lost([json.loads(boxes or "null") or recalled[0], json.loads(options)], recalled, "collections")
        for server, card_id, card in rows(old, "SELECT server, id, card FROM own_cards"):
            own = {card.id: card for card in await collections.cards_of(connection, server)}
            faults += lost(json.loads(card), to_jsonable_python(own[card_id]), card_id)
    await games.database.close()

    assert faults == []
    for table in ("servers", "people", "tallies"):
        before, after = (rows(file, f"SELECT * FROM {table}") for file in (old, path))
        assert before == [row[: len(before[0])] for row in after]
