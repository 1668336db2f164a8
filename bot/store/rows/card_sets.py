"""Stores the cards that a game began with. Games that began with the same cards share one row."""

from functools import lru_cache
from hashlib import sha256

from sqlalchemy import delete, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.catalogue.cards import Cards
from bot.rules.own_cards import changed_cards, every_card, with_photos
from bot.store.tables import card_sets, games

OF_GAME = select(card_sets.c.cards).where(card_sets.c.digest == games.c.card_set).scalar_subquery()
_KEEP = insert(card_sets).on_conflict_do_nothing()

parse = lru_cache(maxsize=32)(Cards.model_validate_json)


async def keep(connection: AsyncConnection, server: int, cards: Cards) -> dict[str, object]:
    """Games with the same cards share one stored copy. Photo ids are stored per game, because they often differ."""
    photos = {card.id: card.photo for card in every_card(cards) if card.photo}
    cards = with_photos(cards, dict.fromkeys(photos))
    text = cards.model_dump_json(exclude_defaults=True)
    # A row that includes a server's custom cards belongs to that server, and is erased with it.
    owner = server if changed_cards(cards) or cards.spaces else None
    digest = sha256(f"{owner}{text}".encode()).hexdigest()[:32]
    await connection.execute(_KEEP, {"digest": digest, "server": owner, "cards": text})
    return {"card_set": digest, "photos": photos}


async def remove_unused(connection: AsyncConnection, server: int) -> None:
    """Deletes the card sets that no game uses. A game moves to a new set when a player types in a card's details."""
    used = select(games.c.card_set).where(games.c.server == server, games.c.card_set.is_not(None))
    await connection.execute(delete(card_sets).where(card_sets.c.server == server, card_sets.c.digest.not_in(used)))
