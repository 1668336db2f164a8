"""The cards of play that a server's tables have described, each under its name."""

from sqlalchemy import func, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.catalogue.adventure import AdventureCard
from bot.rules.names import fold
from bot.rules.play.cards.card import MOST_DESCRIBED
from bot.rules.refusal import Refusal
from bot.store.tables import described_cards


async def of(connection: AsyncConnection, server: int) -> list[AdventureCard]:
    texts = await connection.scalars(select(described_cards.c.card).where(described_cards.c.server == server))
    return [AdventureCard.model_validate_json(text) for text in texts]


async def save(connection: AsyncConnection, server: int, card: AdventureCard) -> None:
    name, text = fold(card.name), card.model_dump_json(exclude_defaults=True)
    others = select(func.count()).where(described_cards.c.server == server, described_cards.c.name != name)
    if (await connection.execute(others)).scalar_one() >= MOST_DESCRIBED:
        raise Refusal(f"A server keeps at most {MOST_DESCRIBED} described cards. Remove some with /forever cards list.")
    row = insert(described_cards).values(server=server, name=name, card=text)
    await connection.execute(row.on_conflict_do_update(set_={"card": text}))
