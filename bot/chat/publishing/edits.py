"""The edits of one run of the publisher. One that meets a rate limit is left to a later run."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import discord

from bot.chat.edit_limits import EditMustWait
from bot.chat.publishing.post import Post, digest
from bot.chat.routing.reply import Reply
from bot.render.message import Message
from bot.store.rows.posted import Sent


@dataclass
class Edits:
    client: discord.Client
    # A press whose response is a free edit of its own message.
    reply: Reply | None
    # The seconds that each postponed edit must wait, by its message.
    postponed: dict[int, float] = field(default_factory=dict)

    async def apply(self, sent: Sent, message: Message, before_request: Callable[[], None] | None = None) -> Sent:
        """What the message shows afterwards. After a postponed edit, that counts as not known."""
        reply = self.reply if self.reply and self.reply.message_id == sent.message else None
        # A press needs an answer anyway, so it does not wait for the comparison.
        if (reply is None or reply.acknowledged) and digest(message) == sent.digest:
            return sent
        self.postponed.pop(sent.message, None)
        if not (reply and await reply.rewrite(message)):
            if before_request:
                before_request()
            try:
                await Post(self.client, sent.channel).edit(sent.message, message)
            except EditMustWait as wait:
                self.postponed[sent.message] = wait.seconds
                return replace(sent, digest="")
        return replace(sent, digest=digest(message))
