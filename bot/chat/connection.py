"""How Discord is reached: which certificates are trusted, through which proxy, and how often."""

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
from bot.chat.calls import fail_fast_on_server_errors
from bot.chat.edit_limits import watch_edit_limits

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_GATEWAY_CONNECTIONS = 1


class Connection(discord.AutoShardedClient):
    """A client with no behaviour of its own. Requests, the gateway and interactions' answers share its session."""

    def __init__(self, proxy: str | None) -> None:
        internals.silence_voice_warnings()
        trace = fail_fast_on_server_errors()
        watch_edit_limits(trace)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            shard_count=1,  # Until `connect` has asked Discord.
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


def _pause_for(logins: discord.SessionStartLimits) -> float:
    """Spreads the second half of the day's logins over the rest of the day. Discord resets a token that uses all."""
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
