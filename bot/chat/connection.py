"""How Discord is reached: which certificates are trusted, through which proxy, and how often."""

import asyncio
import logging
import ssl
import sys
from functools import cache

import aiohttp
import discord
import truststore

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
        if logins.remaining < logins.total / 2:
            # Discord resets the token of a bot that uses up its day's logins, as a crash loop would.
            pause = logins.reset_after / 1000 / max(1, logins.remaining)
            log.warning("This bot has logged in very often today, so it waits %.0f s first", pause)
            await asyncio.sleep(pause)
        await super().connect(reconnect=reconnect)


@cache
def system_trust() -> ssl.SSLContext:
    """Trusts what the operating system trusts, and whatever SSL_CERT_FILE names."""
    if sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        # That file is the system's store. truststore would parse it again for each connection, for 40 ms.
        return ssl.create_default_context()
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()
    return context
