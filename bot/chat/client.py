"""Starts and stops the Discord client, and handles the events that Discord sends."""

import asyncio
import logging
from collections.abc import Sequence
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

_STOP_SECONDS = 6  # At shutdown, running tasks get this long to finish. Docker kills the bot after 10 seconds.
_REGISTERING_SECONDS = 3  # Startup waits at most this long for the slash commands to register.
_FIRST_RETRY, _SLOWEST_RETRY = 60, 3600
_BETWEEN_BACKUP_CHECKS = 6 * 3600
_NOT_REGISTERED = "The commands could not be registered (%s). Any earlier ones still work. Trying again in %.0f s"


class ForeverBot(Connection):
    def __init__(
        self, games: Games, servers: Servers, routes: Sequence[Routes], proxy: str | None, double_tap: float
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
        self._post_what_is_owed()
        self.tasks.start(self._count_servers)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self._router.press(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.tasks.start(self._count_servers)
        self._post_what_is_owed(guild.id)

    async def on_guild_remove(self, _: discord.Guild) -> None:
        self.tasks.start(self._count_servers)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._post_what_is_owed(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._post_what_is_owed(role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Discord sends this event only about the bot itself. A new role may let the bot post its unsent messages.
        self._post_what_is_owed(member.guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._post_what_is_owed(thread.guild.id, thread.id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        self._post_what_is_owed(update.guild_id, update.thread_id)

    async def _keep_backups(self) -> None:
        self.tasks.later(_BETWEEN_BACKUP_CHECKS, self._keep_backups)
        await self.services.games.database.keep_backups()

    async def _register_commands(self, retry_after: float) -> None:
        try:
            await with_retries(self.tree.sync)
        except FAILURES as error:
            wait = max(retry_after, error.retry_after if isinstance(error, discord.RateLimited) else 0)
            cause = error if isinstance(error, discord.DiscordException) else type(error).__name__
            log.warning(_NOT_REGISTERED, cause, wait)
            self.tasks.later(wait, lambda: self._register_commands(min(2 * retry_after, _SLOWEST_RETRY)))

    def _post_what_is_owed(self, server: int | None = None, channel: int | None = None) -> None:
        """Retries unsent game messages, since a new permission or an unlocked thread may now let them through."""
        self.tasks.start(lambda: self.services.publisher.resume_all(server, channel))

    async def _count_servers(self) -> None:
        if self.is_ready():  # Until the client is ready, its list of servers is incomplete.
            await self.services.servers.note_members({guild.id for guild in self.guilds}, now())
            await self.services.scheduler.run_due()
