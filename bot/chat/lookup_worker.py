"""Runs rule and card searches in a thread, because a search can take a second on a server with many added cards."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.chat.routing.press import Context
from bot.rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_WORKER = ThreadPoolExecutor(1, "look-up")  # There is only one thread, because all searches share one index.
MOST_WAITING = 20
_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_waiting: list[int] = []  # For each unfinished search, this holds the id of the server (or DM user) that asked.


async def searched(context: Context, search: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Each server queues one search at a time for the shared thread, so that a busy server cannot block the others."""
    asker = context.interaction.guild_id or context.interaction.user.id
    if _waiting.count(asker) >= MOST_WAITING:
        raise Refusal("I am still busy with earlier searches. Try again in a moment.")
    _waiting.append(asker)
    try:
        async with _locks.setdefault(asker, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(_WORKER, search, *arguments)
    finally:
        _waiting.remove(asker)
