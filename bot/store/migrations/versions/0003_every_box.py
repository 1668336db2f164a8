"""Converts each game in play, and adds tables for photos, players' own cards, and games that cannot be upgraded."""

from functools import lru_cache

import sqlalchemy as sa
from alembic import op
from pydantic_core import from_json, to_json

from bot.store.migrations.play_0003 import Json
from bot.store.migrations.play_0003.cast import Cast
from bot.store.migrations.play_0003.play import new_play
from bot.store.migrations.play_0003.throws import new_event, new_throw

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _add_photos()
    _add_described_cards()
    _add_set_aside()
    _rewrite_games(op.get_bind())
    _rewrite_throws_outside_games(op.get_bind())


def _add_photos() -> None:
    op.create_table(
        "photos",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("server", sa.Integer, sa.ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("game", sa.Integer),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
        sa.Index("photos_by_server", "server", "game", "card"),
    )


def _add_described_cards() -> None:
    op.create_table(
        "described_cards",
        sa.Column("server", sa.Integer, sa.ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("card", sa.Text, nullable=False),
    )


def _add_set_aside() -> None:
    op.create_table(
        "set_aside",
        sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("server", sa.Integer, sa.ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
        sa.Column("revision", sa.Text, nullable=False),
        sa.Column("rows", sa.Text, nullable=False),
    )


def _rewrite_games(database: sa.Connection) -> None:
    run = database.exec_driver_sql

    @lru_cache(maxsize=1)
    def characters(card_set: str | None) -> dict[str, Json]:
        cards = run("SELECT cards FROM card_sets WHERE digest = ?", (card_set,)).scalar()
        return from_json(cards)["characters"] if cards else {}

    for game, card_set in run("SELECT id, card_set FROM games ORDER BY card_set").all():
        state, layout = map(from_json, run("SELECT state, layout FROM games WHERE id = ?", (game,)).one())
        facts = run("SELECT event FROM log WHERE game = ? AND position >= 0 ORDER BY position", (game,)).scalars()
        rules = state["setup"]["table"]["options"]["rules"] if state["setup"] else []
        cast = Cast([from_json(fact) for fact in facts], rules, characters(card_set))
        state["play"] = new_play(state["play"], cast, _rewrite_log(database, game))
        layout.pop("after_skip", None)
        layout["panel"] = None
        run("UPDATE games SET state = ?, layout = ? WHERE id = ?", (_text(state), _text(layout), game))


def _rewrite_log(database: sa.Connection, game: int) -> set[int]:
    """Converts the rolls and fights in a game's log, and returns the numbers of the entries that hold a result."""
    query = "SELECT number, event FROM log WHERE game = ? AND json_extract(event, '$.throw') IS NOT NULL"
    events = {number: new_event(from_json(event)) for number, event in database.exec_driver_sql(query, (game,))}
    if rows := [(_text(event), game, number) for number, event in events.items()]:
        database.exec_driver_sql("UPDATE log SET event = ? WHERE game = ? AND number = ?", rows)
    return {number for number, event in events.items() if event["kind"] == "thrown"}


def _rewrite_throws_outside_games(database: sa.Connection) -> None:
    for channel, state in database.exec_driver_sql("SELECT channel, state FROM throws").all():
        throws = [new_throw(throw, on_card=False) for throw in from_json(state)]
        database.exec_driver_sql("UPDATE throws SET state = ? WHERE channel = ?", (_text(throws), channel))


def _text(value: object) -> str:
    return to_json(value).decode()
