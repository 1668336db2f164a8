"""Takes every interaction to its handler, and sees that it is answered whatever happens.

discord.py's own views and dynamic items leave some presses unanswered, and its forms die with the process.
"""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice
from typing import Any

import discord
from discord import app_commands

from bot.chat.routing.press import Context, Press, Redirect, Services
from bot.chat.routing.routes import Command, Completer, Routes, button_handlers
from bot.chat.routing.throttle import PRESSES_A_SECOND, Throttle
from bot.chat.tasks import BackgroundTasks, report
from bot.render.actions.action import parse
from bot.render.message import MENU_OPTIONS
from bot.render.text import clip, reason
from bot.rules.refusal import Refusal
from bot.store.database import DatabaseLost, NotSaved

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Any]

_GROUPS = {
    "forever": "Set up and run a game of Forever Talisman",
    "forever seat": "Change who sits where",
    "forever cards": "This server's own characters and endings",
    "talisman": "Rules, dice and character sheets",
}


class Router:
    def __init__(self, services: Services, tasks: BackgroundTasks, routes: Iterable[Routes]) -> None:
        self._services, self._tasks = services, tasks
        self._throttle = Throttle()
        every = list(routes)
        self._commands = [command for module in every for command in module.commands]
        self._buttons = button_handlers(every)

    def register_commands(self, tree: app_commands.CommandTree[Any]) -> None:
        """Declares the slash commands."""
        groups: dict[str, app_commands.Group] = {}
        for path, description in _GROUPS.items():
            parent, _, name = path.rpartition(" ")
            groups[path] = app_commands.Group(
                name=name, description=description, parent=groups.get(parent), guild_only=path == "forever"
            )
            if not parent:
                tree.add_command(groups[path])
        for command in self._commands:
            group, _, name = command.path.rpartition(" ")
            slash: app_commands.Command[Any, ..., None] = groups[group].command(name=name)(self._callback(command))
            for option, completer in command.completers.items():
                slash.autocomplete(option)(self._autocomplete(completer))
        tree.error(self._unreadable_command)

    async def press(self, interaction: Interaction) -> None:
        """A button, menu or form. Its id says everything, so it works the same after a restart."""
        custom_id = str(dict(interaction.data or {})["custom_id"])

        async def handle(press: Press) -> None:
            if not self._throttle.allows(interaction.user.id):
                raise Refusal(f"Too fast: the limit is {PRESSES_A_SECOND} presses a second. That one did not count.")
            try:
                action = parse(custom_id)
            except ValueError:
                raise Refusal("That button no longer works. /forever status shows the current ones.") from None
            await self._buttons[type(action)](press, *vars(action).values())

        await self._serve(interaction, custom_id.partition(":")[0], handle)

    async def _serve(self, interaction: Interaction, what: str, handle: Callable[[Press], Awaitable[None]]) -> None:
        press = Press(interaction, self._services)
        self._tasks.include(asyncio.current_task())
        try:
            if self._tasks.closing:
                raise Refusal("I am restarting. Nothing is lost: try that again in a moment.")
            await handle(press)
        except Refusal as refusal:
            await press.reply.tell(reason(str(refusal)))
        except Redirect as redirect:
            await press.reply.tell(redirect.message)
        except DatabaseLost:
            await press.reply.tell(
                "Nothing was saved: my database file was deleted or replaced while I was running. "
                "Tell whoever runs this bot. Its log says how to get the games back."
            )
        except NotSaved as error:
            log.error("The database would not save: %s. Check that its disk has room and can be written.", error)
            await press.reply.tell(
                "Nothing was saved: my disk is full or cannot be written. The game is safe as it was. "
                "Tell whoever runs this bot, then try again."
            )
        except Exception as error:
            report(error, f"handling {what}")
            await press.reply.tell("Something went wrong on my side. `/forever status` shows where the game stands.")
        await press.reply.finish()

    def _callback(self, command: Command) -> Any:
        # discord.py reads the options from the wrapped signature, and skips its first parameter.
        @functools.wraps(command.handler)
        async def callback(interaction: Interaction, **options: object) -> None:
            await self._serve(interaction, command.path, lambda press: command.handler(press, **options))

        return callback

    def _autocomplete(self, completer: Completer) -> Any:
        async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            try:
                found = await completer(Context(interaction, self._services), typed[:100])
            except Exception as error:
                report(error, "completing a name")
                return []
            return [
                app_commands.Choice(name=clip(label, 100), value=value) for label, value in islice(found, MENU_OPTIONS)
            ]

        return complete

    async def _unreadable_command(self, interaction: Interaction, _: app_commands.AppCommandError) -> None:
        async def refuse(_: Press) -> None:
            raise Refusal("I could not read that command. Type it afresh; restarting Discord updates its list.")

        if interaction.type is discord.InteractionType.application_command:
            await self._serve(interaction, "an unreadable command", refuse)
