"""Holds every use of discord.py beyond its documented interface. Check each of them when you upgrade discord.py."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

# The sharded client raises this when the gateway closes before its greeting.
GATEWAY_DROPPED = ReconnectWebSocket
# This logger gets a traceback when the gateway will not open.
GATEWAY_LOGGER = "discord.shard"


def use_api(address: str) -> None:
    """Sends every client's requests, and every interaction's answer, to another base address."""
    discord.http.Route.BASE = address


def silence_voice_warnings() -> None:
    """This bot has no voice, so warnings about its libraries would only alarm."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    """Call this before logging in. A connector needs a running loop, so the client's constructor cannot make it."""
    client.http.connector = connector


async def find_gateway(client: discord.Client) -> tuple[int, discord.SessionStartLimits]:
    """Asks Discord for the gateway's address and uses it from now on. Returns the shard count and login limits."""
    shards, address, logins = await client.http.get_bot_gateway()
    # Without this, discord.py would reconnect to Discord's default address instead.
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)
    return shards, discord.SessionStartLimits(**logins)


async def probe_gateway(client: discord.Client) -> None:
    """Opens the gateway and closes it, which uses none of the day's logins."""
    await find_gateway(client)
    socket = await client.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY))
    await socket.close()


def pace_gateway(client: discord.Client, seconds: float) -> None:
    """Spaces out connections. discord.py reopens a gateway that closes at once with no pause, for ever."""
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


def faulty_fields(error: discord.HTTPException) -> list[str]:
    """Lists each field that Discord refused, with the fault's code. The error's own text would quote the value."""

    def walk(path: str, found: object) -> Iterator[str]:
        for key, value in found.items() if isinstance(found, dict) else ():
            if key == "_errors":
                yield from (f"{path.lstrip('.')}: {fault.get('code')}" for fault in value)
            else:
                yield from walk(f"{path}.{key}", value)

    return list(walk("", getattr(error, "_errors", None)))


def attachment_of(interaction: discord.Interaction[Any]) -> discord.Attachment | None:
    """Returns the file that was sent with a form. discord.py does this only for forms that it keeps in memory."""
    data: dict[str, Any] = dict(interaction.data or {})
    files = data.get("resolved", {}).get("attachments", {}).values()
    return next((discord.Attachment(data=file, state=interaction._state) for file in files), None)


async def open_dm(client: discord.Client, user: int) -> int:
    """Returns the DM channel's id. `Client.create_dm` would keep the channel and its user in memory."""
    return int((await client.http.start_private_message(user))["id"])


async def unarchive(client: discord.Client, thread: int) -> None:
    """`Thread.edit` needs the thread, and an archived one is not in the cache."""
    await client.http.edit_channel(thread, archived=False)
