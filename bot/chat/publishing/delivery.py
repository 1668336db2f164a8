"""Sends and edits one game's messages until Discord shows the game's current state.

The game's log is posted as a series of pages. A page is usually one message, but a long page is split into parts.
Each message has a unique footer text, which is called its mark.
"""

import asyncio
from dataclasses import dataclass, field, replace
from functools import cached_property

import discord

from bot.chat import codes, internals
from bot.chat.calls import is_transient, with_retries
from bot.chat.edit_limits import EditMustWait
from bot.chat.permissions import lacking
from bot.chat.publishing.post import Post, digest
from bot.chat.routing.reply import Reply
from bot.layout import Pages
from bot.render.channel import pages
from bot.render.message import Message
from bot.render.setup.hand import DM, HANDED_ON, dms
from bot.rules.game.state import Game
from bot.rules.game.views import PublicView, hand_view, public_view
from bot.rules.play.state.events import PlayEvent
from bot.store.rows.posted import Posted, Sent

_LONGEST_WAIT = 30  # If an edit must wait more than this many seconds, we delete the message and send a new one.


class NoPermission(Exception):
    """The error's message names the permission that the bot lacks in the game's channel."""


@dataclass
class Delivery:
    """One attempt to update a game's messages. Progress is kept in `posted`, so that a later attempt can resume."""

    client: discord.Client
    game: Game
    pages: Pages
    posted: Posted
    unconfirmed: bool  # This is true if an earlier attempt may have sent or edited messages without recording them.
    may_be_restored: bool  # This is true if the database may be an old backup that lacks the newest messages.
    reply: Reply | None  # This is the reply to a button press, if any. Edits made through it avoid the rate limit.
    # Maps the id of each rate-limited message to the seconds until the bot may edit that message.
    postponed: dict[int, float] = field(default_factory=dict)

    @cached_property
    def _view(self) -> PublicView:
        return public_view(self.game)

    async def run(self) -> None:
        if self.unconfirmed:
            self._forget_what_is_shown()
        pressed = self.reply.message_id if self.reply else None
        for key, sent in list(self.posted.dms.items()):
            if sent.message == pressed:  # The user pressed a button in this DM and is waiting, so update it first.
                await self._update_dm(key)
        closed = self._closed_dms()
        await self._update_channel()
        await self._seal_postponed()
        failures = await self._update_dms() if self._dms_may_differ() else []
        if not failures and all(sent.digest for sent in self.posted.dms.values()):
            self.posted.dms_moment = self.game.moment
        if self._closed_dms() != closed:  # Update the channel again, because its message lists who blocks DMs.
            await self._update_channel()
        if failures:
            raise failures[0]

    def _forget_what_is_shown(self) -> None:
        posted = self.posted
        if posted.current:
            posted.current = replace(posted.current, digest="")
        posted.dms = {key: replace(sent, digest="") for key, sent in posted.dms.items()}

    def _closed_dms(self) -> set[int]:
        return {user for user, dm_channel in self.posted.dm_channels.items() if dm_channel is None}

    async def _update_channel(self) -> None:
        posted = self.posted
        while (page := posted.page + posted.ahead) < self.pages.layout.page:
            parts = pages.sealed(self._view, self.pages, page)
            if not parts:
                await self._delete_page(pages.mark(self._view, page))
            for part in parts[posted.part :]:
                await self._show(part)
                # If `digest` is empty, a rate limit kept `_show` from removing this old message's buttons. Retry later.
                if posted.part == 0 and posted.current and not posted.current.digest:
                    posted.unsealed[page] = posted.current
                posted.part, posted.current = posted.part + 1, None
            posted.ahead, posted.part, posted.current = posted.ahead + 1, 0, None
        await self._show(pages.live(self._view, self.pages, self._closed_dms()))

    async def _seal_postponed(self) -> None:
        """Retries the edits that remove the buttons from older log messages, after a rate limit blocked them."""
        posted = self.posted
        for page, sent in list(posted.unsealed.items()):
            shown = await self._edit_in_channel(sent, pages.sealed(self._view, self.pages, page)[0])
            if shown is None or shown.digest:
                del posted.unsealed[page]
        while posted.ahead and posted.page not in posted.unsealed:
            posted.page, posted.ahead = posted.page + 1, posted.ahead - 1

    async def _show(self, message: Message) -> None:
        posted = self.posted
        if posted.current:
            posted.current = await self._edit_or_remove(posted.current, message)
        if not posted.current and (found := await self._find(message.mark)):
            posted.current = await self._edit_or_remove(found, message)
        if not posted.current:
            posted.current = await self._send_to_channel(message)
            # If we sent this message before, Discord may have returned the old copy. Bring its text up to date.
            if self.unconfirmed or not posted.current.digest:
                posted.current = await self._edit_in_channel(replace(posted.current, digest=""), message)
        if posted.current:
            posted.newest = max(posted.newest, posted.current.message)

    async def _send_to_channel(self, message: Message) -> Sent:
        self._require_permissions()
        post = Post(self.client, self.game.channel)
        if self.may_be_restored and not self.unconfirmed:
            await self._retire_lost_pages(post)
        return await post.send(message, self._last_known_id, search_after=self._press_id)

    async def _retire_lost_pages(self, post: Post) -> None:
        """After a backup is restored, removes the buttons from the game's messages that are newer than the backup.

        Also records the newest message's id, because the next message's nonce is made from that id. Discord does not
        post a message whose nonce was already used.
        """
        for mark, message in await post.marked_messages(self._last_known_id):
            if pages.is_mark(mark) and mark.startswith(f"Game {self.game.id} "):
                await post.retire(message)
                self.posted.newest = message.id
        self.may_be_restored = False

    async def _delete_page(self, mark: str) -> None:
        if sent := self.posted.current or await self._find(mark):
            try:
                await self._delete(sent)
            except discord.HTTPException as error:
                if is_transient(error) or sent.channel == self.game.channel:
                    raise

    async def _delete(self, sent: Sent) -> None:
        if self.reply and self.reply.message_id == sent.message:
            await self.reply.defer()  # Discord refuses a reply to a press after the pressed message is deleted.
        await Post(self.client, sent.channel).delete(sent.message)

    async def _find(self, mark: str) -> Sent | None:
        if not self.unconfirmed:
            return None
        self._require_permissions()
        return await Post(self.client, self.game.channel).find(mark, self._last_known_id)

    async def _edit_or_remove(self, sent: Sent, message: Message) -> Sent | None:
        """Edits the message, or deletes it if the edit must wait too long. Returns None if the message is gone."""
        shown = await self._edit_in_channel(sent, message)
        if self.postponed.get(sent.message, 0) <= _LONGEST_WAIT:
            return shown
        await self._delete(sent)
        del self.postponed[sent.message]
        self.posted.newest = max(self.posted.newest, sent.message)
        return None

    async def _edit_in_channel(self, sent: Sent, message: Message) -> Sent | None:
        """Returns None if the message was deleted, or if the game has moved and its old channel refuses the edit."""
        try:
            return await self._edit(sent, message)
        except discord.HTTPException as error:
            if error.code != codes.UNKNOWN_MESSAGE and (sent.channel == self.game.channel or is_transient(error)):
                raise
        self.posted.newest = max(self.posted.newest, sent.message)
        return None

    async def _edit(self, sent: Sent, message: Message) -> Sent:
        """Edits the message. If a rate limit blocks the edit, the result's `digest` (content hash) is empty."""
        reply = self.reply if self.reply and self.reply.message_id == sent.message else None
        # Skip an unchanged message, unless the edit is needed to acknowledge a press of one of its buttons.
        if (reply is None or reply.acknowledged) and digest(message) == sent.digest:
            return sent
        self.postponed.pop(sent.message, None)
        if not (reply and await reply.rewrite(message)):
            if sent.channel == self.game.channel:
                self._require_permissions()
            try:
                await Post(self.client, sent.channel).edit(sent.message, message)
            except EditMustWait as wait:
                self.postponed[sent.message] = wait.seconds
                return replace(sent, digest="")
        return replace(sent, digest=digest(message))

    @property
    def _press_id(self) -> int:
        return self.reply.interaction.id if self.reply else 0

    def _require_permissions(self) -> None:
        if reason := lacking(self.client, self.game.channel, self.reply.interaction if self.reply else None):
            raise NoPermission(reason)

    @property
    def _last_known_id(self) -> int:
        """Returns the id at which to start searching the channel for messages that we sent but failed to record."""
        return max(self.posted.opened, self.posted.newest)

    def _dms_may_differ(self) -> bool:
        """Says whether the DMs may need an update. They show only the setup, so moves during play never change them."""
        if self.unconfirmed or self.game.stage != "playing":
            return True
        since = self.posted.dms_moment
        in_play = sum(entry.number >= since and isinstance(entry.event, PlayEvent) for entry in self.pages.entries)
        # Also return True if the log has no new entries, because typing in a secret card changes a DM but not the log.
        return not 0 < in_play == self.game.moment - since

    @cached_property
    def _dms(self) -> dict[str, DM]:
        wanted: dict[str, DM] = {}
        if table := self._view.table:
            server = self.client.get_guild(self.game.server)
            for seat in table.turn_order:
                wanted |= dms(self._view, table, hand_view(self.game, seat), server.name if server else None)
        return wanted

    async def _update_dms(self) -> list[BaseException]:
        """Updates each user's DMs separately, so that one failure does not block other users. Returns the errors."""
        by_user: dict[str, list[str]] = {}
        for key in dict.fromkeys((*self._dms, *self.posted.dms)):
            by_user.setdefault(key.partition(":")[0], []).append(key)

        async def update(keys: list[str]) -> None:
            for key in keys:
                await self._update_dm(key)

        outcomes = await asyncio.gather(*map(update, by_user.values()), return_exceptions=True)
        return [outcome for outcome in outcomes if outcome]

    async def _update_dm(self, key: str) -> None:
        posted, wanted = self.posted, self._dms.get(key)
        try:
            if wanted and key not in posted.dms and (sent := await self._send_dm(key, wanted)):
                posted.dms[key] = sent
            if key in posted.dms:
                posted.dms[key] = await self._edit(posted.dms[key], wanted.message if wanted else HANDED_ON)
        except discord.HTTPException as error:
            if is_transient(error) or (error.code == codes.BAD_BODY and wanted and wanted.user in posted.dm_channels):
                raise
            if key in posted.dms:
                self._drop_dm(key)
            elif wanted:
                # Never DM this user again in this game. Discord bans an IP address that gets too many refusals.
                posted.dm_channels[wanted.user] = None
        if key in posted.dms and not wanted:
            self._drop_dm(key)

    def _drop_dm(self, key: str) -> None:
        self.posted.dropped_dms[_seat_and_kind(key)] = self.posted.dms.pop(key).message

    async def _send_dm(self, key: str, dm: DM) -> Sent | None:
        dm_channels = self.posted.dm_channels
        if dm.due and dm.user not in dm_channels:
            dm_channels[dm.user] = await with_retries(lambda: internals.open_dm(self.client, dm.user))
        if not (dm_channel := dm_channels.get(dm.user)):
            return None
        post = Post(self.client, dm_channel)
        after = self.posted.dropped_dms.get(_seat_and_kind(key), self.posted.opened)
        if self.unconfirmed and (found := await post.find(dm.message.mark, after)):
            return found
        return await post.send(dm.message, after, search_after=self._press_id) if dm.due else None


def _seat_and_kind(key: str) -> str:
    """Removes the user id from a DM's key, because we must not keep the id if the user asks to erase their data."""
    return key.partition(":")[2]
