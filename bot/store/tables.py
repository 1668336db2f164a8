"""Defines the tables. Deleting a row of `servers` also deletes all of that server's rows in the other tables."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Index, Integer, LargeBinary, MetaData, Table, Text, text

metadata = MetaData()


def _server(*, primary_key: bool = False, nullable: bool = False) -> Column[int]:
    parent = ForeignKey("servers.id", ondelete="CASCADE")
    return Column("server", Integer, parent, primary_key=primary_key, nullable=nullable)


def _game() -> Column[int]:
    return Column("game", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


servers = Table(
    "servers",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("left_at", Float),
    Column("games_played", Integer, nullable=False, server_default="0"),
    Column("cards_added", Integer, nullable=False, server_default="0"),
)

# This holds the expansions and options that each host chose last. The row with host 0 is the server's latest choice.
collections = Table(
    "collections",
    metadata,
    _server(primary_key=True),
    Column("host", Integer, primary_key=True),
    Column("boxes", Text),
    Column("options", Text, nullable=False),
)

own_cards = Table(
    "own_cards",
    metadata,
    _server(primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("card", Text, nullable=False),
)

# This holds players' descriptions of Adventure cards that the bot does not know.
described_cards = Table(
    "described_cards",
    metadata,
    _server(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("card", Text, nullable=False),
)

# This holds the cards as they were when a game began. Games with the same cards share a row.
card_sets = Table(
    "card_sets",
    metadata,
    Column("digest", Text, primary_key=True),
    _server(nullable=True),
    Column("cards", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    _server(),
    Column("channel", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("number", Integer),  # This numbers each server's finished games in order.
    Column("due_at", Float),
    Column("owed_since", Float),  # This is when the game's Discord messages fell out of date. NULL means up to date.
    Column("card_set", Text),
    Column("posted", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("layout", Text, nullable=False, server_default="{}"),
    Column("photos", JSON),  # This maps each card's id to its photo's id.
    Index("games_current", "channel", unique=True, sqlite_where=text("stage != 'finished'")),
    Index("games_by_stage", "server", "stage"),
    Index("games_history", "server", "number"),
    Index("games_due", "due_at", sqlite_where=text("due_at IS NOT NULL")),
    Index("games_owed", "owed_since", sqlite_where=text("owed_since IS NOT NULL")),
    # A game's id is never reused, because buttons on old Discord messages still refer to it.
    sqlite_autoincrement=True,
)

log = Table(
    "log",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True),
    Column("page", Integer),
    Column("position", Integer),  # This is the event's index in the setup's `Table.record`, or else NULL.
    Column("players", Text, nullable=False),
    Column("event", Text, nullable=False),
    Index("log_pages", "game", "page", sqlite_where=text("page IS NOT NULL")),
    Index("log_record", "game", "position", sqlite_where=text("position IS NOT NULL")),
    sqlite_with_rowid=False,
)

# This lists who is named in each finished game, so that they can be found and erased.
people = Table(
    "people",
    metadata,
    _game(),
    Column("user", Integer, primary_key=True),
    Index("people_by_user", "user"),
)

# This holds running totals, such as each player's wins, so that showing statistics need not read every game.
tallies = Table(
    "tallies",
    metadata,
    _server(primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("times", Integer, nullable=False),
    Index("tallies_ranked", "server", "kind", "times"),
)

# If a row's `game` column is set, the photo is still secret, and only that game may show it.
photos = Table(
    "photos",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    _server(),
    Column("card", Text, nullable=False),
    Column("game", Integer),
    Column("jpeg", LargeBinary, nullable=False),
    Index("photos_by_server", "server", "game", "card"),
)

# This holds the games that an upgrade could not read, each with its rows unchanged.
set_aside = Table(
    "set_aside",
    metadata,
    Column("game", Integer, primary_key=True, autoincrement=False),
    _server(),
    Column("revision", Text, nullable=False),
    Column("rows", Text, nullable=False),
)
