"""The stand-in's channels and DMs, with the refusals that real ones give."""

import itertools
from collections import defaultdict
from datetime import timedelta

import discord
from aiohttp import web

from tests.wire import payloads
from tests.wire.payloads import BOT
from tests.wire.responses import BODY, Refused, reply


class Channels:
    def __init__(self, hours_behind):
        self._counter, self._behind = itertools.count(), timedelta(hours=hours_behind)
        self.messages = defaultdict(dict)
        self.shown = defaultdict(list)  # Every wording that each channel has ever had.
        self.dm_channels, self.nonces, self.nonces_work = {}, {}, True
        self.archived, self.locked, self.hidden = set(), set(), set()  # Channels. The bot cannot see a hidden one.
        self.locked_code = 160005  # 50083 is also reported.
        self.closed_dms = set()  # Users.
        self.uploads_limited, self.dms_left_to_open = False, float("inf")

    def snowflake(self):
        return discord.utils.time_snowflake(discord.utils.utcnow() - self._behind) + next(self._counter) % 4_000_000

    def post(self, channel, body, author=BOT):
        message = payloads.message(self.snowflake(), channel, author)
        self.messages[channel][int(message["id"])] = self.write(message, body)
        return message

    def _channel_routes(self):
        messages = "/api/channels/{channel}/messages"
        return [
            web.post("/api/users/@me/channels", self._open_dm),
            web.patch("/api/channels/{channel}", self._unarchive),
            web.get(messages, self._history),
            web.post(messages, self._send),
            web.patch(messages + "/{message}", self._edit),
            web.delete(messages + "/{message}", self._delete),
        ]

    async def _open_dm(self, request):
        if self.dms_left_to_open <= 0:
            raise Refused(400, 40003, "You are opening direct messages too fast")
        self.dms_left_to_open -= 1
        user = int(request[BODY]["recipient_id"])
        channel = self.dm_channels.setdefault(user, self.snowflake())
        return reply({"id": str(channel), "type": 1, "recipients": [payloads.user(user)]})

    async def _unarchive(self, request):
        self._reopen(self._visible(request))
        return reply({})

    async def _history(self, request):
        after, messages = int(request.query["after"]), self.messages[self._visible(request)]
        found = [message for id_, message in sorted(messages.items()) if id_ > after]
        return reply(found[: min(100, int(request.query["limit"]))][::-1])

    async def _send(self, request):
        channel, body = self._visible(request), request[BODY]
        self._reopen(channel)
        if channel in map(self.dm_channels.get, self.closed_dms):
            raise Refused(403, 50007, "Cannot send messages to this user")
        self.check_upload(body)
        if (earlier := self.nonces.get(body.get("nonce"))) and body.get("enforce_nonce") and self.nonces_work:
            return reply(earlier)
        message = self.post(channel, body)
        self.nonces[body.get("nonce")] = message
        return reply(message)

    async def _edit(self, request):
        message = self.stored(self._visible(request), request.match_info["message"])
        return reply(self.write(message, request[BODY]))

    async def _delete(self, request):
        message = self.stored(self._visible(request), request.match_info["message"])
        del self.messages[int(message["channel_id"])][int(message["id"])]
        return web.Response(status=204)

    def _visible(self, request):
        channel = int(request.match_info["channel"])
        if channel in self.hidden:
            raise Refused(403, 50001, "Missing Access")
        return channel

    def _reopen(self, channel):
        if channel in self.locked:
            raise Refused(403 if self.locked_code == 160005 else 400, self.locked_code, "Thread is locked")
        self.archived.discard(channel)

    def check_upload(self, body):
        if self.uploads_limited and body.get("attachments"):
            raise Refused(400, 400001, "Access to file uploads has been limited for this guild")

    def write(self, message, body):
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                message[key] = body[key] or empty
        self.shown[int(message["channel_id"])].append(dict(message))
        return message

    def stored(self, channel, message):
        if channel in self.archived:
            raise Refused(400, 50083, "Thread is archived")
        if int(message) not in self.messages[channel]:
            raise Refused(404, 10008, "Unknown Message")
        return self.messages[channel][int(message)]
