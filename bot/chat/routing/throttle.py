"""A limit on one user's presses, far above what a finger can do."""

from time import perf_counter

PRESSES_A_SECOND, PRESSES_AT_ONCE = 10, 60
_USERS_REMEMBERED = 10_000


class Throttle:
    def __init__(self) -> None:
        self._rested_at: dict[int, float] = {}  # When each user's whole allowance is back.

    def allows(self, user: int) -> bool:
        now = perf_counter()
        if len(self._rested_at) > _USERS_REMEMBERED:
            self._rested_at = {other: at for other, at in self._rested_at.items() if at > now}
        rested_at = max(self._rested_at.get(user, now), now) + 1 / PRESSES_A_SECOND
        if rested_at - now > PRESSES_AT_ONCE / PRESSES_A_SECOND:
            return False
        self._rested_at[user] = rested_at
        return True
