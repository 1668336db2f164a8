"""Reads the bot's messages in the simulated Discord."""

import discord
import simcord

from bot.demo.autoplayer import Component


def rows_of(message: discord.Message) -> list[Component]:
    return [dict(row.to_dict()) for row in message.components]


def live_message(channel: simcord.ChannelHandle) -> discord.Message:
    """Returns the newest message that shows the game's status. Dice rolls and chat may come after it."""
    for message in reversed(channel.history()):
        if message.embeds and " · page " in (message.embeds[-1].footer.text or ""):
            return message
    raise simcord.SetupError("The channel has no board.")


def public_messages(channel: simcord.ChannelHandle) -> list[object]:
    live = (message for message in channel.history() if message.components and not message.flags.ephemeral)
    return [(message.id, [embed.to_dict() for embed in message.embeds], rows_of(message)) for message in live]
