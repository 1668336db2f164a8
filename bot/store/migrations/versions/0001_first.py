"""Creates the first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _server(*, primary_key: bool = False, nullable: bool = False) -> sa.Column[int]:
    parent = sa.ForeignKey("servers.id", ondelete="CASCADE")
    return sa.Column("server", sa.Integer, parent, primary_key=primary_key, nullable=nullable)


def _game() -> sa.Column[int]:
    return sa.Column("game", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("left_at", sa.Float),
        sa.Column("games_played", sa.Integer, nullable=False, server_default="0"),
        sa.Column("cards_added", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "collections",
        _server(primary_key=True),
        sa.Column("host", sa.Integer, primary_key=True),
        sa.Column("boxes", sa.Text),
        sa.Column("options", sa.Text, nullable=False),
    )
    op.create_table(
        "own_cards",
        _server(primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("card", sa.Text, nullable=False),
    )
    op.create_table(
        "card_sets",
        sa.Column("digest", sa.Text, primary_key=True),
        _server(nullable=True),
        sa.Column("cards", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        _server(),
        sa.Column("channel", sa.Integer, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer),
        sa.Column("due_at", sa.Float),
        sa.Column("owed_since", sa.Float),
        sa.Column("card_set", sa.Text),
        sa.Column("posted", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Index("games_current", "channel", unique=True, sqlite_where=sa.text("stage != 'finished'")),
        sa.Index("games_by_stage", "server", "stage"),
        sa.Index("games_history", "server", "number"),
        sa.Index("games_due", "due_at", sqlite_where=sa.text("due_at IS NOT NULL")),
        sa.Index("games_owed", "owed_since", sqlite_where=sa.text("owed_since IS NOT NULL")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "people",
        _game(),
        sa.Column("user", sa.Integer, primary_key=True),
        sa.Index("people_by_user", "user"),
    )
    op.create_table(
        "tallies",
        _server(primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Index("tallies_ranked", "server", "kind", "times"),
    )
    op.create_table("sheets", _game(), sa.Column("state", sa.Text, nullable=False))
    op.create_table(
        "throws",
        sa.Column("channel", sa.Integer, primary_key=True, autoincrement=False),
        _server(nullable=True),
        sa.Column("state", sa.Text, nullable=False),
    )
