"""The Discord client: starting, stopping, and the few gateway events that matter."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot.chat.calls import now, with_retries
from bot.chat.publishing import picture_worker
from bot.chat.publishing.publisher import Publisher
from bot.chat.routing.press import Services
from bot.chat.routing.router import Router
from bot.chat.routing.routes import Routes
from bot.chat.scheduler import Scheduler
from bot.chat.tasks import BackgroundTasks
from bot.services.games import Games
from bot.services.servers import Servers
from bot.store.upgrade import upgrade

log = logging.getLogger(__name__)

_PATIENCE = 6  # Seconds for work in flight, within the 10 that Docker allows a stop.


class ForeverBot(discord.AutoShardedClient):
    def __init__(self, games: Games, servers: Servers, routes: Iterable[Routes]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            shard_count=1,  # Until `connect` has asked Discord.
        )
        self.tree = app_commands.CommandTree(self)
        self.tasks = BackgroundTasks()
        publisher = Publisher(self, games, self.tasks)
        self.services = Services(games, servers, publisher, Scheduler(games, servers, publisher, self.tasks))
        self._router = Router(self.services, self.tasks, routes)
        self._router.register_commands(self.tree)

    async def setup_hook(self) -> None:
        await asyncio.to_thread(upgrade, self.services.games.database.path)
        await with_retries(self.tree.sync)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.shard_count, address, logins = await self.http.get_bot_gateway()
        # Every reconnection must go to this address too, where discord.py would fall back on Discord's own.
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)
        if logins["remaining"] < logins["total"] / 2:
            # Discord resets the token of a bot that uses up its day's logins, as a crash loop would.
            pause = logins["reset_after"] / 1000 / max(1, logins["remaining"])
            log.warning("This bot has logged in very often today, so it waits %.0f s first", pause)
            await asyncio.sleep(pause)
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await self.tasks.finish(_PATIENCE)
        await super().close()
        await self.services.games.database.close()

    async def on_ready(self) -> None:
        self.tasks.start(picture_worker.warm_up)
        self.tasks.start(self.services.publisher.resume_all)
        self.tasks.start(self._count_servers)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self._router.press(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.tasks.start(self._count_servers)
        self._permissions_changed(guild)

    async def on_guild_remove(self, _: discord.Guild) -> None:
        self.tasks.start(self._count_servers)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._permissions_changed(channel.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._permissions_changed(role.guild)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        self._permissions_changed(member.guild)  # Without the members intent, only the bot's own arrive.

    def _permissions_changed(self, guild: discord.Guild) -> None:
        self.tasks.start(lambda: self.services.publisher.resume_all(guild.id))

    async def _count_servers(self) -> None:
        if self.is_ready():  # Before that, other shards' servers would look as if they had left.
            await self.services.servers.note_members({guild.id for guild in self.guilds}, now())
            await self.services.scheduler.run_due()
