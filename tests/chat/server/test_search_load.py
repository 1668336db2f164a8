"""One server's searches, however slow or many, hold up nobody else."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from bot.chat.lookup_worker import MOST_WAITING, searched
from bot.lookup import search
from bot.rules.refusal import Refusal


async def test_searches_run_off_the_event_loop(club, monkeypatch):
    index, threads = search.index, []
    monkeypatch.setattr(search, "index", lambda: threads.append(threading.current_thread()) or index())

    await club.suggestions(club.bo, "talisman rule", "topic", "fat")
    await club.say(club.bo, "talisman rule", topic="fate")

    assert len(threads) == 2 and threading.current_thread() not in threads


async def test_a_busy_server_queues_behind_itself_and_only_so_far():
    done, may_start = [], threading.Event()

    def ask(server):
        def note(*_):
            may_start.wait()
            done.append(server)

        context = SimpleNamespace(interaction=SimpleNamespace(guild_id=server))
        return asyncio.create_task(searched(context, note, "", None))

    asked = [*(ask("busy") for _ in range(MOST_WAITING)), ask("quiet")]
    try:
        with pytest.raises(Refusal, match="still busy"):
            await ask("busy")
    finally:
        may_start.set()
    await asyncio.gather(*asked)

    assert done.index("quiet") == 1
