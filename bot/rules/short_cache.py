"""Caches a function of one string, but only for short strings, so that long input cannot use up memory."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_ENTRIES, _LONGEST = 2048, 100


def cached_if_short(function: Callable[[str], T]) -> Callable[[str], T]:
    cached = lru_cache(_ENTRIES)(function)
    return lambda text: cached(text) if len(text) <= _LONGEST else function(text)
