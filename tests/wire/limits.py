"""The stand-in's rate limits. Those on edits are what Discord is reported to allow."""

import time

TOO_MANY_OLD_EDITS = 30046
_NONE = (10**6, 1)


class Limits:
    """Each is a number of requests in so many seconds, for a channel. An interaction's responses are exempt."""

    def __init__(self, edit_clock):
        self.requests, self.edits, self.old_edits = (50, 1.0), (5, 5), (3, 6)
        self.old_before = 0  # Messages with an earlier id are over an hour old.
        self.retry_after = {}  # Channels that are told to wait, with the seconds.
        self.refused_edits = 0
        self._edit_clock, self._windows = edit_clock, {}

    @property
    def on_edits(self):
        return self.edits != _NONE

    def lift_from_edits(self):
        """For players who press far faster than fingers, where the bot's own time is what is measured."""
        self.edits = self.old_edits = _NONE

    def edits_used_up(self, channel):
        limits = {"edits": self.edits, "old edits": self.old_edits}
        windows = ((self._windows.get((bucket, channel), (0, 0)), most) for bucket, (most, _) in limits.items())
        return any(self._edit_clock() < end and used >= most for (end, used), most in windows)

    def count(self, request):
        """The headers of its response, the seconds that it must wait, and the code to say so with."""
        if "channel" not in request.match_info:
            return {}, 0, 0
        channel, code = int(request.match_info["channel"]), 0
        if request.method == "PATCH" and "message" in request.match_info:
            headers, wait = self._take("edits", channel, self.edits, self._edit_clock())
            if not wait and int(request.match_info["message"]) < self.old_before:  # The headers do not show this one.
                _, wait = self._take("old edits", channel, self.old_edits, self._edit_clock())
                code = TOO_MANY_OLD_EDITS
            self.refused_edits += wait > 0
        else:
            headers, wait = self._take(request.method, channel, self.requests, time.perf_counter())
        return headers, self.retry_after.get(channel, wait), code

    def _take(self, bucket, channel, limit, now):
        most, seconds = limit
        end, used = self._windows.get((bucket, channel), (0, 0))
        end, used = self._windows[bucket, channel] = (end, used + 1) if now < end else (now + seconds, 1)
        figures = {"Limit": most, "Remaining": max(0, most - used), "Reset-After": end - now, "Bucket": bucket}
        headers = {f"X-RateLimit-{name}": str(value) for name, value in figures.items()}
        return headers | {"X-RateLimit-Reset": str(time.time() + end - now)}, end - now if used > most else 0
