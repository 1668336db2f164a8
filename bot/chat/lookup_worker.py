"""Searching, off the event loop. With hundreds of a server's own cards, one search can take most of a second."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.chat.routing.press import Context
from bot.rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_WORKER = ThreadPoolExecutor(1, "look-up")  # One thread, since all servers share the index and the stemmer.
MOST_WAITING = 20


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


_queues: WeakValueDictionary[int, _Queue] = WeakValueDictionary()


async def searched(context: Context, search: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Each server, or user in a DM, has one search at the worker at a time, so a busy one holds up no other."""
    queue = _queues.setdefault(context.interaction.guild_id or context.interaction.user.id, _Queue())
    if queue.length >= MOST_WAITING:
        raise Refusal("I am still busy with earlier searches from here. Try again in a moment.")
    queue.length += 1
    try:
        async with queue.lock:
            return await asyncio.get_running_loop().run_in_executor(_WORKER, search, *arguments)
    finally:
        queue.length -= 1
