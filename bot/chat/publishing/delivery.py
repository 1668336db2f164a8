"""One run of the publisher: makes up the difference between a game and what Discord shows of it."""

import asyncio
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

import discord

from bot.chat.calls import TOO_MANY_OLD_EDITS, UNKNOWN_MESSAGE, is_transient, with_retries
from bot.chat.permissions import lacking
from bot.chat.publishing.post import Post, digest
from bot.chat.routing.reply import Reply
from bot.layout import Pages
from bot.render.channel import pages
from bot.render.message import Message
from bot.render.setup.hand import DM, HANDED_ON, dms
from bot.rules.game.state import Game
from bot.rules.game.views import PublicView, hand_view, public_view
from bot.store.posted import Posted, Sent

_CLOCK_SKEW = 3600


class NoPermission(Exception):
    pass


@dataclass
class Delivery:
    """`posted` is updated as each call succeeds, so a run that breaks off loses nothing."""

    client: discord.Client
    game: Game
    pages: Pages
    posted: Posted
    # Set when an earlier run may have done more than `posted` says, from this time on.
    doubt_since: float | None
    # A press whose response is a free edit of its own message.
    reply: Reply | None

    @cached_property
    def _view(self) -> PublicView:
        return public_view(self.game)

    async def run(self) -> None:
        if self.doubt_since:
            self._forget_what_is_shown()
        pressed = self.reply.message_id if self.reply else None
        if answering := [key for key, sent in self.posted.dms.items() if sent.message == pressed]:
            await self._dm(answering[0])
        closed = self._closed_dms()
        await self._channel()
        await self._all_dms()
        if self._closed_dms() != closed:
            await self._channel()

    def _forget_what_is_shown(self) -> None:
        posted = self.posted
        posted.current = posted.current and replace(posted.current, digest="")
        posted.dms = {key: replace(sent, digest="") for key, sent in posted.dms.items()}

    def _closed_dms(self) -> set[int]:
        return {user for user, dm_channel in self.posted.dm_channels.items() if dm_channel is None}

    async def _channel(self) -> None:
        posted = self.posted
        while posted.page < self.pages.layout.page:
            parts = pages.sealed(self._view, self.pages, posted.page)
            if not parts:
                await self._take_down(pages.mark(self._view, posted.page))
            for part in parts[posted.part :]:
                await self._show(part)
                posted.part, posted.current = posted.part + 1, None
            posted.page, posted.part, posted.current = posted.page + 1, 0, None
        await self._show(pages.live(self._view, self.pages, self._closed_dms()))

    async def _show(self, message: Message) -> None:
        """Makes the message that stands at the log's current place say this, sending it if need be."""
        posted = self.posted
        if posted.current:
            posted.current = await self._edit_in_channel(posted.current, message)
        if not posted.current and (found := await self._find(message.mark)):
            posted.current = await self._edit_in_channel(found, message)
        if not posted.current:
            self._require_permissions()
            posted.current = await Post(self.client, self.game.channel).send(message, max(posted.opened, posted.newest))
            if self.doubt_since:  # The nonce may have brought back an earlier wording.
                posted.current = await self._edit_in_channel(replace(posted.current, digest=""), message)
        posted.newest = max(posted.newest, posted.current.message if posted.current else 0)

    async def _take_down(self, mark: str) -> None:
        if sent := self.posted.current or await self._find(mark):
            try:
                await Post(self.client, sent.channel).delete(sent.message)
            except discord.HTTPException as error:
                if is_transient(error) or sent.channel == self.game.channel:
                    raise

    async def _find(self, mark: str) -> Sent | None:
        if not self.doubt_since:
            return None
        self._require_permissions()
        return await Post(self.client, self.game.channel).find(mark, self._after(self.posted.newest))

    async def _edit_in_channel(self, sent: Sent, message: Message) -> Sent | None:
        """None when that message is beyond editing, so that it must be sent again."""
        try:
            return await self._edit(sent, message)
        except discord.HTTPException as error:
            left_behind = sent.channel != self.game.channel and not is_transient(error)
            if error.code == TOO_MANY_OLD_EDITS:
                await Post(self.client, sent.channel).delete(sent.message)
            elif error.code != UNKNOWN_MESSAGE and not left_behind:
                raise
        self.posted.newest = max(self.posted.newest, sent.message)
        return None

    async def _edit(self, sent: Sent, message: Message) -> Sent:
        shown = replace(sent, digest=digest(message))
        if shown == sent:
            return sent
        if self.reply and self.reply.message_id == sent.message and await self.reply.rewrite(message):
            return shown
        if sent.channel == self.game.channel:
            self._require_permissions()
        await Post(self.client, sent.channel).edit(sent.message, message)
        return shown

    def _require_permissions(self) -> None:
        if reason := lacking(self.client, self.game.channel, self.reply.interaction if self.reply else None):
            raise NoPermission(reason)

    def _after(self, newest: int = 0) -> int:
        """An id from before anything that this run might be looking for."""
        since = datetime.fromtimestamp(self.doubt_since - _CLOCK_SKEW, UTC) if self.doubt_since else None
        return max(self.posted.opened, newest, discord.utils.time_snowflake(since) if since else 0)

    @cached_property
    def _dms(self) -> dict[str, DM]:
        wanted: dict[str, DM] = {}
        if table := self._view.table:
            for seat in table.turn_order:
                wanted |= dms(self._view, table, hand_view(self.game, seat))
        return wanted

    async def _all_dms(self) -> None:
        by_user: dict[str, list[str]] = {}
        for key in dict.fromkeys((*self._dms, *self.posted.dms)):
            by_user.setdefault(key.partition(":")[0], []).append(key)

        async def write_to(keys: list[str]) -> None:
            for key in keys:
                await self._dm(key)

        # Each runs to its end, so that one player's trouble holds up nobody else's hand.
        for outcome in await asyncio.gather(*map(write_to, by_user.values()), return_exceptions=True):
            if outcome:
                raise outcome

    async def _dm(self, key: str) -> None:
        posted, dm = self.posted, self._dms.get(key)
        try:
            if key not in posted.dms and dm and (sent := await self._first_dm(dm)):
                posted.dms[key] = sent
            if key in posted.dms:
                posted.dms[key] = await self._edit(posted.dms[key], dm.message if dm else HANDED_ON)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            # Remembered, not retried: too many refusals would get the bot's address banned.
            if dm and not posted.dms.pop(key, None):
                posted.dm_channels[dm.user] = None
        if not dm:
            posted.dms.pop(key, None)

    async def _first_dm(self, dm: DM) -> Sent | None:
        dm_channels = self.posted.dm_channels
        if dm.due and dm.user not in dm_channels:
            opened = await with_retries(lambda: self.client.http.start_private_message(dm.user))
            dm_channels[dm.user] = int(opened["id"])
        if not (dm_channel := dm_channels.get(dm.user)):
            return None
        post = Post(self.client, dm_channel)
        found = await post.find(dm.message.mark, self._after()) if self.doubt_since else None
        return found or (await post.send(dm.message, self.posted.opened) if dm.due else None)
