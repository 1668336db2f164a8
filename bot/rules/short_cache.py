"""Caches a function of one string, but only for short strings, so that long input cannot use up memory."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

T = TypeVar("T")

_ENTRIES = 2048


def cached_up_to(length: int) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    def decorate(function: Callable[[str], T]) -> Callable[[str], T]:
        cached = lru_cache(_ENTRIES)(function)

        @wraps(function)
        def call(text: str) -> T:
            return cached(text) if len(text) <= length else function(text)

        return call

    return decorate
