"""A slow line between the bot and the stand-in: a relay on loopback that makes bytes and connections cost time."""

import asyncio
import time
from contextlib import suppress

TRIPS_TO_OPEN = 3  # DNS, TCP and TLS.


class Line:
    def __init__(self, round_trip):
        self.round_trip = round_trip
        self._connections = set()

    async def open(self, port):
        """Gives the port that leads to this one."""
        self._port = port
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, backlog=1024)
        return self._server.sockets[0].getsockname()[1]

    async def close(self):
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    async def _accept(self, from_bot, to_bot):
        self._connections.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            await self._relay(from_bot, to_bot)
        to_bot.close()
        self._connections.discard(asyncio.current_task())

    async def _relay(self, from_bot, to_bot):
        early = b""
        with suppress(TimeoutError):
            async with asyncio.timeout(TRIPS_TO_OPEN * self.round_trip):
                while data := await from_bot.read(2**16):
                    early += data
                return  # The bot gave up before the connection was open, so none of it was ever sent.
        from_discord, to_discord = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            await asyncio.gather(self._carry(from_bot, to_discord, early), self._carry(from_discord, to_bot))
        finally:
            to_discord.close()

    async def _carry(self, reader, writer, early=b""):
        on_the_way = asyncio.Queue()

        async def take():
            with suppress(OSError):
                data = early or await reader.read(2**16)
                while data:
                    on_the_way.put_nowait((time.perf_counter() + self.round_trip / 2, data))
                    data = await reader.read(2**16)
            on_the_way.put_nowait((time.perf_counter() + self.round_trip / 2, b""))

        async def deliver():
            while not writer.is_closing():
                arrives, data = await on_the_way.get()
                await asyncio.sleep(arrives - time.perf_counter())
                if data:
                    writer.write(data)
                else:
                    writer.close()

        await asyncio.gather(take(), deliver())
