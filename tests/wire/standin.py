"""A stand-in for Discord on loopback: the gateway handshake and the routes that the bot uses.

It has what simcord lacks: nonces that expire, rate limits, the 3 s deadline, refusals, and faults on the wire.
"""

import asyncio
import itertools
import json
import time
from contextlib import suppress
from random import Random

import discord
from aiohttp import web

from tests.wire import payloads
from tests.wire.channels import Channels
from tests.wire.interactions import Interaction, Interactions
from tests.wire.payloads import BOT
from tests.wire.responses import BODY, Refused, reply

TOKEN = "stand-in.token.not-a-real-one"
FAULTS = (429, 500, 503, "dropped", "reply lost")


class StandIn(Channels):
    """`idle` is the seconds after which it closes an unused connection. With 0, every request needs a new one."""

    def __init__(self, servers=1, channels_each=4, *, line=None, idle=15, hours_behind=0):
        super().__init__(hours_behind)
        self.servers = {self.snowflake(): [self.snowflake() for _ in range(channels_each)] for _ in range(servers)}
        self.line, self._idle = line, idle
        self.interactions, self.requests = Interactions(self), []
        self.latency, self.fault_rate, self.luck = 0, 0, Random(0)
        self.planned = []  # (method, part of a path, fault), each used once.
        self.bucket = (50, 1.0)  # Requests a channel, in this many seconds.
        self.retry_after = {}  # Channels that are told to wait, with the seconds.
        self.permissions, self.managers = discord.Permissions(274878024704), set()
        self.described = {}  # The payloads of channels that are not plain text channels.
        self.logins_left, self.handshakes = 1000, []
        self.connected, self.last_request, self.in_flight = asyncio.Event(), 0, 0
        self._sockets, self._sequence, self._buckets = [], itertools.count(1), {}

    async def __aenter__(self):
        app = web.Application(middlewares=[self._conditions], client_max_size=2**24)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._constant(payloads.user(BOT))),
                web.get("/api/oauth2/applications/@me", self._constant(payloads.APPLICATION)),
                web.put("/api/applications/{app}/commands", self._constant([])),
                web.get("/api/gateway/bot", self._gateway_address),
                web.get("/api/guilds/{server}/members/{user}", self._member),
                *self._channel_routes(),
                *self.interactions.routes(),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, keepalive_timeout=self._idle or 15)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.address = f"127.0.0.1:{await self.line.open(port) if self.line else port}"
        return self

    async def __aexit__(self, *_):
        if self.line:
            await self.line.close()
        await self._runner.cleanup()

    async def interact(self, user, server, channel, data, message=None):
        interaction = Interaction(self.snowflake(), channel, message)
        self.interactions[str(interaction.id)] = interaction
        payload = payloads.interaction(interaction.id, user, server, channel, data, message, self.permissions)
        if channel in self.described:
            payload["channel"] = self.described[channel]
        if server and user in self.managers:
            payload["member"]["permissions"] = str(discord.Permissions(manage_guild=True).value)
        interaction.sent_at = time.perf_counter()
        await self.dispatch("INTERACTION_CREATE", payload)
        return interaction

    async def dispatch(self, event, data, to=None):
        """To every copy of the bot that is connected, unless one is named."""
        for socket in [to] if to is not None else list(self._sockets):
            with suppress(ConnectionError):  # It has just been killed.
                await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def drop_gateway(self):
        self.connected.clear()
        for socket in list(self._sockets):
            await socket.close(code=4000)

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
            response = await self._with_faults(request, handler)
            if not self._idle:
                response.force_close()
            return response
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
        wait = reset - now if used > limit else 0
        return headers, self.retry_after.get(int(request.match_info["channel"]), wait)

    async def _body(self, request):
        if request.content_type == "multipart/form-data":
            return json.loads((await request.post())["payload_json"])
        return await request.json() if request.can_read_body else {}

    def _constant(self, body):
        async def handler(_):
            return reply(body)

        return handler

    async def _member(self, request):
        return reply(payloads.member(int(request.match_info["user"])))

    async def _gateway_address(self, _):
        logins = {"total": 1000, "remaining": self.logins_left, "reset_after": 86_400_000, "max_concurrency": 1}
        return reply({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": logins})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = json.loads(frame.data) if frame.type is web.WSMsgType.TEXT else {"op": None}
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                await self.dispatch("READY", payloads.ready(self.servers, f"ws://{self.address}/gateway"), socket)
                for server, channels in self.servers.items():
                    await self.dispatch("GUILD_CREATE", payloads.guild(server, channels, self.permissions), socket)
            elif sent["op"] == 6:
                await self.dispatch("RESUMED", {}, socket)
            if sent["op"] in (2, 6):
                self._sockets.append(socket)
                self.handshakes.append(sent)
                self.connected.set()
        self._sockets = [other for other in self._sockets if other is not socket]
        return socket
