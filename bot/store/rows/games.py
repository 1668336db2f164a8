"""Reads and writes games. A game's state is one JSON value, and a few columns repeat parts of it for searches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    case,
    func,
    insert,
    literal_column,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.catalogue.cards import Cards
from bot.layout import Entry, Layout, Pages
from bot.rules.game.state import Game
from bot.rules.game.waiting import due_at
from bot.rules.own_cards import with_photos
from bot.store.rows import log
from bot.store.rows.card_sets import CardSets, remove_unused
from bot.store.rows.posted import Posted
from bot.store.rows.prepared import Prepared
from bot.store.rows.recent import RecentGames, Saved
from bot.store.tables import card_sets, games, people, set_aside

_GAME, _LAYOUT, _POSTED = TypeAdapter(Game), TypeAdapter(Layout), TypeAdapter(Posted)
# The cards and the record have tables of their own, and what has just happened goes to the log.
_STORED_APART: dict[str, Any] = {"id": True, "happened": True, "setup": {"table": {"cards", "record"}}}
# The stage is written into the SQL, because SQLite uses a partial index only for a literal.
_CURRENT = games.c.stage != literal_column("'finished'")
_ROWS = select(*games.c["id", "state", "layout", "posted", "card_set", "photos", "owed_since"], log.IN_USE.label("log"))
_THIS = games.c.id == bindparam("game")
_UNCHANGED = games.c.state == bindparam("known")
_IF_UNCHANGED = Prepared(select(games.c.posted, games.c.owed_since).where(_THIS, _UNCHANGED))
_LOAD = _ROWS.where(_THIS)
_IN_CHANNEL = _ROWS.where(games.c.channel == bindparam("here"), _CURRENT)
_CLOCK_SLACK = 60
_UPDATE = update(games).where(_THIS)
_SAVE = Prepared(
    _UPDATE.values({name: bindparam(name) for name in ("version", "due_at", "owed_since", "layout", "state")})
)
_STILL_OWED = case((games.c.version == bindparam("published"), None), else_=games.c.owed_since)
_PUBLISHED = _UPDATE.values(owed_since=_STILL_OWED)
_PUBLISHED_IF_CURRENT = _PUBLISHED.where(_CURRENT)


@dataclass(frozen=True)
class Stored:
    game: Game
    pages: Pages
    posted: Posted
    owed_since: float | None


class GameRows:
    def __init__(self) -> None:
        self._card_sets = CardSets()
        self._recent = RecentGames()

    async def load(self, connection: AsyncConnection, game: int) -> Stored | None:
        return await self._one(connection, _LOAD, {"game": game}, self._recent.by_id(game))

    async def in_channel(self, connection: AsyncConnection, channel: int) -> Stored | None:
        return await self._one(connection, _IN_CHANNEL, {"here": channel}, self._recent.in_channel(channel))

    async def current(self, connection: AsyncConnection, server: int, most: int) -> list[Game]:
        open_ = games.c.stage.in_(("lobby", "setup", "playing"))
        return await self._newest(connection, games.c.server == server, open_, most=most)

    async def last_dealt(self, connection: AsyncConnection, server: int, channel: int) -> Game | None:
        here = games.c.server == server, games.c.stage == "finished", games.c.channel == channel
        return next(iter(await self._newest(connection, *here, games.c.card_set.is_not(None), most=1)), None)

    async def last_played(self, connection: AsyncConnection, server: int, channel: int | None) -> Game | None:
        here = () if channel is None else (games.c.channel == channel,)
        where = games.c.server == server, games.c.number.is_not(None), *here
        return next(iter(await self._newest(connection, *where, by=games.c.number, most=1)), None)

    async def played(self, connection: AsyncConnection, server: int, up_to: int, most: int) -> list[Game]:
        """Lists the games up to this number in the server's history, newest first."""
        shown = games.c.server == server, games.c.number <= up_to
        return await self._newest(connection, *shown, by=games.c.number, most=most)

    async def add(self, connection: AsyncConnection, game: Game, layout: Layout, posted: Posted) -> Game:
        values = _columns(game, layout) | {"posted": _POSTED.dump_json(posted).decode(), "owed_since": game.touched_at}
        added = await connection.execute(insert(games).values(server=game.server, **values).returning(games.c.id))
        return replace(game, id=added.scalar_one())

    async def save(self, connection: AsyncConnection, before: Game, after: Stored, entries: Sequence[Entry]) -> None:
        game = after.game
        values = _columns(game, after.pages.layout) | {"game": game.id, "owed_since": after.owed_since}
        if game.table and not (before.table and before.table.cards is game.table.cards):
            values |= await self._card_sets.keep(connection, game.server, game.table.cards)
        if "card_set" in values or (game.channel, game.stage) != (before.channel, before.stage):
            await connection.execute(_UPDATE, values)
        else:
            await _SAVE.write(connection, [values])
        if "card_set" in values and before.table:
            await remove_unused(connection, game.server)
        await log.append(connection, before, game, entries)
        self._recent.keep(Saved(str(values["state"]), game, after.pages))

    async def _one(
        self, connection: AsyncConnection, query: Select[*tuple[Any, ...]], which: dict[str, int], known: Saved | None
    ) -> Stored | None:
        if known and (same := await _IF_UNCHANGED.first(connection, {"game": known.game.id, "known": known.state})):
            posted, owed_since = _POSTED.validate_json(same[0]), same[1]
            return Stored(known.game, known.pages_from(posted.page), posted, owed_since)
        row = (await connection.execute(query, which)).first()
        return await self._open(connection, row) if row else None

    async def _newest(
        self, connection: AsyncConnection, *where: ColumnElement[bool], by: ColumnElement[Any] = games.c.id, most: int
    ) -> list[Game]:
        rows = await connection.execute(_ROWS.where(*where).order_by(by.desc()).limit(most))
        return [(await self._open(connection, row)).game for row in rows.all()]

    async def _open(self, connection: AsyncConnection, row: Row[*tuple[Any, ...]]) -> Stored:
        return _read(row, await self._card_sets.load(connection, row.card_set) if row.card_set else None)


