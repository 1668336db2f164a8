"""The cards that games began with, stored once a distinct set."""

from hashlib import sha256

from sqlalchemy import delete, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.catalogue.cards import Cards
from bot.rules.own_cards import changed_cards, every_card, with_photos
from bot.store.tables import card_sets, games

_KEPT_IN_MEMORY = 32
_KEEP = insert(card_sets).on_conflict_do_nothing()


class CardSets:
    def __init__(self) -> None:
        self._recent: dict[str, Cards] = {}

    async def keep(self, connection: AsyncConnection, server: int, cards: Cards) -> dict[str, object]:
        """Gives the columns of a game with these cards. Photos stay out of the set, so a new one adds no set."""
        photos = {card.id: card.photo for card in every_card(cards) if card.photo}
        cards = with_photos(cards, dict.fromkeys(photos))
        text = cards.model_dump_json(exclude_defaults=True)
        # A set with a server's own cards in it belongs to that server, and is erased with it.
        owner = server if changed_cards(cards) or cards.spaces else None
        digest = sha256(f"{owner}{text}".encode()).hexdigest()[:32]
        row = {"digest": digest, "server": owner, "cards": text}
        await connection.execute(_KEEP, row)
        return {"card_set": digest, "photos": photos}

    async def load(self, connection: AsyncConnection, digest: str) -> Cards:
        cards = self._recent.pop(digest, None)
        if cards is None:
            rows = await connection.execute(select(card_sets.c.cards).where(card_sets.c.digest == digest))
            cards = Cards.model_validate_json(rows.scalar_one())
        self._recent[digest] = cards
        if len(self._recent) > _KEPT_IN_MEMORY:
            del self._recent[next(iter(self._recent))]
        return cards


async def remove_unused(connection: AsyncConnection, server: int) -> None:
    """Deletes the server's sets that its games have replaced, by typing in a card."""
    used = select(games.c.card_set).where(games.c.server == server, games.c.card_set.is_not(None))
    await connection.execute(delete(card_sets).where(card_sets.c.server == server, card_sets.c.digest.not_in(used)))
