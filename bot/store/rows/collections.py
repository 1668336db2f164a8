"""Stores each server's custom cards and spaces, and the expansions and options that it chose last."""

import json
from collections.abc import Iterable

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import Character, Ending, TaughtSpace
from bot.rules.game.state import Game
from bot.rules.own_cards import with_typed
from bot.rules.setup.options import Options
from bot.store.rows.prepared import Prepared
from bot.store.tables import collections, described_cards, own_cards, servers

_OPTIONS = TypeAdapter(Options)
_ANY_HOST = 0
_KINDS = {Character: "character", Ending: "ending", TaughtSpace: "space"}
_OWN_CARDS = Prepared(select(own_cards.c.kind, own_cards.c.card).where(own_cards.c.server == bindparam("server")))


async def add_server(connection: AsyncConnection, server: int) -> None:
    await connection.execute(insert(servers).values(id=server).on_conflict_do_nothing())


async def remember(connection: AsyncConnection, game: Game, *, boxes: bool, options: bool) -> None:
    """Saves the host's choices. If `boxes` or `options` is False, the value saved earlier for it is kept."""
    upsert = insert(collections)
    newer = {
        "boxes": upsert.excluded.boxes if boxes else func.coalesce(collections.c.boxes, upsert.excluded.boxes),
        "options": upsert.excluded.options if options else collections.c.options,
    }
    choice = {
        "server": game.server,
        "boxes": json.dumps(game.boxes) if game.boxes else None,
        "options": _OPTIONS.dump_json(game.options).decode(),
    }
    rows = [choice | {"host": host} for host in (_ANY_HOST, game.people[game.host].id) if host is not None]
    await connection.execute(upsert.on_conflict_do_update(set_=newer), rows)


async def recall(connection: AsyncConnection, server: int, host: int) -> tuple[tuple[str, ...] | None, Options]:
    """Returns the expansions and options that this host chose last. A new host gets the server's last choice."""
    mine = collections.c.server == server, collections.c.host.in_((host, _ANY_HOST))
    rows = (await connection.execute(select(collections).where(*mine).order_by(collections.c.host.desc()))).all()
    boxes = next((tuple(json.loads(row.boxes)) for row in rows if row.boxes), None)
    return boxes, _OPTIONS.validate_json(rows[0].options) if rows else Options()


async def cards_of(connection: AsyncConnection, server: int) -> list[Character | Ending]:
    rows = await _OWN_CARDS.all(connection, {"server": server})
    cards = ((kind, card) for kind, card in rows if kind != "space")
    return [(Character if kind == "character" else Ending).model_validate_json(card) for kind, card in cards]


async def spaces_of(connection: AsyncConnection, server: int) -> dict[str, TaughtSpace]:
    rows = await _OWN_CARDS.all(connection, {"server": server})
    spaces = (TaughtSpace.model_validate_json(space) for kind, space in rows if kind == "space")
    return {space.id: space for space in spaces}


async def next_card_number(connection: AsyncConnection, server: int) -> int:
    """Numbers are never reused, because a ban on a deleted card would then apply to the new card."""
    first = insert(servers).values(id=server, cards_added=1)
    bump = first.on_conflict_do_update(set_={"cards_added": servers.c.cards_added + 1})
    return int((await connection.execute(bump.returning(servers.c.cards_added))).scalar_one())


async def save_card(connection: AsyncConnection, server: int, card: Character | Ending | TaughtSpace) -> None:
    await add_server(connection, server)
    text = card.model_dump_json(exclude_defaults=True)
    row = insert(own_cards).values(server=server, kind=_KINDS[type(card)], id=card.id, card=text)
    await connection.execute(row.on_conflict_do_update(set_={"card": text}))


async def fill_in(connection: AsyncConnection, server: int, old: Character | Ending, new: Character | Ending) -> None:
    """Saves card details that players typed in. A field is skipped if a server manager edited it during the game."""
    own = next((card for card in await cards_of(connection, server) if card.id == old.id), None)
    if card := with_typed(own, old, new):
        await save_card(connection, server, card)


async def remove_card(connection: AsyncConnection, server: int, card: Character | Ending | TaughtSpace) -> None:
    this = own_cards.c.server == server, own_cards.c.kind == _KINDS[type(card)], own_cards.c.id == card.id
    await connection.execute(delete(own_cards).where(*this))


async def described(connection: AsyncConnection, server: int) -> list[AdventureCard]:
    cards = select(described_cards.c.card).where(described_cards.c.server == server).order_by(described_cards.c.name)
    return [AdventureCard.model_validate_json(card) for card in await connection.scalars(cards)]


async def save_described(connection: AsyncConnection, server: int, card: AdventureCard) -> int:
    """Saves or replaces a player's description of a card. Returns how many descriptions the server now has."""
    await add_server(connection, server)
    text = card.model_dump_json(exclude_defaults=True)
    row = insert(described_cards).values(server=server, name=card.name.casefold(), card=text)
    await connection.execute(row.on_conflict_do_update(set_={"card": text}))
    return (await connection.execute(select(func.count()).where(described_cards.c.server == server))).scalar_one()


async def remove_described(connection: AsyncConnection, server: int, cards: Iterable[AdventureCard]) -> None:
    named = described_cards.c.name.in_([card.name.casefold() for card in cards])
    await connection.execute(delete(described_cards).where(described_cards.c.server == server, named))
