"""Lists the permissions that the bot needs, and explains to players what keeps it from posting."""

from typing import Any

import discord

from bot.chat import codes
from bot.chat.calls import code_of, is_transient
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

_ALLOW = "A moderator can change my permissions in the channel's settings, under Permissions."
_NO_CONNECT = f"I need the Connect permission to use the chat of the game's voice channel. {_ALLOW}"
_LOCKED = "The game's thread is locked. Unlock it, or go to another channel and type /forever status to move it."
MALFORMED = "Discord rejected my message because I have a bug. Please tell whoever runs this bot."
_CAUSES = {
    codes.UNKNOWN_CHANNEL: "The game's channel is gone. Use /forever status in another channel to move the game there.",
    codes.NO_ACCESS: "I cannot see the game's channel. Give me View Channel, or @mention me if it is a private thread.",
    codes.THREAD_LOCKED: _LOCKED,
    codes.THREAD_ARCHIVED: _LOCKED,  # The bot reopens archived threads, so one that stays archived must be locked.
    codes.BAD_BODY: MALFORMED,
    codes.AUTOMOD: "AutoMod blocked my message. A moderator can exempt the game's channel in AutoMod's settings.",
    codes.OPENING_DMS_TOO_FAST: "Discord is delaying my DMs. To see your characters now, press My characters.",
}


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED)


def is_absent(interaction: discord.Interaction[Any]) -> bool:
    """Returns True if the server has the bot's commands but not the bot. Discord's Add App button can cause this."""
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def lacking(client: discord.Client, channel_id: int, interaction: discord.Interaction[Any] | None) -> str | None:
    """Names the bot's missing permissions, if any. Without Embed Links, Discord would silently drop our embeds."""
    channel = _channel(client, channel_id, interaction)
    if interaction and interaction.channel_id == channel_id:
        if is_absent(interaction):
            return "I am not a member of this server. Use /forever start to get a link that adds me."
        granted = interaction.app_permissions
    elif isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        granted = channel.permissions_for(channel.guild.me)
    else:
        return None  # The channel is not cached, so we cannot check the permissions before posting.
    if granted.administrator:
        return None
    if _is_voice(channel) and granted.view_channel and not granted.connect:
        return _NO_CONNECT
    unused = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    missing = [name for flag, name in _NEEDED.items() if flag != unused and not getattr(granted, flag)]
    return f"I am missing {listed(missing)} in the game's channel. {_ALLOW}" if missing else None


def explain(
    error: BaseException, client: discord.Client, channel_id: int, interaction: discord.Interaction[Any] | None
) -> str:
    code, channel = code_of(error), _channel(client, channel_id, interaction)
    is_locked = isinstance(channel, discord.Thread) and channel.locked
    if code == codes.NO_ACCESS:
        if _is_voice(channel):
            return _NO_CONNECT
        if is_locked:
            return _LOCKED
        if isinstance(channel, discord.Thread) and channel.is_private():
            return "I am not in the game's private thread. Mention me there to add me, and I will post at once."
    if code in _CAUSES:
        return _CAUSES[code]
    if is_transient(error):
        return "I cannot send messages to Discord just now. I will keep trying."
    if not isinstance(error, discord.Forbidden):
        return f"Discord refused my message, with code {code}. Please tell whoever runs this bot."
    if is_locked:
        return _LOCKED
    return "Discord refused my message. Check that I have View Channel and Send Messages in the game's channel."


def _channel(client: discord.Client, channel_id: int, interaction: discord.Interaction[Any] | None) -> object:
    """Prefers the interaction's copy of the channel, which Discord sends even if the bot cannot see the channel."""
    if interaction and interaction.channel_id == channel_id:
        return interaction.channel
    return client.get_channel(channel_id)


def _is_voice(channel: object) -> bool:
    return isinstance(channel, discord.VoiceChannel | discord.StageChannel)
