"""Erase me leaves nothing of a person, whichever field of whichever table once held it."""

import sqlite3
from contextlib import closing

import pytest

from bot.rules.game.events import Closed
from tests.chat.club import cards_first
from tests.golden.release import RECORDINGS


def traces_of(member, database):
    with closing(sqlite3.connect(database)) as connection:
        dump = "\n".join(connection.iterdump())
    traces = (str(member.id), str(member.user.dm_channel.id), f'"{member.name}"', f"'{member.name}'")
    return [trace for trace in traces if trace in dump]


async def close_every_game(club):
    games = club.env.bot.services.games
    while still_open := await games.on_server(club.guild.id):
        for game in still_open:
            await games.change(game.id, lambda game: game.close(Closed(None, "cancelled")), now=game.touched_at)


async def erase(club, member):
    page = await club.say(member, "forever privacy")
    await club.press(member, "Confirm", await club.press(member, "Erase me…", page))


@pytest.mark.parametrize("release", RECORDINGS.values(), ids=RECORDINGS)
async def test_a_dump_of_the_whole_database_has_no_trace_of_anyone_erased(club):
    await close_every_game(club)
    assert traces_of(club.bo, club.database)

    for member in (*club.members, club.moderator):
        await erase(club, member)
        assert traces_of(member, club.database) == []


@pytest.mark.parametrize("release", ["0002"], indirect=True)
async def test_nor_of_one_whose_dms_closed_after_their_hand_was_sent(club):
    await club.begin(2, start_cards=cards_first("open-war"))
    club.env.inject_error(
        "POST", f"/channels/{club.bo.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    await club.decline_everything()
    assert "I can't DM you" in club.board
    await close_every_game(club)

    await erase(club, club.bo)

    assert traces_of(club.bo, club.database) == []
