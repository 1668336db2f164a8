"""Declares the slash commands to Discord: their groups, where they work, and how long their options may be."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat.routing.routes import Command, Completer
from bot.rules.own_cards import LONGEST_TEXT
from bot.rules.refusal import Refusal

Interaction = discord.Interaction[Any]
Run = Callable[[Interaction, Command, Mapping[str, object]], Awaitable[None]]
Suggestions = list[app_commands.Choice[str]]
Complete = Callable[[Interaction, Completer, str], Awaitable[Suggestions]]

_GROUPS = {
    "forever": "Set up and run a game of Forever Talisman",
    "forever seat": "Change who sits where",
    "forever cards": "This server's own characters and endings",
    "talisman": "Rules, dice and character sheets",
}
_ALSO_IN_DMS = "talisman"

# A text option is limited to this many characters, because searching for a very long text would stall the bot.
LONGEST_OPTION = 100
_LONGER_OPTIONS = {"abilities": LONGEST_TEXT, "summary": LONGEST_TEXT, "topic": 200, "values": 200}


def register(tree: app_commands.CommandTree[Any], commands: Iterable[Command], run: Run, complete: Complete) -> None:
    groups: dict[str, app_commands.Group] = {}
    for path, description in _GROUPS.items():
        parent, _, name = path.rpartition(" ")
        groups[path] = app_commands.Group(name=name, description=description, parent=groups.get(parent))
        if not parent:
            _add_top_group(tree, groups[path])
    for command in commands:
        group, _, name = command.path.rpartition(" ")
        slash: app_commands.Command[Any, ..., None] = groups[group].command(name=name)(_callback(command, run))
        for option, completer in command.completers.items():
            slash.autocomplete(option)(_autocomplete(completer, complete))


def require_lengths(options: Mapping[str, object]) -> None:
    """Refuses an option that is too long. Discord can let one through from a phone that has cached old commands."""
    for name, value in options.items():
        if isinstance(value, str) and len(value) > _longest(name):
            raise Refusal(f"The option “{name}” takes up to {_longest(name)} characters. You typed {len(value)}.")


def _longest(option: str) -> int:
    return _LONGER_OPTIONS.get(option, LONGEST_OPTION)


def _add_top_group(tree: app_commands.CommandTree[Any], group: app_commands.Group) -> None:
    # Allow only server installs. A user install would show the commands in servers where the bot cannot post.
    group.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    in_dms = group.name == _ALSO_IN_DMS
    group.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=in_dms, private_channel=False)
    tree.add_command(group)


def _callback(command: Command, run: Run) -> Any:
    @functools.wraps(command.handler)
    async def callback(interaction: Interaction, **options: object) -> None:
        await run(interaction, command, options)

    # Give the callback the handler's signature, because discord.py reads the command's options from it.
    signature = inspect.signature(command.handler)
    limited = signature.replace(parameters=[*map(_with_length, signature.parameters.values())])
    callback.__signature__ = limited  # type: ignore[attr-defined]
    return callback


def _with_length(option: inspect.Parameter) -> inspect.Parameter:
    if option.annotation not in (str, str | None):
        return option
    return option.replace(annotation=app_commands.Range[str, None, _longest(option.name)])


def _autocomplete(completer: Completer, complete: Complete) -> Any:
    async def callback(interaction: Interaction, typed: str) -> Suggestions:
        return await complete(interaction, completer, typed[:LONGEST_OPTION])

    return callback
