"""Sends, finds and edits lasting messages. Each has a mark in its footer, which keeps it from appearing twice."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from hashlib import blake2b

import discord

from bot.chat import internals
from bot.chat.calls import (
    THREAD_ARCHIVED,
    TOO_MANY_OLD_EDITS,
    UNKNOWN_MESSAGE,
    UPLOAD_REFUSALS,
    arguments,
    edit_arguments,
    with_retries,
)
from bot.chat.edit_limits import EditMustWait
from bot.chat.photos import PICTURE, keeping_files, with_photos, without_photos
from bot.chat.publishing import picture_worker
from bot.render.message import Message
from bot.render.picture.scene import alt_text
from bot.store.rows.posted import Sent

_UNSTATED_WAIT = 60  # An edit waits this many seconds if Discord does not say when its limit ends.
_NO_PICTURE = "-# The picture is left out: Discord is refusing uploads in this server."


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()


class Post:
    """`after` is always an id that Discord gave to something earlier. The host's clock may be hours out."""

    def __init__(self, client: discord.Client, channel: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel)

    async def send(self, message: Message, after: int, *, search_after: int = 0) -> Sent:
        """The mark and `after` make the nonce, so a message that replaces another needs a later `after`.

        `search_after` is a later id still, if one is known. It shortens the search that follows a lost reply.
        A message from before it is one that the nonce brought back, and what that shows is not known.
        """
        nonce = digest(self._channel.id, message.mark, after)
        whole = await self._with_files(message)
        tried = False

        async def attempt() -> int:
            nonlocal tried
            if tried and (found := await self._search(message.mark, max(after, search_after))):
                return found.message
            tried = True
            return await _uploading(whole, lambda given: self._channel.send(**arguments(given), nonce=nonce))

        message_id = await with_retries(attempt)
        return Sent(self._channel.id, message_id, digest(message) if message_id > search_after else "")

    async def find(self, mark: str, after: int) -> Sent | None:
        """Looks for a message that may have been sent. Its nonce expires in minutes, but its footer stays."""
        return await with_retries(lambda: self._search(mark, after))

    async def marks(self, after: int) -> list[tuple[str, discord.Message]]:
        """Lists the bot's messages that have a mark, oldest first."""

        async def read() -> list[tuple[str, discord.Message]]:
            return [marked async for marked in self._marked(after)]

        return await with_retries(read)

    async def edit(self, message_id: int, message: Message) -> None:
        """Raises `EditMustWait` rather than wait."""
        posted = self._channel.get_partial_message(message_id)
        whole = await self._with_files(message)
        await self._change(lambda: _uploading(whole, lambda given: posted.edit(**edit_arguments(given))))

    async def retire(self, message: discord.Message) -> None:
        """Takes its buttons away, and the message with them if it cannot be edited just now."""
        if message.components:
            files, nobody = keeping_files(message), discord.AllowedMentions.none()
            try:
                await self._change(lambda: message.edit(view=None, allowed_mentions=nobody, **files))
            except EditMustWait:
                await self.delete(message.id)

    async def delete(self, message_id: int) -> None:
        try:
            await self._reopening_thread(self._channel.get_partial_message(message_id).delete)
        except discord.HTTPException as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def _with_files(self, message: Message) -> Message:
        if message.picture and (png := await picture_worker.render(message.picture)):
            message = replace(message, file=(PICTURE, png, alt_text(message.picture)))
        return await with_photos(self._client, message)

    async def _change(self, edit: Callable[[], Awaitable[object]]) -> None:
        try:
            await self._reopening_thread(edit)
        except discord.HTTPException as error:
            if error.code == TOO_MANY_OLD_EDITS:
                raise EditMustWait(_UNSTATED_WAIT) from error
            raise

    async def _reopening_thread(self, call: Callable[[], Awaitable[object]]) -> None:
        try:
            await with_retries(call)
        except discord.HTTPException as error:
            if error.code != THREAD_ARCHIVED:
                raise
            await with_retries(lambda: internals.unarchive(self._client, self._channel.id))
            await with_retries(call)

    async def _search(self, mark: str, after: int) -> Sent | None:
        async for found, message in self._marked(after):
            if found == mark:
                return Sent(self._channel.id, message.id, "")
        return None

    async def _marked(self, after: int) -> AsyncIterator[tuple[str, discord.Message]]:
        """Reads to the end of the channel if need be, since any amount of chat may lie on either side."""
        async for message in self._channel.history(after=discord.Object(after), limit=None):
            for embed in message.embeds:
                if message.author == self._client.user and embed.footer.text:
                    yield embed.footer.text, message


async def _uploading(message: Message, call: Callable[[Message], Awaitable[discord.Message]]) -> int:
    """Returns the message's id. If Discord refuses its picture or photos, it goes without them."""
    try:
        return (await call(message)).id
    except discord.HTTPException as error:
        if error.code not in UPLOAD_REFUSALS or not (message.picture or message.photos):
            raise
    if message.picture:
        message = replace(message, content=f"{message.content}\n{_NO_PICTURE}".strip(), file=None)
    return (await call(without_photos(message) if message.photos else message)).id
