"""A stand-in for Discord on loopback: the gateway handshake and the routes that the bot uses.

It has what simcord lacks: nonces that expire, rate limits, the 3 s deadline and faults on the wire.
"""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

import discord
from aiohttp import web

from tests.wire import payloads
from tests.wire.payloads import BOT

TOKEN = "stand-in.token.not-a-real-one"
DEADLINE = 3.0
FAULTS = (429, 500, 503, "dropped", "reply lost")
EPHEMERAL = 64
BODY = web.RequestKey("body", object)


@dataclass
class Interaction:
    id: int
    channel: int
    message: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    kind: int | None = None
    took: float | None = None
    said: list = field(default_factory=list)  # Its private messages.


class Refused(Exception):
    def __init__(self, status, code, text):
        self.response = reply({"code": code, "message": text}, status)


def reply(body, status=200, headers=None):
    # discord.py parses only this exact content type, and trusts a 429 only with Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class StandIn:
    def __init__(self, servers=1, channels_each=4):
        self._counter = itertools.count()
        self.servers = {self.snowflake(): [self.snowflake() for _ in range(channels_each)] for _ in range(servers)}
        self.messages = defaultdict(dict)
        self.shown = defaultdict(list)  # Every wording that each channel has ever had.
        self.mailboxes, self.interactions, self.nonces = {}, {}, {}
        self.requests = []
        self.nonce_life, self.latency, self.fault_rate, self.luck = 120, 0, 0, Random(0)
        self.planned = []  # (method, part of a path, fault), each used once.
        self.bucket = (50, 1.0)  # Requests a channel, in this many seconds.
        self.permissions, self.archived = discord.Permissions(274878024704), set()
        self.logins_left, self.handshakes = 1000, []
        self.connected, self.last_request, self.in_flight = asyncio.Event(), 0, 0
        self._socket, self._sequence, self._buckets = None, itertools.count(1), {}

    def snowflake(self):
        return discord.utils.time_snowflake(discord.utils.utcnow()) + next(self._counter) % 4_000_000

    async def __aenter__(self):
        app = web.Application(middlewares=[self._conditions], client_max_size=2**24)
        messages, hook = "/api/channels/{channel}/messages", "/api/webhooks/{app}/{token}"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._constant(payloads.user(BOT))),
                web.get("/api/oauth2/applications/@me", self._constant(payloads.APPLICATION)),
                web.put("/api/applications/{app}/commands", self._constant([])),
                web.get("/api/gateway/bot", self._gateway_address),
                web.post("/api/users/@me/channels", self._open_dm),
                web.patch("/api/channels/{channel}", self._unarchive),
                web.get(messages, self._history),
                web.post(messages, self._send),
                web.patch(messages + "/{message}", self._edit),
                web.delete(messages + "/{message}", self._delete),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post(hook, self._follow_up),
                web.patch(hook + "/messages/@original", self._edit_original),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def interact(self, user, server, channel, data, message=None):
        interaction = Interaction(self.snowflake(), channel, message)
        self.interactions[str(interaction.id)] = interaction
        payload = payloads.interaction(interaction.id, user, server, channel, data, message, self.permissions)
        interaction.sent_at = time.perf_counter()
        await self.dispatch("INTERACTION_CREATE", payload)
        return interaction

    async def dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def drop_gateway(self):
        self.connected.clear()
        await self._socket.close(code=4000)

    async def quiet(self, seconds=0.05):
        """Waits until the bot has asked for nothing for this long."""
        self.last_request = time.perf_counter()
        while self.in_flight or time.perf_counter() - self.last_request < seconds:  # noqa: ASYNC110
            await asyncio.sleep(seconds / 4)

    @web.middleware
    async def _conditions(self, request, handler):
        if request.path == "/gateway":
            return await handler(request)
        exempt = request.path.startswith(("/api/interactions", "/api/webhooks"))
        if not exempt and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        self.requests.append((request.method, request.path))
        self.in_flight += 1
        try:
            request[BODY] = await self._body(request)
            return await self._with_faults(request, handler)
        except ConnectionError:  # The bot was killed while it was sending.
            return web.Response(status=400)
        finally:
            self.in_flight -= 1
            self.last_request = time.perf_counter()

    async def _with_faults(self, request, handler):
        fault = self._next_fault(request)
        headers, wait = self._rate_limit(request)
        if fault == 429 or wait:
            return reply({"message": "Rate limited.", "retry_after": wait or 0.1, "global": False}, 429, headers)
        if fault in (500, 503):
            return reply({"code": 0, "message": "Server trouble"}, fault)
        response = web.Response()
        if fault != "dropped":
            try:
                response = await handler(request)
            except Refused as refusal:
                response = refusal.response
        if self.latency:
            await asyncio.sleep(self.latency)
        if fault and request.transport:
            request.transport.abort()
        response.headers.update(headers)
        return response

    def _next_fault(self, request):
        for plan in self.planned:
            if request.method == plan[0] and plan[1] in request.path:
                self.planned.remove(plan)
                return plan[2]
        return self.luck.choice(FAULTS) if self.luck.random() < self.fault_rate else None

    def _rate_limit(self, request):
        if "channel" not in request.match_info:
            return {}, 0
        (limit, window), key, now = self.bucket, (request.method, request.match_info["channel"]), time.time()
        reset, used = self._buckets.get(key, (0, 0))
        reset, used = self._buckets[key] = (reset, used + 1) if now < reset else (now + window, 1)
        figures = {"Limit": limit, "Remaining": max(0, limit - used), "Reset": reset, "Reset-After": reset - now}
        headers = {f"X-RateLimit-{name}": str(value) for name, value in (figures | {"Bucket": key[0]}).items()}
        return headers, reset - now if used > limit else 0

    async def _body(self, request):
        if request.content_type == "multipart/form-data":
            return json.loads((await request.post())["payload_json"])
        return await request.json() if request.can_read_body else {}

    def _constant(self, body):
        async def handler(_):
            return reply(body)

        return handler

    async def _gateway_address(self, _):
        logins = {"total": 1000, "remaining": self.logins_left, "reset_after": 86_400_000, "max_concurrency": 1}
        return reply({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": logins})

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = json.loads(frame.data) if frame.type is web.WSMsgType.TEXT else {"op": None}
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                await self.dispatch("READY", payloads.ready(self.servers, f"ws://{self.address}/gateway"))
                for server, channels in self.servers.items():
                    await self.dispatch("GUILD_CREATE", payloads.guild(server, channels, self.permissions))
            elif sent["op"] == 6:
                await self.dispatch("RESUMED", {})
            if sent["op"] in (2, 6):
                self.handshakes.append(sent)
                self.connected.set()
        return socket

    async def _open_dm(self, request):
        user = int(request[BODY]["recipient_id"])
        mailbox = self.mailboxes.setdefault(user, self.snowflake())
        return reply({"id": str(mailbox), "type": 1, "recipients": [payloads.user(user)]})

    async def _unarchive(self, request):
        self.archived.discard(int(request.match_info["channel"]))
        return reply({})

    async def _history(self, request):
        after, messages = int(request.query["after"]), self.messages[int(request.match_info["channel"])]
        found = [message for id_, message in sorted(messages.items()) if id_ > after]
        return reply(found[: int(request.query["limit"])][::-1])

    async def _send(self, request):
        channel, body = int(request.match_info["channel"]), request[BODY]
        earlier, sent_at = self.nonces.get(body.get("nonce"), (None, 0))
        if earlier and body.get("enforce_nonce") and time.time() - sent_at < self.nonce_life:
            return reply(earlier)
        message = self.post(channel, body)
        self.nonces[body.get("nonce")] = message, time.time()
        return reply(message)

    def post(self, channel, body, author=BOT):
        message = payloads.message(self.snowflake(), channel, author)
        self.messages[channel][int(message["id"])] = self._write(message, body)
        return message

    def _write(self, message, body):
        message.update(
            {key: body[key] or message[key][:0] for key in ("content", "embeds", "components") if key in body}
        )
        self.shown[int(message["channel_id"])].append(dict(message))
        return message

    def _stored(self, channel, message):
        if int(channel) in self.archived:
            raise Refused(400, 50083, "Thread is archived")
        if int(message) not in self.messages[int(channel)]:
            raise Refused(404, 10008, "Unknown Message")
        return self.messages[int(channel)][int(message)]

    async def _edit(self, request):
        return reply(self._write(self._stored(**request.match_info), request[BODY]))

    async def _delete(self, request):
        message = self._stored(**request.match_info)
        del self.messages[int(message["channel_id"])][int(message["id"])]
        return web.Response(status=204)

    async def _callback(self, request):
        interaction, body = self.interactions[request.match_info["token"]], request[BODY]
        took = time.perf_counter() - interaction.sent_at
        if interaction.kind:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if took > DEADLINE:
            raise Refused(404, 10062, "Unknown interaction")
        if body["type"] == 7:
            self._write(self._stored(interaction.channel, interaction.message["id"]), body["data"])
        elif body["type"] == 4:
            self._say(interaction, body["data"])
        interaction.kind, interaction.took = body["type"], took
        interaction.answered.set()
        return reply({"interaction": {"id": str(interaction.id), "type": 3}})

    def _say(self, interaction, body):
        if not body.get("flags", 0) & EPHEMERAL:
            return self.post(interaction.channel, body)
        interaction.said.append(body)
        return payloads.message(self.snowflake(), interaction.channel, BOT)

    def _acknowledged(self, request):
        if not (interaction := self.interactions[request.match_info["token"]]).kind:
            raise Refused(404, 10015, "Unknown Webhook")
        return interaction

    async def _follow_up(self, request):
        return reply(self._say(self._acknowledged(request), request[BODY]))

    async def _edit_original(self, request):
        interaction = self._acknowledged(request)
        if not interaction.message:
            return reply(self._say(interaction, request[BODY] | {"flags": EPHEMERAL}))
        return reply(self._write(self._stored(interaction.channel, interaction.message["id"]), request[BODY]))
