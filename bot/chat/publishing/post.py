"""Sending and editing one lasting message, so that it appears exactly once."""

import io
from collections.abc import Awaitable, Callable
from hashlib import blake2b

import discord

from bot.chat.calls import THREAD_ARCHIVED, UNKNOWN_MESSAGE, arguments, with_retries
from bot.chat.publishing import picture_worker
from bot.render.message import Message
from bot.render.picture.scene import alt_text
from bot.store.posted import Sent

_SEARCHED = 1000  # Messages, oldest first from the moment that the send was owed.


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()


class Post:
    def __init__(self, client: discord.Client, channel: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel)

    async def send(self, message: Message, after: int) -> Sent:
        """`after` is the id of a message or interaction from before this one."""
        picture = await picture_worker.render(message.picture) if message.picture else None
        tried = False

        async def attempt() -> Sent:
            nonlocal tried
            if tried and (found := await self._search(message.mark, after)):
                return Sent(found.channel, found.message, digest(message))
            tried = True
            given = arguments(message)
            if picture and message.picture:
                given["file"] = discord.File(io.BytesIO(picture), "table.png", description=alt_text(message.picture))
            sent = await self._channel.send(**given, nonce=digest(self._channel.id, message.mark, after))
            return Sent(self._channel.id, sent.id, digest(message))

        return await with_retries(attempt)

    async def find(self, mark: str, after: int) -> Sent | None:
        """A message whose sending may have worked. Its nonce expires in minutes, but its footer stays."""
        return await with_retries(lambda: self._search(mark, after))

    async def edit(self, message_id: int, message: Message) -> None:
        await self._amend(lambda: self._channel.get_partial_message(message_id).edit(**arguments(message)))

    async def delete(self, message_id: int) -> None:
        try:
            await self._amend(self._channel.get_partial_message(message_id).delete)
        except discord.HTTPException as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def _amend(self, call: Callable[[], Awaitable[object]]) -> None:
        try:
            await with_retries(call)
        except discord.HTTPException as error:
            if error.code != THREAD_ARCHIVED:
                raise
            await with_retries(lambda: self._client.http.edit_channel(self._channel.id, archived=False))
            await with_retries(call)

    async def _search(self, mark: str, after: int) -> Sent | None:
        async for message in self._channel.history(after=discord.Object(after), limit=_SEARCHED):
            # A private copy or an interaction's answer may carry the same footer.
            ours = message.author == self._client.user and not message.interaction_metadata
            if ours and any(embed.footer.text == mark for embed in message.embeds):
                return Sent(self._channel.id, message.id, "")
        return None
