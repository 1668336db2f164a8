"""Connects to Discord, with the right certificates and proxy, and without logging in too often."""

import asyncio
import logging
import ssl
import sys
from functools import cache

import aiohttp
import discord
import truststore
import yarl

from bot.chat import internals
from bot.chat.edit_limits import EditLimits

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_GATEWAY_CONNECTIONS = 1


class Connection(discord.AutoShardedClient):
    def __init__(self, proxy: str | None) -> None:
        internals.silence_voice_warnings()
        trace, edit_limits = aiohttp.TraceConfig(), EditLimits()
        trace.on_request_start.append(edit_limits.before)
        trace.on_request_end.extend((_fail_fast_on_server_errors, edit_limits.after))
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            shard_count=1,  # `connect` replaces this with the number that Discord recommends.
            proxy=proxy,
            http_trace=trace,
            # If a rate limit lasts over 30 seconds, discord.py raises `RateLimited`, so we can tell the players.
            max_ratelimit_timeout=30,
        )
        internals.pace_gateway(self, _SECONDS_BETWEEN_GATEWAY_CONNECTIONS)
        internals.leave_edits_unpaced(self)
        internals.join_downloads_in_a_thread(self)

    async def login(self, token: str) -> None:
        internals.use_connector(self, aiohttp.TCPConnector(limit=0, ssl=system_trust()))
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.shard_count, logins = await internals.find_gateway(self)
        if pause := _pause_for(logins):
            log.warning("This bot has logged in very often today, so it waits %.0f s first", pause)
            await asyncio.sleep(pause)
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Checks Discord's daily login limit when discord.py is about to log in again after a session expires."""
        await super().before_identify_hook(shard_id, initial=initial)
        if shard_id in self.shards and _pause_for(await self.fetch_session_start_limits()):
            # Abort and let `connect` do the waiting, because this hook times out after a minute.
            raise ConnectionAbortedError

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool | None = None) -> None:
        """Raises if connecting to Discord fails. Otherwise discord.py would retry until the stack overflows.

        discord.py omits `initial` only when it retries, so `initial is None` means that the last attempt failed.
        """
        if initial is None:
            raise discord.GatewayNotFound from sys.exception()
        await super().launch_shard(gateway, shard_id, initial=initial)


async def _fail_fast_on_server_errors(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    """Stops discord.py from retrying an interaction reply after a 5xx. A retry would miss the 3-second deadline."""
    if request.url.name == "callback" and request.response.status >= 500:
        request.response.raise_for_status()


def _pause_for(logins: discord.SessionStartLimits) -> float:
    """Returns the seconds to wait before a login, because Discord resets the token of a bot that logs in too often."""
    return logins.reset_after / 1000 / max(1, logins.remaining) if logins.remaining < logins.total / 2 else 0


@cache
def system_trust() -> ssl.SSLContext:
    if sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        # Avoid the truststore library here, because it spends 40 ms loading certificates for every connection.
        return ssl.create_default_context()
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()
    return context
