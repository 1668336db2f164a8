"""A game that is kept in memory is always the one in the database."""

from dataclasses import replace
from random import Random

import pytest

from bot.catalogue.load import catalogue
from bot.rules.game.events import Acted
from bot.services.games import Games
from bot.store.rows.posted import Posted
from bot.store.sqlite.database import Database
from bot.store.sqlite.upgrade import upgrade
from tests.deals import begun, lobby_of, played_out


@pytest.fixture
async def games(tmp_path):
    upgrade(tmp_path / "recent.db")
    games = Games(Database(tmp_path / "recent.db"))
    await games.open(lobby_of(4, catalogue().cards.boxes), Posted(0), now=1)
    await games.change(1, lambda game: played_out(begun(game, 0), Random(0)), now=1)
    yield games
    await games.database.close()


async def test_it_equals_what_a_restart_would_read(games):
    for _ in range(12):
        stored = await games.change(1, lambda game: game.log(Acted(0, "nudged")), now=2)
        await games.note_posted(1, replace(stored.posted, page=stored.pages.layout.page), stored.game.version)

        assert await games.load(1) == await Games(games.database).load(1)
    assert (await games.load(1)).game is stored.game


async def test_another_writers_change_is_seen(games):
    changed = await Games(games.database).change(1, lambda game: replace(game, reminder_hours=3), now=2)

    assert (await games.load(1)).game == await games.in_channel(changed.game.channel) == changed.game


async def test_a_save_that_is_rolled_back_leaves_nothing(games):
    before = await games.load(1)

    async with games.database.writing() as connection:
        await games.rows.save(connection, before.game, replace(before, game=replace(before.game, struck=True)), ())
        await connection.rollback()

    assert await games.load(1) == before
