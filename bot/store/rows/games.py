"""Reads and writes games. A game's state is one JSON value, and a few columns repeat parts of it for searches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, case, func, literal_column, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.layout import Entry, Layout, Pages
from bot.rules.game.state import Game
from bot.rules.game.waiting import due_at
from bot.rules.own_cards import with_photos
from bot.store.rows import card_sets, log
from bot.store.rows.posted import Posted
from bot.store.rows.prepared import Prepared
from bot.store.rows.recent import RecentGames, Saved
from bot.store.tables import games, people, set_aside

_GAME, _LAYOUT, _POSTED = TypeAdapter(Game), TypeAdapter(Layout), TypeAdapter(Posted)
# These fields are left out of the `state` column, because other columns and tables store them.
_STORED_APART: dict[str, Any] = {"id": True, "happened": True, "setup": {"table": {"cards", "record"}}}
# 'finished' is written into the SQL. If it were a parameter, SQLite would not use the `games_current` index.
_CURRENT = games.c.stage != literal_column("'finished'")
_COLUMNS = games.c["id", "state", "layout", "posted", "photos", "owed_since"]
_ROWS = select(*_COLUMNS, card_sets.OF_GAME.label("cards"), log.IN_USE.label("log"))
_THIS = games.c.id == bindparam("game")
_IF_UNCHANGED = Prepared(select(games.c.posted, games.c.owed_since).where(_THIS, games.c.state == bindparam("known")))
_LOAD = _ROWS.where(_THIS)
_IN_CHANNEL = _ROWS.where(games.c.channel == bindparam("here"), _CURRENT)
_CLOCK_SLACK = 60
_UPDATE = games.update().where(_THIS)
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
        self._recent = RecentGames()

    async def load(self, connection: AsyncConnection, game: int) -> Stored | None:
        return await self._one(connection, _LOAD, {"game": game}, self._recent.by_id(game))

    async def in_channel(self, connection: AsyncConnection, channel: int) -> Stored | None:
        return await self._one(connection, _IN_CHANNEL, {"here": channel}, self._recent.in_channel(channel))

    async def add(self, connection: AsyncConnection, game: Game, layout: Layout, posted: Posted) -> Game:
        values = _columns(game, layout) | {"posted": _POSTED.dump_json(posted).decode(), "owed_since": game.touched_at}
        added = await connection.execute(games.insert().values(server=game.server, **values).returning(games.c.id))
        return replace(game, id=added.scalar_one())

    async def save(self, connection: AsyncConnection, before: Game, after: Stored, entries: Sequence[Entry]) -> None:
        game = after.game
        values = _columns(game, after.pages.layout) | {"game": game.id, "owed_since": after.owed_since}
        if game.table and not (before.table and before.table.cards is game.table.cards):
            values |= await card_sets.keep(connection, game.server, game.table.cards)
        if "card_set" in values or (game.channel, game.stage) != (before.channel, before.stage):
            await connection.execute(_UPDATE, values)
        else:
            await _SAVE.write(connection, [values])
        if "card_set" in values and before.table:
            await card_sets.remove_unused(connection, game.server)
        await log.append(connection, before, game, entries)
        self._recent.keep(Saved(str(values["state"]), game, after.pages))

    async def _one(
        self, connection: AsyncConnection, query: Select[*tuple[Any, ...]], which: dict[str, int], known: Saved | None
    ) -> Stored | None:
        if known and (same := await _IF_UNCHANGED.first(connection, {"game": known.game.id, "known": known.state})):
            posted, owed_since = _POSTED.validate_json(same[0]), same[1]
            return Stored(known.game, known.pages_from(posted.page), posted, owed_since)
        row = (await connection.execute(query, which)).first()
        return _read(row) if row else None


def read_all(connection: Connection) -> None:
    with connection.execute(_ROWS) as found:
        for row in found:
            _read(row)


def mark_for_redrawing(connection: Connection) -> None:
    """Marks every unfinished game as out of date in Discord, so that the bot redraws its messages when it starts."""
    touched_at = func.json_extract(games.c.state, "$.touched_at")
    connection.execute(games.update().where(_CURRENT).values(owed_since=func.coalesce(games.c.owed_since, touched_at)))


async def is_set_aside(connection: AsyncConnection, game: int) -> bool:
    return await connection.scalar(select(set_aside.c.game).where(set_aside.c.game == game)) is not None


async def save_posted(connection: AsyncConnection, game: int, posted: Posted, published: int | None) -> None:
    """`published` is the game version that Discord now shows. If it is the latest, the game is marked as up to date."""
    values = {"game": game, "published": published, "posted": _POSTED.dump_json(posted).decode()}
    if not (await connection.execute(_PUBLISHED_IF_CURRENT, values)).rowcount:
        # The game has ended, and a player may have erased their data since. That player's DM ids are left out.
        users = set(await connection.scalars(select(people.c.user).where(people.c.game == game)))
        await connection.execute(_PUBLISHED, values | {"posted": _POSTED.dump_json(posted.only_for(users)).decode()})


async def current(connection: AsyncConnection, server: int, most: int) -> list[Game]:
    unfinished = games.c.stage.in_(("lobby", "setup", "playing"))
    return await _newest(connection, games.c.server == server, unfinished, most=most)


async def last_dealt(connection: AsyncConnection, server: int, channel: int) -> Game | None:
    here = games.c.server == server, games.c.stage == "finished", games.c.channel == channel
    return next(iter(await _newest(connection, *here, games.c.card_set.is_not(None))), None)


async def last_played(connection: AsyncConnection, server: int, channel: int) -> Game | None:
    in_history = games.c.server == server, games.c.number.is_not(None)
    here = await _newest(connection, *in_history, games.c.channel == channel, by=games.c.number)
    return next(iter(here or await _newest(connection, *in_history, by=games.c.number)), None)


async def played(connection: AsyncConnection, server: int, up_to: int, most: int) -> list[Game]:
    return await _newest(connection, games.c.server == server, games.c.number <= up_to, by=games.c.number, most=most)


async def running_with(connection: AsyncConnection, user: int) -> list[int]:
    person = func.json_each(games.c.state, "$.people").table_valued("value")
    named = select(person).where(func.json_extract(person.c.value, "$.id") == user).exists()
    # The plain text search comes first, so that SQLite need not parse every game's JSON.
    return await _ids(connection, _CURRENT, games.c.state.contains(str(user)), named)


async def has_game(connection: AsyncConnection, channel: int) -> bool:
    return bool(await _ids(connection, games.c.channel == channel, _CURRENT))


async def count_unready(connection: AsyncConnection, server: int) -> int:
    return len(await _ids(connection, games.c.server == server, games.c.stage.in_(("lobby", "setup"))))


async def owed(connection: AsyncConnection, server: int | None) -> list[int]:
    # Adding 0 disables the index on `server`, so SQLite uses the much smaller index on `owed_since`.
    here = () if server is None else (games.c.server + 0 == server,)
    return await _ids(connection, games.c.owed_since.is_not(None), *here)


async def due(connection: AsyncConnection, now: float) -> list[int]:
    """Lists the games whose timer has run out, and the games dated in the future because the clock was set back."""
    began = func.max(*(func.json_extract(games.c.state, f"$.{time}") for time in ("touched_at", "moved_at")))
    misdated = await _ids(connection, games.c.due_at > now, began > now + _CLOCK_SLACK)
    return [*await _ids(connection, games.c.due_at <= now), *misdated]


async def next_due(connection: AsyncConnection) -> float | None:
    first: float | None = await connection.scalar(select(func.min(games.c.due_at)).where(games.c.due_at.is_not(None)))
    return first


async def _ids(connection: AsyncConnection, *where: ColumnElement[bool]) -> list[int]:
    # An ORDER BY could make SQLite walk the whole table instead of an index, so the ids are sorted here.
    return sorted(await connection.scalars(select(games.c.id).where(*where)))


async def _newest(
    connection: AsyncConnection, *where: ColumnElement[bool], by: ColumnElement[Any] = games.c.id, most: int = 1
) -> list[Game]:
    return [_read(row).game for row in await connection.execute(_ROWS.where(*where).order_by(by.desc()).limit(most))]


def _read(row: Row[*tuple[Any, ...]]) -> Stored:
    state = from_json(row.state)
    state["id"] = row.id
    entries, record = log.read(row.log)
    if row.cards:
        cards = with_photos(card_sets.parse(row.cards), row.photos or {})
        state["setup"]["table"] |= {"cards": cards, "record": record}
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
