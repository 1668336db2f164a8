"""Stores photos of cards. While a card is secret, only the game in which its photo was sent may show that photo."""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.rows.prepared import Prepared
from bot.store.tables import games, photos

_OF_SERVER = Prepared(
    select(photos.c.card, photos.c.id).where(photos.c.server == bindparam("server"), photos.c.game.is_(None))
)


@dataclass(frozen=True)
class PhotoPlace:
    server: int
    card: str
    game: int | None = None


async def load(connection: AsyncConnection, photo: int) -> bytes | None:
    jpeg: bytes | None = await connection.scalar(select(photos.c.jpeg).where(photos.c.id == photo))
    return jpeg


async def of_server(connection: AsyncConnection, server: int) -> dict[str, int]:
    return {row[0]: row[1] for row in await _OF_SERVER.all(connection, {"server": server})}


async def count(connection: AsyncConnection, server: int) -> int:
    return int((await connection.execute(select(func.count()).where(photos.c.server == server))).scalar_one())


async def game_is_open(connection: AsyncConnection, game: int) -> bool:
    return await connection.scalar(select(games.c.stage).where(games.c.id == game)) in ("setup", "playing")


async def add(connection: AsyncConnection, place: PhotoPlace, photo: int, jpeg: bytes) -> None:
    if place.game is None:
        await remove(connection, place.server, place.card)
    await connection.execute(insert(photos).values(id=photo, jpeg=jpeg, **asdict(place)))


async def share(connection: AsyncConnection, server: int, card: str, photo: int) -> None:
    """Lets all of the server's games use a photo that was secret. It replaces any photo that the card had."""
    held = update(photos).where(photos.c.id == photo, photos.c.game.is_not(None))
    if (await connection.execute(held.values(game=None))).rowcount:
        await connection.execute(delete(photos).where(*_shared(server), photos.c.card == card, photos.c.id != photo))


async def remove(connection: AsyncConnection, server: int, card: str) -> None:
    await connection.execute(delete(photos).where(*_shared(server), photos.c.card == card))


async def remove_from_game(connection: AsyncConnection, server: int, game: int, photo: int | None = None) -> None:
    which = () if photo is None else (photos.c.id == photo,)
    await connection.execute(delete(photos).where(photos.c.server == server, photos.c.game == game, *which))


def _shared(server: int) -> tuple[ColumnElement[bool], ...]:
    return photos.c.server == server, photos.c.game.is_(None)
