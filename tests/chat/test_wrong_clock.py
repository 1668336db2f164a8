"""Times that were stored while the host's clock was a year ahead."""

from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

import discord

from bot.rules.game.waiting import DAY, HOUR
from tests.chat.club import cards_first


@contextmanager
def clock_ahead():
    true_time = discord.utils.utcnow
    with patch.object(discord.utils, "utcnow", lambda: true_time() + timedelta(days=365)):
        yield


async def test_they_block_no_nudge(club):
    await club.begin(2, "all", start_cards=cards_first("dark-lord"))
    with clock_ahead():
        await club.say(club.bo, "forever nudge")

    await club.say(club.bo, "forever nudge")

    assert club.log.count("sends a nudge") == 2
    assert "just been nudged" in await club.say(club.bo, "forever nudge")


async def test_they_block_no_reminder(club):
    await club.begin(2, "all", start_cards=cards_first("dark-lord"))
    with clock_ahead():
        await club.say(club.ann, "forever nudge", remind_after_hours=1)
    asked = club.live.id

    await club.env.advance_time(2 * HOUR + 60)

    assert club.live.id > asked
    assert club.ann.mention in club.live.content


async def test_they_keep_no_forgotten_lobby_open(club):
    with clock_ahead():
        await club.open_lobby()

    await club.env.advance_time(2 * DAY)

    assert "no game in this channel" in await club.say(club.ann, "forever status")
