"""What can lie between the bot and Discord, all on loopback: TLS, a proxy, and a gateway that misbehaves."""

import asyncio
import base64
import socket
import ssl
from contextlib import suppress

from aiohttp import web

from tests.wire.standin import StandIn, reply


def closed_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class MoodyDiscord(StandIn):
    """Each entry of `outages` spoils one connection to the gateway: an HTTP status, or a code to close it with."""

    def __init__(self):
        super().__init__()
        self.outages, self.gateway_url, self.user_agents = [], None, []

    async def _gateway_address(self, request):
        self.user_agents.append(request.headers["User-Agent"])
        logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = self.gateway_url or f"ws://{self.address}/gateway"
        return reply({"url": url, "shards": 1, "session_start_limit": logins})

    async def _gateway(self, request):
        if not self.outages:
            return await super()._gateway(request)
        if (outage := self.outages.pop(0)) < 1000:
            return web.Response(status=outage)
        closed = web.WebSocketResponse()
        await closed.prepare(request)
        await closed.close(code=outage)
        return closed


class Listener:
    context = None

    async def __aenter__(self):
        self._open, self._serving = [], []
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, ssl=self.context)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._open:
            writer.transport.abort()
        await asyncio.gather(*self._serving)

    async def _accept(self, reader, writer):
        self._open.append(writer)
        self._serving.append(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError):
            await self.serve(reader, writer)
        writer.close()


async def relay(*pairs):
    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    await asyncio.gather(*(copy(*pair) for pair in pairs))


class Canned(Listener):
    """Gives every request the same answer, as a sign-in page or a block does."""

    def __init__(self, status):
        self._status = status

    async def serve(self, reader, writer):
        await reader.read(65536)
        head = f"HTTP/1.1 {self._status} Hello\r\nContent-Type: text/html\r\nConnection: close"
        writer.write(f"{head}\r\n\r\n<p>Sign in</p>".encode())


class Tls(Listener):
    """The stand-in behind a certificate. `clients` has the port that each connection came from."""

    def __init__(self, discord, certificate):
        self._discord, self.clients = discord, set()
        self.context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(self.context)

    async def __aenter__(self):
        await super().__aenter__()
        self.url = f"https://127.0.0.1:{self.port}/api"
        self._discord.gateway_url = f"wss://127.0.0.1:{self.port}/gateway"
        return self

    async def serve(self, reader, writer):
        self.clients.add(writer.get_extra_info("peername")[1])
        answers, requests = await asyncio.open_connection(*self._discord.address.split(":"))
        await relay((reader, requests), (answers, writer))


class Proxy(Listener):
    """Tunnels to one port for whoever knows the password. `tunnels` has the port that each one leaves from."""

    def __init__(self, target, login="ann:open sesame"):
        self._target, self._login, self.tunnels = target, base64.b64encode(login.encode()), set()

    async def serve(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if self._login not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        elif not head.startswith(f"CONNECT 127.0.0.1:{self._target} ".encode()):
            writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        else:
            answers, requests = await asyncio.open_connection("127.0.0.1", self._target)
            self.tunnels.add(requests.get_extra_info("sockname")[1])
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await relay((reader, requests), (answers, writer))
