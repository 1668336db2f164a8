"""Looks up which players and which expansion boxes were in a server's earlier games."""

from collections.abc import Collection

from pydantic_core import from_json
from sqlalchemy import Integer, bindparam, func, literal, or_, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.rows.prepared import Prepared
from bot.store.tables import games, people

GAMES_RECALLED = 100  # `has_played_with` searches only this many of the server's most recent games.

_SERVER, _USER = bindparam("server", type_=Integer), bindparam("user", type_=Integer)
_PERSON = func.json_each(games.c.state, "$.people").table_valued("value")
_ACTED_IN = (
    select(games.c.id)
    .join(_PERSON, true())
    .where(func.json_extract(_PERSON.c.value, "$.id") == _USER, func.json_extract(_PERSON.c.value, "$.present"))
)
# Adding 0 disables the index on `server`, so SQLite searches only this user's games, which is faster.
_FINISHED = games.c.id.in_(select(people.c.game).where(people.c.user == _USER)), games.c.server + 0 == _SERVER
_CURRENT = games.c.server == _SERVER, games.c.stage.in_([literal(stage) for stage in ("lobby", "setup", "playing")])
_HAS_JOINED = Prepared(
    select(true()).where(or_(_ACTED_IN.where(*_FINISHED).exists(), _ACTED_IN.where(*_CURRENT).exists()))
)
_DEALS = Prepared(
    select(func.json_extract(games.c.state, "$.boxes", "$.setup.face_down.picks"))
    .where(games.c.server == _SERVER, games.c.stage == bindparam("stage"), games.c.card_set.is_not(None))
    .order_by(games.c.id.desc())
    .limit(bindparam("most"))
)


async def has_joined(connection: AsyncConnection, server: int, user: int) -> bool:
    """Returns whether the user has pressed a button in any of the server's games."""
    return await _HAS_JOINED.first(connection, {"server": server, "user": user}) is not None


async def has_played_with(connection: AsyncConnection, server: int, boxes: Collection[str]) -> bool:
    # The last finished game is tried first, because it nearly always had the same boxes.
    for stage, most in (("finished", 1), ("playing", GAMES_RECALLED), ("finished", GAMES_RECALLED)):
        rows = await _DEALS.all(connection, {"server": server, "stage": stage, "most": most})
        if any(set(owned) == set(boxes) and all(picks) for owned, picks in (from_json(deal) for (deal,) in rows)):
            return True
    return False
