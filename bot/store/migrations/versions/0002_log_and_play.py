"""The log moves out of a game's row into a table of its own, and the sheets and open rolls move into the row."""

import json
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Json = dict[str, Any]

# What the start cards did in revision 0001, which read it from the code. From now on the facts keep it.
_PIECES = {
    "fight-or-flight": "dungeon",
    "dark-lord": "dungeon",
    "hostile-land": "highland",
    "frozen-bridge": "highland",
    "city-day": "city",
    "city-night": "city",
    "titanias-land": "woodland",
    "oberons-land": "woodland",
    "doom-bringer": "harbinger",
    "end-of-days": "harbinger",
    "grim-reaper": "reaper",
}
_BOXES = _PIECES | {"dawn-of-dragons": "dragon", "the-gauntlet": "nether-realm"}


def upgrade() -> None:
    op.add_column("games", sa.Column("layout", sa.Text, nullable=False, server_default="{}"))
    log = op.create_table(
        "log",
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("page", sa.Integer),
        sa.Column("position", sa.Integer),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Index("log_pages", "game", "page", sqlite_where=sa.text("page IS NOT NULL")),
        sa.Index("log_record", "game", "position", sqlite_where=sa.text("position IS NOT NULL")),
        sqlite_with_rowid=False,
    )
    database = op.get_bind()
    for game in database.scalars(sa.text("SELECT id FROM games")).all():
        row = database.execute(sa.text("SELECT state, posted FROM games WHERE id = :id"), {"id": game}).one()
        state, posted = json.loads(row.state), json.loads(row.posted)
        layout, entries = _take_out_log(state)
        state["left_out"] = state.pop("resting")
        posted["dms"], posted["dm_channels"] = posted.pop("letters"), posted.pop("mailboxes")
        database.execute(
            sa.text("UPDATE games SET state = :state, layout = :layout, posted = :posted WHERE id = :id"),
            {"id": game, "state": _text(state), "layout": _text(layout), "posted": _text(posted)},
        )
        if entries:
            database.execute(log.insert(), [{"game": game, **entry} for entry in entries])


def _take_out_log(state: Json) -> tuple[Json, list[Json]]:
    pages = state.pop("pages")
    record = state["setup"]["table"].pop("record") if state["setup"] else []
    events = [(number, page["players"], event) for number, page in enumerate(pages) for event in page["events"]]
    entries = []
    # The record is the log's facts less those undone. From the end, a fact is met before its undone twin.
    for number, (page, players, event) in reversed(list(enumerate(events))):
        position = None
        if record and record[-1] == event:
            record.pop()
            position = len(record)
        place = {"number": number, "page": page, "position": position}
        entries.append(place | {"players": _text(players), "event": _text(_with_effects(event))})
    if record:
        raise ValueError("A game's record has a fact that its log lacks.")
    state["moment"] = state["last_move"] = len(events)
    state["seatings"] = _seatings(entries[::-1])
    layout = {"page": len(pages) - 1, "events": len(pages[-1]["events"])}
    return layout | {name: state.pop(name) for name in ("marked", "answer_row")}, entries[::-1]


def _seatings(entries: list[Json]) -> list[Json]:
    """Who had the seats through the record, so that an undo names whoever gave the answer."""
    facts = (entry for entry in entries if entry["position"] is not None)
    runs = groupby(facts, lambda entry: entry["players"])
    return [{"since": next(run)["position"], "players": json.loads(players)} for players, run in runs]


def _with_effects(event: Json) -> Json:
    match event:
        case {"kind": "undone", "fact": fact}:
            return event | {"fact": _with_effects(fact)}
        case {"kind": "dealt"}:
            return event | {"set_aside": ["domain-of-dragons", "the-gauntlet"]}
        case {"kind": "arrived", "why": "both-cards"}:
            return event | {"cards": ["doom-bringer", "end-of-days"]}
        case {"kind": "arrived", "why": "dungeon-and-city"}:
            return event | {"cards": ["deep-realms"]}
        case {"kind": "passed", "card": card, "why": "not-owned" | "in-play" | "nothing-to-do"}:
            return event | {"box": _BOXES[card]}
        case {"kind": "answered", "yes": True, "card": "open-war" | "bloodbath" as rule}:
            return event | {"rule": rule}
        case {"kind": "answered", "yes": True, "card": card}:
            return event | {"piece": _PIECES.get(card), "drawn": card == "revealed-endings"}
        case {"kind": "new-character"} | {"kind": "revealed", "together": True}:
            return event | {"card": "open-war"}
        case {"kind": "ending", "how": "chosen"}:
            return event | {"card": "the-lady"}
    return event


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
