"""The stand-in's gateway, which also carries the instructions for `instruments.py`, and its reports."""

import asyncio
import itertools
import json
from contextlib import suppress

from aiohttp import web

from tests.wire import payloads
from tests.wire.responses import reply
from tests.wire.waiting import HUNG


class Gateway:
    """With `stopped_clock`, time passes for the bot's timers and the edit limits only when a test says so.

    The bot's pauses between attempts then still pass by themselves, `haste` times faster.
    """

    def __init__(self, *, stopped_clock=False, haste=1):
        self.stopped_clock, self.haste, self.skipped = stopped_clock, haste, 0
        self.instrumented, self.logins_left, self.handshakes = False, 1000, []
        self.connected = asyncio.Event()
        self._sequence = itertools.count(1)
        self._sockets = {}  # Each with the reports that it owes, by their ids.

    async def dispatch(self, event, data, to=None):
        """To every copy of the bot that is connected, unless one is named."""
        for socket in [to] if to is not None else list(self._sockets):
            with suppress(ConnectionError):  # It has just been killed.
                await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def drop_gateway(self):
        self.connected.clear()
        for socket in list(self._sockets):
            await socket.close(code=4000)

    async def invalidate_session(self):
        """Sends INVALID_SESSION, of the kind that cannot be resumed."""
        self.connected.clear()
        for socket in list(self._sockets):
            await socket.send_json({"op": 9, "d": False})

    async def settled(self):
        """Until the bot has finished all that it was sent and all that it began itself, but for its timers."""
        await self.instruct("settle", 0)

    async def advance(self, seconds):
        """Moves the stopped clock at once, whatever is in flight."""
        self.skipped += seconds
        await self.instruct("advance", seconds)

    async def pause(self):
        """A player waits a little for the bot to catch up."""
        if self.stopped_clock:
            self.skipped += 1
            await self.instruct("settle", 1)
        await asyncio.sleep(0 if self.stopped_clock else 0.05)

    async def instruct(self, method, *arguments):
        """Gives each copy's result."""
        assert self.instrumented, "Only an instrumented bot can be asked."
        reports = await self._ask("INSTRUCT", {"id": next(self._sequence), "do": method, "with": arguments})
        async with asyncio.timeout(HUNG):
            return [await asyncio.shield(report) for report in reports]

    async def _ask(self, event, data):
        loop = asyncio.get_running_loop()
        owing = self._sockets.values() if self.instrumented else ()
        reports = [owed.setdefault(data["id"], loop.create_future()) for owed in owing]
        await self.dispatch(event, data)
        return reports

    async def _gateway_address(self, _):
        logins = {"total": 1000, "remaining": self.logins_left, "reset_after": 86_400_000, "max_concurrency": 1}
        return reply({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": logins})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, json.loads(frame.data))
        finally:
            for report in self._sockets.pop(socket, {}).values():
                report.set_result(None)
        return socket

    async def _receive(self, socket, sent):
        if sent["op"] == "done" and (report := self._sockets.get(socket, {}).pop(sent["id"], None)):
            report.set_result(sent["result"])
        elif sent["op"] == 1:
            await socket.send_json({"op": 11})
        elif sent["op"] == 2:
            await self.dispatch("READY", payloads.ready(self.servers, f"ws://{self.address}/gateway"), socket)
            for server, channels in self.servers.items():
                await self.dispatch("GUILD_CREATE", payloads.guild(server, channels, self.permissions), socket)
        elif sent["op"] == 6:
            await self.dispatch("RESUMED", {}, socket)
        if sent["op"] in (2, 6):
            self._sockets[socket] = {}
            self.handshakes.append(sent)
            self.connected.set()
