"""A log of any length is exported whole, a batch at a time and off the event loop."""

import re
import threading

from bot.render.channel import export
from bot.rules.game.events import ReminderSet


async def test_a_long_log_comes_in_parts_with_every_line_in_order(club, monkeypatch):
    await club.open_lobby(2)
    games, threads, log_lines = club.env.bot.services.games, set(), export.log_lines
    (game,) = await games.on_server(club.guild.id)
    await games.change(game.id, lambda game: game.log(*(ReminderSet(0, n) for n in range(2, 1502))), game.touched_at)

    def watched(*arguments, **options):
        threads.add(threading.current_thread())
        return log_lines(*arguments, **options)

    monkeypatch.setattr(export, "log_lines", watched)
    monkeypatch.setattr(export, "LARGEST_FILE", 40_000)

    answer = await club.say(club.ann, "forever log")

    files = [(await message.attachments[0].read()).decode() for message in answer.messages]
    assert [message.content for message in answer.messages] == [
        "The log of game 1, part 1.",
        "The log of game 1, part 2 (the last).",
    ]
    hours = [int(re.search(r"(\d+) hours", line)[1]) for line in "".join(files).splitlines() if "⏰" in line]
    assert hours == list(range(2, 1502))
    assert threading.current_thread() not in threads
