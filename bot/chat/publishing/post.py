"""Sends, finds and edits a game's messages. Duplicates are detected by each message's unique footer (its mark)."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from hashlib import blake2b

import discord

from bot.chat import codes, internals
from bot.chat.calls import arguments, edit_arguments, with_retries
from bot.chat.edit_limits import EditMustWait
from bot.chat.photos import keeping_files, with_photos, with_picture, without_photos
from bot.render.message import Message
from bot.store.rows.posted import Sent

_UNSTATED_WAIT = 60  # An edit waits this many seconds if Discord does not say when the rate limit ends.
_NO_PICTURE = "-# The picture is left out: Discord is refusing uploads in this server."


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()


class Post:
    """Sends and finds messages in one channel. A search starts at a message id, since our clock may be wrong."""

    def __init__(self, client: discord.Client, channel: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel)

    async def send(self, message: Message, after: int, *, search_after: int = 0) -> Sent:
        """Sends the message. Before a retry, searches the channel in case the failed attempt did post it.

        The search starts from the Discord id `after` or `search_after`, whichever is newer.
        If a nonce is repeated, Discord returns the earlier message, whose text may be out of date. So a result older
        than `search_after` gets an empty `digest` (content hash), which tells the caller to edit the message.
        """
        nonce = digest(self._channel.id, message.mark, after)
        whole = await with_photos(self._client, await with_picture(message))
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
        return await with_retries(lambda: self._search(mark, after))

    async def marked_messages(self, after: int) -> list[tuple[str, discord.Message]]:
        async def read() -> list[tuple[str, discord.Message]]:
            return [marked async for marked in self._marked(after)]

        return await with_retries(read)

    async def edit(self, message_id: int, message: Message) -> None:
        """Raises `EditMustWait` if a rate limit blocks the edit."""
        posted = self._channel.get_partial_message(message_id)
        whole = await with_photos(self._client, await with_picture(message))
        await self._change(lambda: _uploading(whole, lambda given: posted.edit(**edit_arguments(given))))

    async def retire(self, message: discord.Message) -> None:
        if message.components:
            files, nobody = keeping_files(message), discord.AllowedMentions.none()
            try:
                await self._change(lambda: message.edit(view=None, allowed_mentions=nobody, **files))
            except EditMustWait:
                await self.delete(message.id)

    async def delete(self, message_id: int) -> None:
        try:
            await self._change(self._channel.get_partial_message(message_id).delete)
        except discord.HTTPException as error:
            if error.code != codes.UNKNOWN_MESSAGE:
                raise

    async def _change(self, call: Callable[[], Awaitable[object]], *, may_unarchive: bool = True) -> None:
        try:
            await with_retries(call)
        except discord.HTTPException as error:
            if error.code == codes.TOO_MANY_OLD_EDITS:
                raise EditMustWait(_UNSTATED_WAIT) from error
            if error.code != codes.THREAD_ARCHIVED or not may_unarchive:
                raise
            await with_retries(lambda: internals.unarchive(self._client, self._channel.id))
            await self._change(call, may_unarchive=False)

    async def _search(self, mark: str, after: int) -> Sent | None:
        async for found, message in self._marked(after):
            if found == mark:
                return Sent(self._channel.id, message.id, "")
        return None

    async def _marked(self, after: int) -> AsyncIterator[tuple[str, discord.Message]]:
        async for message in self._channel.history(after=discord.Object(after), limit=None):
            for embed in message.embeds:
                if message.author == self._client.user and embed.footer.text:
                    yield embed.footer.text, message


async def _uploading(message: Message, call: Callable[[Message], Awaitable[discord.Message]]) -> int:
    """Returns the message's id. If Discord refuses the upload, the message is sent again without its images."""
    try:
        return (await call(message)).id
    except discord.HTTPException as error:
        if error.code not in codes.UPLOAD_REFUSALS or not (message.picture or message.photos):
            raise
    if message.picture:
        message = replace(message, content=f"{message.content}\n{_NO_PICTURE}".strip(), file=None)
    return (await call(without_photos(message) if message.photos else message)).id
