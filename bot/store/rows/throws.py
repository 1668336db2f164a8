"""Each channel's throws that belong to no game, and the messages that show them."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.play.choices.outside import Throws
from bot.store.rows.posted import Sent
from bot.store.tables import throws

_THROWS, _POSTED = TypeAdapter(Throws), TypeAdapter(dict[int, Sent])


@dataclass(frozen=True)
class StoredThrows:
    throws: Throws
    posted: dict[int, Sent]
    owed: bool
    server: int | None = None


async def load(connection: AsyncConnection, channel: int) -> StoredThrows:
    row = (await connection.execute(select(throws).where(throws.c.channel == channel))).first()
    return _read(row) if row else StoredThrows((), {}, owed=False)


def read_all(connection: Connection) -> None:
    """Raises if any cannot be read."""
    for row in connection.execute(select(throws)).all():
        _read(row)


async def save(connection: AsyncConnection, server: int | None, channel: int, state: Throws) -> None:
    changed = {"state": _THROWS.dump_json(state).decode(), "owed": True}
    await connection.execute(
        insert(throws).values(channel=channel, server=server, **changed).on_conflict_do_update(set_=changed)
    )


async def save_posted(connection: AsyncConnection, channel: int, posted: dict[int, Sent], shown: Throws | None) -> None:
    """Nothing is owed any more if what Discord shows in full is still the latest."""
    owed = True if shown is None else throws.c.state != _THROWS.dump_json(shown).decode()
    this = update(throws).where(throws.c.channel == channel)
    await connection.execute(this.values(posted=_POSTED.dump_json(posted).decode(), owed=owed))


async def owed(connection: AsyncConnection, server: int | None) -> list[int]:
    here = () if server is None else (throws.c.server == server,)
    return list(await connection.scalars(select(throws.c.channel).where(throws.c.owed, *here)))


def _read(row: Row[*tuple[Any, ...]]) -> StoredThrows:
    return StoredThrows(_THROWS.validate_json(row.state), _POSTED.validate_json(row.posted), row.owed, row.server)
