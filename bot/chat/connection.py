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
    """This client only connects. `ForeverBot` adds the behaviour, and `doctor` uses it as it is."""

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
            max_ratelimit_timeout=30,  # A longer wait is raised, so that the players can be told.
        )
        internals.pace_gateway(self, _SECONDS_BETWEEN_GATEWAY_CONNECTIONS)
        internals.leave_edits_unpaced(self)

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
        """discord.py logs in again by itself after INVALID_SESSION, so the day's logins are checked here too."""
        await super().before_identify_hook(shard_id, initial=initial)
        if shard_id in self.shards and _pause_for(await self.fetch_session_start_limits()):
            # discord.py allows this hook only a minute. So the connection is ended, and the next `connect` waits.
            raise ConnectionAbortedError

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool | None = None) -> None:
        """Raises when the gateway will not open. discord.py would call this again and again, until the stack overflows.

        It makes that call from its `except` block, and that is the only call without `initial`.
        """
        if initial is None:
            raise discord.GatewayNotFound from sys.exception()
        await super().launch_shard(gateway, shard_id, initial=initial)


async def _fail_fast_on_server_errors(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    """Stops discord.py from retrying the answer to a press, since it would sleep past Discord's 3-second deadline."""
    if request.url.name == "callback" and request.response.status >= 500:
        request.response.raise_for_status()


def _pause_for(logins: discord.SessionStartLimits) -> float:
    """Once half of the day's logins are used, spaces out the rest. Discord resets a token that uses them all."""
    return logins.reset_after / 1000 / max(1, logins.remaining) if logins.remaining < logins.total / 2 else 0


@cache
def system_trust() -> ssl.SSLContext:
    """Trusts what the operating system trusts, and whatever SSL_CERT_FILE names."""
    if sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        # That file is the system's store. truststore would parse it again for each connection, for 40 ms.
        return ssl.create_default_context()
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()
    return context
