"""The log moves out of a game's row into a table of its own, and the sheets and open rolls move into the row."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Json = dict[str, Any]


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
        entries.append(
            {"number": number, "page": page, "position": position, "players": _text(players), "event": _text(event)}
        )
    if record:
        raise ValueError("A game's record has a fact that its log lacks.")
    state["moment"] = len(events)
    layout = {"page": len(pages) - 1, "events": len(pages[-1]["events"])}
    return layout | {name: state.pop(name) for name in ("marked", "answer_row")}, entries[::-1]


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
