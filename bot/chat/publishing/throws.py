"""Gives each throw exactly one message, and keeps that in step with it, in a game or outside one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import discord

from bot.chat.calls import BAD_BODY, is_transient
from bot.chat.publishing.edits import Edits
from bot.chat.publishing.post import Post, digest
from bot.chat.routing.reply import Reply
from bot.render.message import Message
from bot.store.rows.posted import Sent


@dataclass
class ThrowDelivery:
    """A throw's id is that of the interaction that made it, so its message can only come after that id."""

    channel: int
    wanted: Mapping[int, Message]
    posted: dict[int, Sent]
    edits: Edits

    @property
    def reply(self) -> Reply | None:
        return self.edits.reply

    async def run(self) -> None:
        await self.send()
        await self.edit()

    async def send(self) -> None:
        """The new throws, after the one that a press is waiting for."""
        for gone in self.posted.keys() - self.wanted.keys():
            del self.posted[gone]
        for throw_id in filter(self._pressed, self.wanted):
            if self.reply and self.reply.message_id and not self._is_known(throw_id):
                self.posted[throw_id] = Sent(self.channel, self.reply.message_id, "")
            await self._edit(throw_id)
        for throw_id in sorted(self.wanted, key=lambda throw_id: not self._made(throw_id)):
            if throw_id not in self.posted:
                self.posted[throw_id] = await self._send(throw_id, self.wanted[throw_id])

    async def edit(self) -> None:
        for throw_id in self.wanted:
            await self._edit(throw_id)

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
        post, may_be_there = Post(self.edits.client, self.channel), not self._made(throw_id)
        if self.reply and self._made(throw_id) and self.reply.message_id is None and not self.reply.acknowledged:
            if shown := await self.reply.show(message):
                return Sent(self.channel, shown, digest(message))
            may_be_there = True
        return (may_be_there and await post.find(message.mark, throw_id)) or await post.send(message, throw_id)

    async def _edit(self, throw_id: int) -> None:
        message = self.wanted[throw_id]
        if not self._is_known(throw_id) or (sent := self.posted[throw_id]).digest == digest(message):
            return
        try:
            self.posted[throw_id] = await self.edits.apply(sent, message)
        except discord.HTTPException as error:
            if is_transient(error) or error.code == BAD_BODY:
                raise
            self.posted[throw_id] = replace(sent, digest=digest(message))  # Deleted or out of reach, it stays as it is.
