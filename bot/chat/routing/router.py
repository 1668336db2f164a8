"""Passes every interaction to its handler, and makes sure that the user gets an answer even after an error.

discord.py's own views are not used, because they leave some presses unanswered and forget forms on a restart.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import islice
from typing import Any

import discord
from discord import app_commands

from bot.chat.routing import commands
from bot.chat.routing.commands import Interaction, Suggestions
from bot.chat.routing.double_tap import DoubleTapGuard
from bot.chat.routing.press import Context, Press, Redirect, Services
from bot.chat.routing.routes import Command, Completer, Routes, button_handlers
from bot.chat.routing.throttle import A_SECOND, COMMANDS_AT_ONCE, PRESSES_AT_ONCE, Throttle
from bot.chat.tasks import BackgroundTasks, report
from bot.render.actions.action import parse
from bot.render.message import MENU_OPTIONS
from bot.render.text import clip, reason
from bot.rules.refusal import GameOver, Late, Refusal
from bot.store.sqlite.database import DatabaseLost, NotSaved

log = logging.getLogger(__name__)


class Router:
    def __init__(self, services: Services, tasks: BackgroundTasks, routes: Sequence[Routes], double_tap: float) -> None:
        self._services, self._tasks = services, tasks
        self._press_limit = Throttle(PRESSES_AT_ONCE)
        self._command_limit = Throttle(COMMANDS_AT_ONCE)
        self._typing_limit = Throttle(COMMANDS_AT_ONCE)
        self._double_tap = DoubleTapGuard(double_tap)
        self._commands = [command for module in routes for command in module.commands]
        self._buttons = button_handlers(routes)

    def register_commands(self, tree: app_commands.CommandTree[Any]) -> None:
        commands.register(tree, self._commands, self._command, self._complete)
        tree.error(self._unreadable_command)

    async def press(self, interaction: Interaction) -> None:
        """The custom id of a button, menu or form encodes the whole action, so it still works after a restart."""
        custom_id = str(dict(interaction.data or {})["custom_id"])

        async def handle(press: Press) -> None:
            if not self._press_limit.allows(interaction.user.id):
                raise Refusal(f"Too fast: the limit is {A_SECOND} presses a second. That one did not count.")
            try:
                action = parse(custom_id)
            except ValueError:
                raise Late from None
            if self._double_tap.takes(interaction, action):
                await self._buttons[type(action)](press, *vars(action).values())

        await self._serve(interaction, custom_id.partition(":")[0], handle)

    async def _command(self, interaction: Interaction, command: Command, options: Mapping[str, object]) -> None:
        async def handle(press: Press) -> None:
            if not self._command_limit.allows(interaction.user.id):
                raise Refusal(f"Too fast: the limit is {A_SECOND} commands a second. That one did not count.")
            commands.require_lengths(options)
            await command.handler(press, **options)

        await self._serve(interaction, command.path, handle)

    async def _complete(self, interaction: Interaction, completer: Completer, typed: str) -> Suggestions:
        if interaction.channel_id is None or not self._typing_limit.allows(interaction.user.id):
            return []
        try:
            # Check the length of every option, because autocomplete may also read the command's other options.
            commands.require_lengths(dict(iter(interaction.namespace)))
            found = islice(await completer(Context(interaction, self._services), typed), MENU_OPTIONS)
            return [app_commands.Choice(name=clip(label, 100), value=value) for label, value in found]
        except Refusal:
            return []
        except Exception as error:
            report(error, "completing a name")
            return []

    async def _serve(self, interaction: Interaction, what: str, handle: Callable[[Press], Awaitable[None]]) -> None:
        press = Press(interaction, self._services)
        self._tasks.include(asyncio.current_task())
        try:
            if self._tasks.closing:
                raise Refusal("I am restarting. Nothing is lost: try that again in a moment.")
            if interaction.channel_id is None:  # Discord left the channel out, or discord.py does not know its type.
                raise Refusal("I cannot tell what kind of channel this is. Use a text channel or a thread.")
            try:
                await handle(press)
            except GameOver as over:  # This `try` is nested, because `explain_game_over` can itself fail.
                await press.reply.tell(await press.explain_game_over(over))
            except Late:
                await press.answer_late()
        except Refusal as refusal:
            await press.reply.tell(reason(str(refusal)))
        except Redirect as redirect:
            await press.reply.tell(redirect.message)
        except DatabaseLost:
            await press.reply.tell(
                "Nothing was saved: my database file was deleted or replaced while I was running. "
                "Tell whoever runs this bot. My log says how to get the games back."
            )
        except NotSaved as error:
            log.error("The database would not save: %s. Check that its disk has room and can be written.", error)
            await press.reply.tell(
                "Nothing was saved: my disk is full or cannot be written. The game is unchanged. "
                "Tell whoever runs this bot, then try again."
            )
        except Exception as error:
            report(error, f"handling {what}")
            await press.reply.tell("Something went wrong on my side. `/forever status` shows where the game stands.")
        await press.reply.finish()

    async def _unreadable_command(self, interaction: Interaction, _: app_commands.AppCommandError) -> None:
        async def refuse(_: Press) -> None:
            raise Refusal("I could not read that command. Restart Discord to update its commands, then try again.")

        if interaction.type is discord.InteractionType.application_command:
            await self._serve(interaction, "an unreadable command", refuse)
