"""A release stored some channels as channel 0, which all servers shared. No server finds what another stored."""

import sqlite3
from contextlib import closing


async def test_a_game_and_its_log_stay_with_their_server(club):
    await club.playing(2)
    await club.finish("Ann")
    await club.playing(2)
    other = club.env.create_guild()
    channel, ann = other.create_text_channel("talisman"), other.add_member(club.ann.user)
    with closing(sqlite3.connect(club.database)) as database, database:
        database.execute("UPDATE games SET channel = ?", (channel.id,))
        database.execute("UPDATE games SET state = json_set(state, '$.channel', ?)", (channel.id,))

    for command in ("forever log", "forever status", "forever finish", "forever cancel", "talisman table"):
        assert "no game in this channel" in await club.say(ann, command, channel), command
    assert "This server has no game 1" in await club.say(ann, "forever log", channel, game=1)
    assert channel.history() == []
