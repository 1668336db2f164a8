"""What a server's earlier games say of a new one. It is read from them, so erasing them erases it."""

from collections.abc import Collection

from pydantic_core import from_json
from sqlalchemy import func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.tables import games, people

GAMES_RECALLED = 100  # Bounds the search. A group that has not seen those boxes for so long can use the reminder.


async def has_joined(connection: AsyncConnection, server: int, user: int) -> bool:
    """Whether they have pressed something themselves, in any of the server's games."""
    person = func.json_each(games.c.state, "$.people").table_valued("value")
    acted = func.json_extract(person.c.value, "$.id") == user, func.json_extract(person.c.value, "$.present")
    # Adding 0 keeps SQLite on the user's own games, off the server's whole history.
    finished = games.c.id.in_(select(people.c.game).where(people.c.user == user)), games.c.server + 0 == server
    current = games.c.server == server, games.c.stage.in_(("lobby", "setup", "playing"))
    for among in (finished, current):
        if await connection.scalar(select(games.c.id).join(person, true()).where(*among, *acted).limit(1)):
            return True
    return False


async def has_played_with(connection: AsyncConnection, server: int, boxes: Collection[str]) -> bool:
    """Whether a game with exactly these boxes has reached its checklist, as it does once every pick is in."""
    columns = func.json_extract(games.c.state, "$.boxes", "$.setup.face_down.picks")
    for stage in ("playing", "finished"):
        dealt = select(columns).where(games.c.server == server, games.c.stage == stage, games.c.card_set.is_not(None))
        rows = await connection.scalars(dealt.order_by(games.c.id.desc()).limit(GAMES_RECALLED))
        if any(set(owned) == set(boxes) and all(picks) for owned, picks in map(from_json, rows)):
            return True
    return False
