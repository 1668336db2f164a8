"""Runs searches in a thread. With hundreds of a server's own cards, one search can take most of a second."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.chat.routing.press import Context
from bot.rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_WORKER = ThreadPoolExecutor(1, "look-up")  # There is one thread, since all servers share the index and the stemmer.
MOST_WAITING = 20
_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_waiting: list[int] = []  # This lists who asked for each unfinished search.


async def searched(context: Context, search: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Runs a search. Each server, or user in a DM, runs one at a time, so that a busy server cannot block others."""
    asker = context.interaction.guild_id or context.interaction.user.id
    if _waiting.count(asker) >= MOST_WAITING:
        raise Refusal("I am still busy with earlier searches from here. Try again in a moment.")
    _waiting.append(asker)
    try:
        async with _locks.setdefault(asker, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(_WORKER, search, *arguments)
    finally:
        _waiting.remove(asker)
