"""Limits how fast one user can send requests. The limit is far above what a person can do by hand."""

from time import perf_counter

A_SECOND = 10
PRESSES_AT_ONCE, COMMANDS_AT_ONCE = 60, 300
_USERS_REMEMBERED = 10_000


class Throttle:
    """Each user has an allowance of `burst` requests, which refills at a steady rate."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._refilled_at: dict[int, float] = {}  # Maps a user's id to when they may send a full burst again.

    def allows(self, user: int) -> bool:
        now = perf_counter()
        if len(self._refilled_at) > _USERS_REMEMBERED:
            self._refilled_at = {other: at for other, at in self._refilled_at.items() if at > now}
        refilled_at = max(self._refilled_at.get(user, now), now) + 1 / A_SECOND
        if round((refilled_at - now) * A_SECOND, 6) > self._burst:
            return False
        self._refilled_at[user] = refilled_at
        return True
