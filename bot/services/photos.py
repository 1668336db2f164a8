"""Keeps a server's photos of its cards, up to a limit."""

import asyncio

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game import typing_in
from bot.rules.game.state import Game
from bot.rules.refusal import Refusal
from bot.store.rows import collections, photos
from bot.store.rows.photos import PhotoPlace
from bot.store.sqlite.database import Database

MOST_PHOTOS = 100
_TAKEN_AT_ONCE = 2  # This limits simultaneous downloads, because each holds a whole photo in memory.


class Photos:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.intake = asyncio.Semaphore(_TAKEN_AT_ONCE)

    async def load(self, photo: int) -> bytes | None:
        return await self._database.read(photos.load, photo)

    async def by_card(self, server: int) -> dict[str, int]:
        return await self._database.read(photos.of_server, server)

    async def require_room(self, place: PhotoPlace) -> None:
        await self._database.read(_require_room, place)

    async def add(self, place: PhotoPlace, photo: int, jpeg: bytes) -> None:
        async with self._database.writing() as connection:
            await collections.add_server(connection, place.server)
            await _require_room(connection, place)
            if place.game is not None and not await photos.game_is_open(connection, place.game):
                # A game's photos are deleted when it ends, so a photo added after that would stay for ever.
                raise Refusal("That game is over.")
            await photos.add(connection, place, photo, jpeg)

    async def remove(self, server: int, card: str) -> None:
        await self._database.write(photos.remove, server, card)
        await self._database.scrub()


async def follow(connection: AsyncConnection, before: Game, game: Game) -> None:
    """Shares a card's photo with the whole server once the card is no longer secret, and deletes unused photos."""
    for card, photo in typing_in.photos_for_the_server(before, game).items():
        await photos.share(connection, game.server, card, photo)
    for photo in typing_in.secret_photos(before) - typing_in.secret_photos(game):
        await photos.remove_from_game(connection, game.server, game.id, photo)
    if game.closed and not before.closed:
        await photos.remove_from_game(connection, game.server, game.id)


async def _require_room(connection: AsyncConnection, place: PhotoPlace) -> None:
    """A server that is at its limit can still replace a public photo. It cannot replace a secret photo, because
    accepting the upload would reveal that the card has been dealt in a game."""
    is_full = await photos.count(connection, place.server) >= MOST_PHOTOS
    if is_full and place.card not in await photos.of_server(connection, place.server):
        raise Refusal(
            f"This server has {MOST_PHOTOS} photos, which is the limit. "
            "Someone with Manage Server can remove one in /forever cards list."
        )
