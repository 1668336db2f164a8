"""The Discord client: starting, stopping, and the few gateway events that matter."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot.chat.calls import FAILURES, now, with_retries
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

log = logging.getLogger(__name__)

_STOP_SECONDS = 6  # For work in flight, within the 10 that Docker allows a stop.
_REGISTERING_SECONDS = 3  # After which the bot comes online without waiting.
_FIRST_RETRY, _SLOWEST_RETRY = 60, 3600
_BETWEEN_BACKUP_CHECKS = 6 * 3600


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
        self.tasks.start(self._keep_backups)
        if registering := self.tasks.start(lambda: self._register_commands(_FIRST_RETRY)):
            await asyncio.wait([registering], timeout=_REGISTERING_SECONDS)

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

    async def _keep_backups(self) -> None:
        self.tasks.later(_BETWEEN_BACKUP_CHECKS, self._keep_backups)
        await self.services.games.database.keep_backups()

    async def _register_commands(self, retry_after: float) -> None:
        """Discord keeps those of the last start, so the bot is of use without."""
        try:
            await with_retries(self.tree.sync)
        except FAILURES as error:
            wait = max(retry_after, error.retry_after if isinstance(error, discord.RateLimited) else 0)
            cause = error if isinstance(error, discord.DiscordException) else type(error).__name__
            log.warning(
                "The commands could not be registered (%s). Any that Discord has already still work. "
                "Trying again in %.0f s",
                cause,
                wait,
            )
            self.tasks.later(wait, lambda: self._register_commands(min(2 * retry_after, _SLOWEST_RETRY)))

    def _permissions_changed(self, guild: discord.Guild) -> None:
        self.tasks.start(lambda: self.services.publisher.resume_all(guild.id))

    async def _count_servers(self) -> None:
        if self.is_ready():  # Before that, other shards' servers would look as if they had left.
            await self.services.servers.note_members({guild.id for guild in self.guilds}, now())
            await self.services.scheduler.run_due()
