"""A stand-in for Discord on loopback: the gateway handshake and the routes that the bot uses.

It has what simcord lacks: nonces, rate limits, the 3 s deadline, refusals, and faults on the wire.
"""

import asyncio
import json
import time
from dataclasses import dataclass, field
from math import inf
from random import Random

import discord
from aiohttp import web

from tests.wire import payloads
from tests.wire.channels import Channels
from tests.wire.gateway import Gateway
from tests.wire.interactions import Interaction, Interactions
from tests.wire.limits import Limits
from tests.wire.payloads import BOT
from tests.wire.responses import BODY, Refused, reply

TOKEN = "stand-in.token.not-a-real-one"
FAULTS = (429, 500, 503, "dropped", "reply lost")


@dataclass
class Hold:
    """A planned fault: the request takes effect, unless it is `unheard`, and its reply waits to be released."""

    unheard: bool
    reached: asyncio.Event = field(default_factory=asyncio.Event)
    released: asyncio.Event = field(default_factory=asyncio.Event)


class StandIn(Channels, Gateway):
    """`idle` is the seconds after which it closes an unused connection. With 0, every request needs a new one.

    `deadline` is for first responses, by the real clock, and so only for the benchmark.
    """

    def __init__(self, servers=1, channels_each=4, *, line=None, idle=15, hours_behind=0, deadline=inf, **clock):
        Channels.__init__(self, hours_behind)
        Gateway.__init__(self, **clock)
        self.servers = {self.snowflake(): [self.snowflake() for _ in range(channels_each)] for _ in range(servers)}
        self.line, self._idle = line, idle
        self.interactions, self.requests, self.commands = Interactions(self, deadline), [], []
        self.limits = Limits(lambda: self.skipped if self.stopped_clock else time.perf_counter())
        self.latency, self.fault_rate, self.luck = 0, 0, Random(0)
        self.planned = []  # (method, part of a path, fault), each used once.
        self.permissions, self.managers = discord.Permissions(274878024704), set()
        self.described = {}  # The payloads of channels that are not plain text channels.
        self._files = {}

    async def __aenter__(self):
        app = web.Application(middlewares=[self._conditions], client_max_size=2**24)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/attachments/{id}", self._file),
                web.get("/api/users/@me", self._constant(payloads.user(BOT))),
                web.get("/api/oauth2/applications/@me", self._constant(payloads.APPLICATION)),
                web.put("/api/applications/{app}/commands", self._register),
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

    async def interact(self, user, server, channel, data, message=None, *, kind=None, seed=0):
        interaction = Interaction(self.snowflake(), channel, message)
        self.interactions[str(interaction.id)] = interaction
        payload = payloads.interaction(interaction.id, user, server, channel, data, message, self.permissions)
        payload |= {"seed": seed, "type": kind or payload["type"]}
        if channel in self.described:
            payload["channel"] = self.described[channel]
        if server and user in self.managers:
            payload["member"]["permissions"] = str(discord.Permissions(manage_guild=True).value)
        interaction.sent_at = time.perf_counter()
        interaction.reports = await self._ask("INTERACTION_CREATE", payload)
        return interaction

    def host_file(self, contents):
        """As if someone had uploaded it. Gives the attachment, whose address is the stand-in's own."""
        self._files[id_ := str(self.snowflake())] = contents
        url = f"http://{self.address}/attachments/{id_}"
        return {"id": id_, "filename": "IMG_0001.jpg", "size": len(contents), "url": url, "proxy_url": url}

    def hold(self, method, part_of_path, *, unheard=False):
        self.planned.append((method, part_of_path, hold := Hold(unheard)))
        return hold

    @web.middleware
    async def _conditions(self, request, handler):
        if not request.path.startswith("/api"):
            return await handler(request)
        exempt = request.path.startswith(("/api/interactions", "/api/webhooks"))
        if not exempt and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        self.requests.append((request.method, request.path))
        try:
            request[BODY] = await self._body(request)
            response = await self._with_faults(request, handler)
            if not self._idle:
                response.force_close()
            return response
        except ConnectionError:  # The bot was killed while it was sending.
            return web.Response(status=400)

    async def _with_faults(self, request, handler):
        fault = self._next_fault(request)
        headers, wait, code = self.limits.count(request)
        if fault == 429 or wait:
            body = {"message": "Rate limited.", "retry_after": wait or 0.1, "global": False, "code": code}
            return reply(body, 429, headers)
        if isinstance(fault, Refused):
            return fault.response
        if fault in (500, 503):
            return reply({"code": 0, "message": "Server trouble"}, fault)
        response = web.Response()
        if fault != "dropped" and not (isinstance(fault, Hold) and fault.unheard):
            try:
                response = await handler(request)
            except Refused as refusal:
                response = refusal.response
        if self.latency:
            await asyncio.sleep(self.latency)
        if isinstance(fault, Hold):
            fault.reached.set()
            await fault.released.wait()
        elif fault and request.transport:
            request.transport.abort()
        response.headers.update(headers)
        return response

    def _next_fault(self, request):
        for plan in self.planned:
            if request.method == plan[0] and plan[1] in request.path:
                self.planned.remove(plan)
                return plan[2]
        return self.luck.choice(FAULTS) if self.luck.random() < self.fault_rate else None

    async def _body(self, request):
        if request.content_type == "multipart/form-data":
            return json.loads((await request.post())["payload_json"])
        return await request.json() if request.can_read_body else {}

    def _constant(self, body):
        async def handler(_):
            return reply(body)

        return handler

    async def _file(self, request):
        return web.Response(body=self._files[request.match_info["id"]])

    async def _member(self, request):
        return reply(payloads.member(int(request.match_info["user"])))

    async def _register(self, request):
        self.commands = request[BODY]
        return reply([])
