"""Tests that the bot can send, edit, find and delete messages in a channel, and that it can upload files and DM."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.chat import codes, internals
from bot.chat.calls import FAILURES, code_of, is_transient, with_retries
from bot.chat.edit_limits import EditMustWait
from bot.chat.permissions import explain
from bot.chat.publishing.post import Post
from bot.render.check import Finding, sample
from bot.render.message import Message

_SECONDS_A_PROBE = 20
_NO_UPLOADS = "Discord is refusing uploads in this server. Games still work, but pictures and /forever log do not."
_NO_DMS = (
    "I cannot DM you. Allow direct messages in this server's Privacy Settings. "
    "A player who blocks DMs can still see their characters by pressing My characters in a game."
)
_UNREACHABLE = "Discord did not answer. Check the connection of the computer that runs me, and try again."
_TO_REPORT = "This test failed, so I may post a message twice if my connection drops. Tell whoever runs this bot."


class _Unexpected(Exception):
    """Discord accepted a request, but the result was not what its documentation promises."""


class Probes:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction, self._channel = interaction, interaction.channel_id or 0
        self._post = Post(interaction.client, self._channel)
        self._first = sample(f"Check {interaction.id}")
        self._first_id = 0
        self._made: dict[int, Post] = {}
        self._unsure: list[tuple[Post, str]] = []  # Discord did not confirm these test messages, but they may exist.

    async def run(self) -> list[Finding]:
        findings = [await self._try("Send", self._send)]
        after_sending = {"Repeat a nonce": self._repeat, "Edit": self._edit, "Find": self._find, "Upload": self._upload}
        for name, probe in after_sending.items():
            findings.append(await self._try(name, probe) if self._first_id else Finding(name, "not tried"))
        findings.append(await self._try("DM", self._dm))
        anything_sent = self._made or self._unsure
        findings.append(await self._try("Delete", self._delete) if anything_sent else Finding("Delete", "not tried"))
        return findings

    async def _try(self, name: str, probe: Callable[[], Awaitable[None]]) -> Finding:
        clock = asyncio.get_running_loop().time
        began = clock()
        try:
            async with asyncio.timeout(_SECONDS_A_PROBE):
                await probe()
        except _Unexpected as unexpected:
            return Finding(name, "FAILED", str(unexpected), _TO_REPORT)
        except FAILURES as error:
            return Finding(name, "FAILED", _cause(error), self._fix(name, error))
        return Finding(name, "ok", milliseconds(clock() - began))

    def _fix(self, name: str, error: BaseException) -> str:
        if name == "Delete":
            return "I could not delete a test message. Please delete it yourself."
        if code_of(error) == codes.OPENING_DMS_TOO_FAST:
            return "Discord is limiting how many DMs I can open. Try again in a few minutes."
        if is_transient(error):
            return _UNREACHABLE
        if code_of(error) in codes.UPLOAD_REFUSALS:
            return _NO_UPLOADS
        if name == "DM" and code_of(error) != codes.BAD_BODY:
            return _NO_DMS
        return explain(error, self._interaction.client, self._channel, self._interaction)

    async def _send(self) -> None:
        self._first_id = await self._make(self._post, self._first)

    async def _repeat(self) -> None:
        if await self._make(self._post, self._first) != self._first_id:
            raise _Unexpected("it was posted twice")

    async def _edit(self) -> None:
        while True:  # Wait and retry, because a game in this channel may have used up the rate limit for edits.
            try:
                return await self._post.edit(self._first_id, sample(self._first.mark, "An edited test message."))
            except EditMustWait as wait:
                await asyncio.sleep(wait.seconds)

    async def _find(self) -> None:
        if await self._post.find(self._first.mark, self._interaction.id) is None:
            raise _Unexpected("it is not in the history")

    async def _upload(self) -> None:
        message = sample(f"{self._first.mark} · upload", "A test upload.")
        await self._make(self._post, replace(message, file=("check.txt", b"A test upload.")))

    async def _dm(self) -> None:
        channel = await with_retries(lambda: internals.open_dm(self._interaction.client, self._interaction.user.id))
        await self._make(Post(self._interaction.client, channel), self._first)

    async def _delete(self) -> None:
        for post, mark in self._unsure:
            # Ignore a channel that the bot cannot read, because no test message can have reached it.
            with suppress(discord.Forbidden, discord.NotFound):
                if found := await post.find(mark, self._interaction.id):
                    self._made[found.message] = post
        deletions = (post.delete(message) for message, post in self._made.items())
        for outcome in await asyncio.gather(*deletions, return_exceptions=True):
            if outcome:
                raise outcome

    async def _make(self, post: Post, message: Message) -> int:
        try:
            sent = await post.send(message, self._interaction.id)
        except BaseException as error:
            if is_transient(error) or isinstance(error, asyncio.CancelledError):
                self._unsure.append((post, message.mark))
            raise
        self._made[sent.message] = post
        return sent.message


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms"


def _cause(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