def read_all(connection: Connection) -> None:
    """Raises if any game cannot be opened."""
    digest, cards = None, None
    with connection.execute(_ROWS.order_by(games.c.card_set)) as found:
        for row in found:
            if row.card_set != digest:
                digest = row.card_set
                text = connection.execute(select(card_sets.c.cards).where(card_sets.c.digest == digest)).scalar_one()
                cards = Cards.model_validate_json(text)
            _read(row, cards)


def mark_for_redrawing(connection: Connection) -> None:
    """Marks every open game as owed, so that the bot redraws its live message and its DMs when it starts."""
    touched_at = func.json_extract(games.c.state, "$.touched_at")
    connection.execute(update(games).where(_CURRENT).values(owed_since=func.coalesce(games.c.owed_since, touched_at)))


async def is_set_aside(connection: AsyncConnection, game: int) -> bool:
    return await connection.scalar(select(set_aside.c.game).where(set_aside.c.game == game)) is not None


async def save_posted(connection: AsyncConnection, game: int, posted: Posted, published: int | None) -> None:
    """Nothing is owed any more if the version that Discord has in full is still the latest."""
    values = {"game": game, "published": published, "posted": _POSTED.dump_json(posted).decode()}
    if not (await connection.execute(_PUBLISHED_IF_CURRENT, values)).rowcount:
        # Someone may have been erased from a finished game since `posted` was read, and must not come back.
        users = set(await connection.scalars(select(people.c.user).where(people.c.game == game)))
        await connection.execute(_PUBLISHED, values | {"posted": _POSTED.dump_json(posted.only_for(users)).decode()})


async def running_with(connection: AsyncConnection, user: int) -> list[int]:
    """Finds the unfinished games that name this user."""
    person = func.json_each(games.c.state, "$.people").table_valued("value")
    named = select(person).where(func.json_extract(person.c.value, "$.id") == user).exists()
    # Searching the text first spares SQLite from parsing every game.
    return await _ids(connection, _CURRENT, games.c.state.contains(str(user)), named)


async def has_game(connection: AsyncConnection, channel: int) -> bool:
    return bool(await _ids(connection, games.c.channel == channel, _CURRENT))


async def count_unready(connection: AsyncConnection, server: int) -> int:
    return len(await _ids(connection, games.c.server == server, games.c.stage.in_(("lobby", "setup"))))


async def owed(connection: AsyncConnection, server: int | None) -> list[int]:
    # Adding 0 keeps SQLite on the small index of owed games, off the server's whole history.
    here = () if server is None else (games.c.server + 0 == server,)
    return await _ids(connection, games.c.owed_since.is_not(None), *here)


async def due(connection: AsyncConnection, now: float) -> list[int]:
    """Includes the games whose wait seems to begin in the future, because the clock has been put right since."""
    began = func.max(*(func.json_extract(games.c.state, f"$.{time}") for time in ("touched_at", "moved_at")))
    misdated = await _ids(connection, games.c.due_at > now, began > now + _CLOCK_SLACK)
    return [*await _ids(connection, games.c.due_at <= now), *misdated]


async def next_due(connection: AsyncConnection) -> float | None:
    first: float | None = await connection.scalar(select(func.min(games.c.due_at)).where(games.c.due_at.is_not(None)))
    return first


async def _ids(connection: AsyncConnection, *where: ColumnElement[bool]) -> list[int]:
    # An ORDER BY could make SQLite walk the whole table instead of an index, so the ids are sorted here.
    return sorted(await connection.scalars(select(games.c.id).where(*where)))


def _read(row: Row[*tuple[Any, ...]], cards: Cards | None) -> Stored:
    state = from_json(row.state)
    state["id"] = row.id
    entries, record = log.read(row.log)
    if cards:
        state["setup"]["table"] |= {"cards": with_photos(cards, row.photos or {}), "record": record}
    pages = Pages(_LAYOUT.validate_json(row.layout), entries)
    return Stored(_GAME.validate_python(state), pages, _POSTED.validate_json(row.posted), row.owed_since)


def _columns(game: Game, layout: Layout) -> dict[str, object]:
    return {
        "channel": game.channel,
        "stage": game.stage,
        "version": game.version,
        "due_at": due_at(game),
        "layout": _LAYOUT.dump_json(layout).decode(),
        "state": _GAME.dump_json(game, exclude=_STORED_APART).decode(),
    }
