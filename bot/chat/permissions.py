"""The permissions that the bot needs, and how to name the missing ones."""

from typing import Any

import discord

from bot.render.text import listed

_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
NEEDED = discord.Permissions(**dict.fromkeys(_NEEDED, True))


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED)


def lacking(client: discord.Client, channel_id: int, interaction: discord.Interaction[Any] | None) -> str | None:
    """What to tell people if a permission is missing. Discord itself would silently drop the embeds."""
    channel: object
    if interaction and interaction.channel_id == channel_id:
        channel, granted = interaction.channel, interaction.app_permissions
    else:
        channel = client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
            return None  # Not cached, so only trying will tell.
        granted = channel.permissions_for(channel.guild.me)
    unused = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    missing = [name for flag, name in _NEEDED.items() if flag != unused and not getattr(granted, flag)]
    if not missing or granted.administrator:
        return None
    return (
        f"I am missing {listed(missing)} in the game's channel. A moderator can allow that in its Permissions settings."
    )
