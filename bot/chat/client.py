"""The Discord client: starting, stopping, and the few gateway events that matter."""

import asyncio
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot.chat.calls import now, with_retries
from bot.chat.connection import Connection
from bot.chat.publishing import picture_worker
from bot.chat.publishing.publisher import Publisher
from bot.chat.routing.press import Services
from bot.chat.routing.router import Router
from bot.chat.routing.routes import Routes
from bot.chat.scheduler import Scheduler
from bot.chat.tasks import BackgroundTasks
from bot.services.games import Games
from bot.services.servers import Servers
from bot.store.sqlite.upgrade import upgrade

_STOP_SECONDS = 6  # For work in flight, within the 10 that Docker allows a stop.


class ForeverBot(Connection):
    def __init__(
        self, games: Games, servers: Servers, routes: Iterable[Routes], proxy: str | None, double_tap: float
    ) -> None:
        super().__init__(proxy)
        self.tree = app_commands.CommandTree(self)
        self.tasks = BackgroundTasks()
        publisher = Publisher(self, games, self.tasks)
        self.services = Services(games, servers, publisher, Scheduler(games, servers, publisher, self.tasks))
        self._router = Router(self.services, self.tasks, routes, double_tap)
        self._router.register_commands(self.tree)

    async def setup_hook(self) -> None:
        await asyncio.to_thread(upgrade, self.services.games.database.path)
        await with_retries(self.tree.sync)

    async def close(self) -> None:
        await self.tasks.finish(_STOP_SECONDS)
        await super().close()
        await self.services.games.database.close()

    async def photo(self, photo: int) -> bytes | None:
        return await self.services.servers.photos.load(photo)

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

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.tasks.start(lambda: self.services.publisher.resume_all(thread.guild.id, thread.id))

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        """It may have been unlocked."""
        self.tasks.start(lambda: self.services.publisher.resume_all(update.guild_id, update.thread_id))

    def _permissions_changed(self, guild: discord.Guild) -> None:
        self.tasks.start(lambda: self.services.publisher.resume_all(guild.id))

    async def _count_servers(self) -> None:
        if self.is_ready():  # Before that, other shards' servers would look as if they had left.
            await self.services.servers.note_members({guild.id for guild in self.guilds}, now())
            await self.services.scheduler.run_due()
