"""Photos of cards, described cards, and a place for the games that an upgrade cannot read."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _add_photos()
    _add_described_cards()
    _add_set_aside()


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
