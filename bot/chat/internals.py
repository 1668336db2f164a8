"""Holds every use of discord.py beyond its documented interface. Check each of them when you upgrade discord.py."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

# discord.py raises this when Discord closes the gateway before sending its HELLO message.
GATEWAY_DROPPED = ReconnectWebSocket
# discord.py writes a traceback to this logger when it cannot connect to the gateway.
GATEWAY_LOGGER = "discord.shard"


def use_api(address: str) -> None:
    """Sends all of this process's Discord API requests to `address`, including interaction responses."""
    discord.http.Route.BASE = address


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    """Call this before logging in. The client is built without a connector, because one needs a running event loop."""
    client.http.connector = connector


async def find_gateway(client: discord.Client) -> tuple[int, discord.SessionStartLimits]:
    """Returns the shard count and login limits, and makes discord.py connect to the gateway that Discord recommends."""
    shards, address, logins = await client.http.get_bot_gateway()
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)
    return shards, discord.SessionStartLimits(**logins)


async def probe_gateway(client: discord.Client) -> None:
    """Tests the gateway connection without logging in, so the test does not count against the daily limit on logins."""
    await find_gateway(client)
    socket = await client.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY))
    await socket.close()


def pace_gateway(client: discord.Client, seconds: float) -> None:
    """Adds a pause between attempts to connect to the gateway. Otherwise discord.py would retry in a tight loop."""
    connect, earliest = client.http.ws_connect, 0.0

    async def paced(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        nonlocal earliest
        await asyncio.sleep(earliest - time.monotonic())
        earliest = time.monotonic() + seconds
        return await connect(url, compress=compress)

    client.http.ws_connect = paced  # type: ignore[method-assign]


def leave_edits_unpaced(client: discord.Client) -> None:
    """Stops discord.py from sleeping on the rate limit for edits, because `edit_limits.py` handles that limit."""
    http, paced = client.http, client.http.get_ratelimit
    route = "PATCH /channels/{channel_id}/messages/{message_id}"

    def limit_for(key: str) -> discord.http.Ratelimit:
        is_edit = key.rpartition(":")[0] in (route, http._bucket_hashes.get(route))
        return _Unpaced(None) if is_edit else paced(key)

    http.get_ratelimit = limit_for  # type: ignore[method-assign]


class _Unpaced(discord.http.Ratelimit):
    async def __aexit__(self, *_: object) -> None:
        pass


def join_downloads_in_a_thread(client: discord.Client) -> None:
    """Joins a download's chunks in a thread. discord.py does it on the event loop, so a big photo stalls the bot."""
    http: Any = client.http

    async def download(url: str) -> bytes:
        async with http._HTTPClient__session.get(url, proxy=http.proxy) as response:
            if not response.ok:
                raise discord.HTTPException(response, "The file could not be downloaded")
            pieces = [piece async for piece in response.content.iter_any()]
        return await asyncio.to_thread(b"".join, pieces)

    http.get_from_cdn = download


def faulty_fields(error: discord.HTTPException) -> list[str]:
    """Lists each field that Discord rejected, with its error code. We avoid `str(error)`, as it may quote a secret."""

    def walk(path: str, found: object) -> Iterator[str]:
        for key, value in found.items() if isinstance(found, dict) else ():
            if key == "_errors":
                yield from (f"{path.lstrip('.')}: {fault.get('code')}" for fault in value)
            else:
                yield from walk(f"{path}.{key}", value)

    return list(walk("", getattr(error, "_errors", None)))


def attachment_of(interaction: discord.Interaction[Any]) -> discord.Attachment | None:
    """Reads a form's uploaded file from the raw data, because discord.py parses only forms that it keeps in memory."""
    data: dict[str, Any] = dict(interaction.data or {})
    files = data.get("resolved", {}).get("attachments", {}).values()
    return next((discord.Attachment(data=file, state=interaction._state) for file in files), None)


async def open_dm(client: discord.Client, user: int) -> int:
    """Returns the DM channel's id. We avoid `Client.create_dm`, because it keeps the channel and its user in memory."""
    return int((await client.http.start_private_message(user))["id"])


async def unarchive(client: discord.Client, thread: int) -> None:
    """Calls the API directly, because discord.py caches no `Thread` object for an archived thread."""
    await client.http.edit_channel(thread, archived=False)
