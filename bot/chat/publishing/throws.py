"""Gives each throw exactly one message, and keeps that in step with it, in a game or outside one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import discord

from bot.chat.calls import is_transient
from bot.chat.publishing.post import Post, digest
from bot.chat.routing.reply import Reply
from bot.render.message import Message
from bot.store.posted import Sent


@dataclass
class ThrowDelivery:
    """A throw's id is that of the interaction that made it, so its message can only come after that id."""

    client: discord.Client
    channel: int
    wanted: Mapping[int, Message]
    posted: dict[int, Sent]
    reply: Reply | None

    async def run(self) -> None:
        for gone in self.posted.keys() - self.wanted.keys():
            del self.posted[gone]
        # First the one that a press is waiting for.
        for throw_id in sorted(self.wanted, key=lambda throw_id: not (self._made(throw_id) or self._pressed(throw_id))):
            message = self.wanted[throw_id]
            if self.reply and self.reply.message_id and self._pressed(throw_id) and not self._is_known(throw_id):
                self.posted[throw_id] = Sent(self.channel, self.reply.message_id, "")
            if throw_id not in self.posted:
                self.posted[throw_id] = await self._send(throw_id, message)
            if self._is_known(throw_id) and self.posted[throw_id].digest != digest(message):
                await self._edit(self.posted[throw_id], message)
                self.posted[throw_id] = replace(self.posted[throw_id], digest=digest(message))

    def _is_known(self, throw_id: int) -> bool:
        """Storage revision 0001 kept no message ids, so those are 0 until the message is pressed."""
        return throw_id in self.posted and self.posted[throw_id].message != 0

    def _made(self, throw_id: int) -> bool:
        return self.reply is not None and self.reply.interaction.id == throw_id

    def _pressed(self, throw_id: int) -> bool:
        if self.reply is None or self.reply.on_private_message:
            return False
        return str(throw_id) in str(dict(self.reply.interaction.data or {}).get("custom_id", "")).split(":")

    async def _send(self, throw_id: int, message: Message) -> Sent:
        post, may_be_there = Post(self.client, self.channel), not self._made(throw_id)
        if self.reply and self._made(throw_id) and self.reply.message_id is None and not self.reply.acknowledged:
            if shown := await self.reply.show(message):
                return Sent(self.channel, shown, digest(message))
            may_be_there = True
        return (may_be_there and await post.find(message.mark, throw_id)) or await post.send(message, throw_id)

    async def _edit(self, sent: Sent, message: Message) -> None:
        if self.reply and self.reply.message_id == sent.message and await self.reply.rewrite(message):
            return
        try:
            await Post(self.client, sent.channel).edit(sent.message, message)
        except discord.HTTPException as error:
            if is_transient(error):  # Otherwise it is deleted or out of reach, and stays as it is.
                raise
