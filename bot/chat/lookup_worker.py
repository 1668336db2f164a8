"""Runs rule and card searches in a thread. If a server has added hundreds of cards, a search takes up to a second."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.chat.routing.press import Context
from bot.rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_WORKER = ThreadPoolExecutor(1, "look-up")  # The search index and word stemmer are shared, so only one thread runs.
MOST_WAITING = 20
_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_waiting: list[int] = []  # This holds the server id, or user id in a DM, of each unfinished search.


async def searched(context: Context, search: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Each server, or user in a DM, queues one search at a time, so that a busy server cannot block the others."""
    asker = context.interaction.guild_id or context.interaction.user.id
    if _waiting.count(asker) >= MOST_WAITING:
        raise Refusal("I am still busy with earlier searches from here. Try again in a moment.")
    _waiting.append(asker)
    try:
        async with _locks.setdefault(asker, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(_WORKER, search, *arguments)
    finally:
        _waiting.remove(asker)
