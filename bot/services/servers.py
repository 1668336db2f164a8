"""Stores each Discord server's boxes, options, custom cards and history of games."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import Cards, Character, Ending, TaughtSpace
from bot.rules.game.state import Game
from bot.rules.game.waiting import DAY
from bot.rules.own_cards import with_own, with_photos
from bot.rules.play.cards.card import MOST_DESCRIBED
from bot.rules.refusal import Refusal
from bot.rules.setup.options import Options
from bot.services.photos import Photos
from bot.store.rows import collections, games, history, photos, servers
from bot.store.sqlite.database import Database

KEPT_AFTER_LEAVING = 30 * DAY
GAMES_A_PAGE = 5
_LEADERS = 10


@dataclass(frozen=True)
class History:
    played: int
    page: int
    games: list[Game]
    leaders: dict[str, list[tuple[str, int]]]


class Servers:
    def __init__(self, database: Database, shipped: Cards) -> None:
        self._database, self._shipped = database, shipped
        self.photos = Photos(database)

    async def collection(self, server: int, host: int) -> tuple[tuple[str, ...] | None, Options]:
        return await self._database.read(collections.recall, server, host)

    async def cards(self, server: int | None) -> Cards:
        if server is None:
            return self._shipped
        async with self._database.reading() as connection:
            own = await collections.cards_of(connection, server)
            cards = with_photos(with_own(self._shipped, own), await photos.of_server(connection, server))
            spaces = await collections.spaces_of(connection, server)
        return cards.model_copy(update={"spaces": spaces}) if spaces else cards

    async def save_card(self, server: int, make: Callable[[Cards, int], Character | Ending]) -> Character | Ending:
        """`make` receives the server's cards and an unused number for a new card's id. It may raise `Refusal`."""
        async with self._database.writing() as connection:
            cards = with_own(self._shipped, await collections.cards_of(connection, server))
            card = make(cards, await collections.next_card_number(connection, server))
            await collections.save_card(connection, server, card)
        return card

    async def save_space(self, server: int, space: TaughtSpace) -> None:
        await self._database.write(collections.save_card, server, space)

    async def remove_card(self, server: int, card: Character | Ending | TaughtSpace) -> None:
        await self._database.write(collections.remove_card, server, card)

    async def described(self, server: int | None) -> list[AdventureCard]:
        return [] if server is None else await self._database.read(collections.described, server)

    async def save_described(self, server: int, card: AdventureCard) -> None:
        async with self._database.writing() as connection:
            if await collections.save_described(connection, server, card) > MOST_DESCRIBED:
                raise Refusal(
                    f"Players on this server have described {MOST_DESCRIBED} cards to me, which is the limit. "
                    "Someone with Manage Server can remove some in /forever cards list."
                )

    @asynccontextmanager
    async def teaching(self, server: int, card: AdventureCard) -> AsyncIterator[None]:
        """Saves a card that a player described. The save is undone if the `with` block raises `Refusal`."""
        old = [one for one in await self.described(server) if one.name.casefold() == card.name.casefold()]
        await self.save_described(server, card)
        try:
            yield
        except Refusal:
            await (self.save_described(server, old[0]) if old else self.remove_described(server, [card]))
            raise

    async def remove_described(self, server: int, cards: Collection[AdventureCard]) -> None:
        await self._database.write(collections.remove_described, server, cards)

    async def history(self, server: int, page: int) -> History:
        """Games are listed newest first, and the first page is 0."""
        async with self._database.reading() as connection:
            played = await history.games_played(connection, server)
            page = max(0, min(page, (played - 1) // GAMES_A_PAGE))
            found = await games.played(connection, server, played - page * GAMES_A_PAGE, most=GAMES_A_PAGE)
            leaders = {kind: await history.leaders(connection, server, kind, _LEADERS) for kind in history.KINDS}
        return History(played, page, found, leaders)

    async def erase(self, server: int) -> None:
        async with self._database.erasing() as connection:
            await servers.erase_server(connection, server)
        await self._database.scrub()

    async def note_members(self, present: Collection[int], now: float) -> None:
        """Starts the countdown to erasure for each server that removed the bot, and stops it if the bot is back."""
        await self._database.write(servers.note_members, present, now)

    async def departed(self) -> dict[int, float]:
        departed = await self._database.read(servers.departed)
        return {server: left_at + KEPT_AFTER_LEAVING for server, left_at in departed.items()}
