"""Applies the changes in the `changes_0004` package to every stored game."""

from collections.abc import Callable

import sqlalchemy as sa
from alembic import op
from pydantic_core import from_json, to_json

from bot.store.migrations.changes_0004 import (
    StoredGame,
    blank_twins,
    bonuses,
    old_releases,
    reasons,
    stamps,
    throws,
    visits,
)

revision = "0004"
down_revision = "0003"

_CHANGES: list[Callable[[StoredGame], None]] = [
    blank_twins.change,
    bonuses.against_becomes_a_bonus,
    old_releases.change,
    reasons.sentences_to_codes,
    throws.one_life_cycle,
    visits.carry_on,
    stamps.drop_versions,
]


def upgrade() -> None:
    op.drop_table("throws")  # This table held only the rolls that were made outside a game.
    op.add_column("games", sa.Column("photos", sa.JSON))
    _rewrite_games(op.get_bind())
    old_releases.name_players_in_undos(op.get_bind())


def _rewrite_games(database: sa.Connection) -> None:
    run = database.exec_driver_sql
    for game_id in run("SELECT id FROM games").scalars().all():
        columns = run("SELECT state, layout, posted FROM games WHERE id = ?", (game_id,)).one()
        log = run("SELECT number, event FROM log WHERE game = ? ORDER BY number", (game_id,)).all()
        state, layout, posted = map(from_json, columns)
        game = StoredGame(state, layout, posted, [from_json(row.event) for row in log])
        for change in _CHANGES:
            change(game)
        values = (_text(game.state), _text(game.layout), _text(game.posted), game_id)
        run("UPDATE games SET state = ?, layout = ?, posted = ? WHERE id = ?", values)
        events = zip(log, map(_text, game.events), strict=True)
        if changed := [(event, game_id, row.number) for row, event in events if event != row.event]:
            run("UPDATE log SET event = ? WHERE game = ? AND number = ?", changed)


def _text(value: object) -> str:
    return to_json(value).decode()
