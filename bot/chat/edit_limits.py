"""Makes a rate-limited edit of a message fail at once, so that the caller can send the newest text later.

discord.py would instead block the caller until the limit ends, and then send text that is out of date.
"""

import asyncio
import re

import aiohttp

from bot.chat import codes

_MESSAGE = re.compile(r"(?P<channel>/channels/\d+)/messages/\d+$")


class EditMustWait(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class EditLimits:
    """Discord does not publish its rate limits for edits, so this class learns them from Discord's responses."""

    def __init__(self) -> None:
        # Maps the URL path of a rate-limited channel or message to a timer that removes the entry when the limit ends.
        self._ends: dict[str, asyncio.TimerHandle] = {}

    async def before(self, _: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if request.method == "PATCH" and (path := _MESSAGE.search(request.url.path)):
            ends = [self._ends[key].when() for key in (path["channel"], path[0]) if key in self._ends]
            if ends:
                raise EditMustWait(max(ends) - asyncio.get_running_loop().time())

    async def after(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.method != "PATCH" or not (path := _MESSAGE.search(request.url.path)):
            return
        response, headers = request.response, request.response.headers
        if response.status == 429 and response.content_type == "application/json":
            body = await response.json()
            if "retry_after" in body and not body.get("global"):  # discord.py handles a global limit itself.
                only_this_message = body.get("code") == codes.TOO_MANY_OLD_EDITS
                self._limit(path[0] if only_this_message else path["channel"], body["retry_after"])
                raise EditMustWait(body["retry_after"])
        elif headers.get("X-RateLimit-Remaining") == "0":
            self._limit(path["channel"], float(headers.get("X-RateLimit-Reset-After", 0)))

    def _limit(self, key: str, seconds: float) -> None:
        if key in self._ends:
            self._ends[key].cancel()
        self._ends[key] = asyncio.get_running_loop().call_later(seconds, self._ends.pop, key)
