"""Answers one interaction exactly once. A failed answer is retried until Discord's 3-second deadline."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord

from bot.chat import codes
from bot.chat.calls import FAILURES, arguments, cause, code_of, edit_arguments, is_transient, modal, with_retries
from bot.chat.permissions import MALFORMED
from bot.chat.photos import KeptFile, files_on, has_files_of, keeping_files, with_photos, without_photos
from bot.render.message import Form, Message

log = logging.getLogger(__name__)

Call = Callable[[], Awaitable[object]]

DEADLINE = 3.0
DEFER_AFTER = 1.0  # Defer after this many seconds, which leaves time to reach Discord within its 3-second deadline.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # These are the seconds between one failed attempt and the next.
_LONGEST_ATTEMPT = 10  # Wait up to this many seconds for Discord to confirm that it received an answer.
_LEAVE_THE_MESSAGE = (discord.InteractionResponseType.modal, discord.InteractionResponseType.channel_message)

_NO_FILE = "Discord is refusing uploads in this server, so I cannot send the file. Try again another day."
_REFUSED = "Discord refused to show my answer. If this server uses AutoMod, one of its rules may have blocked it."
_CAUSES = {codes.BAD_BODY: MALFORMED} | dict.fromkeys(codes.UPLOAD_REFUSALS, _NO_FILE)


@dataclass(frozen=True)
class _Outcome:
    error: BaseException | None = None

    @property
    def refused(self) -> bool:
        """This is true if Discord rejected the message's content. A different message can still be sent."""
        return isinstance(self.error, discord.HTTPException) and self.error.status in (400, 403, 413)


class Reply:
    """Logs Discord's errors instead of raising them, so that a failed answer does not interrupt the handler."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.acknowledged = False  # This is true once the first response is sent. Later ones must be follow-ups.
        self.acknowledged_elsewhere = False  # This is true if another running copy of the bot answered first.
        self._loop = asyncio.get_running_loop()
        self._deadline = self._loop.time() + DEADLINE
        self._lock = asyncio.Lock()
        self._thinking = self._rewritten = self._was_refused = False
        self._deferring: asyncio.Task[None] | None = None
        self._defer_timer = self._loop.call_later(DEFER_AFTER, self._start_deferring)

    @property
    def message_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def _from_menu(self) -> bool:
        return dict(self.interaction.data or {}).get("component_type") == discord.ComponentType.select.value

    async def tell(self, message: Message | str) -> None:
        message = Message(message) if isinstance(message, str) else message
        if self._from_menu and (message.rows or self.on_private_message):
            await self.defer()
        await self._send(message, private=True)

    async def show(self, message: Message) -> None:
        """Sends a public message. A retry may post it twice, so use the `Post` class for a game's log and status."""
        await self._send(message, private=False)

    async def rewrite(self, message: Message) -> bool:
        """Edits the message whose button was pressed, and returns whether the edit worked."""
        if self.message_id and not self.on_private_message and self.interaction.response.type in _LEAVE_THE_MESSAGE:
            return False  # The press was answered with a new message, and Discord would apply the edit to that one.
        files = files_on(self.interaction.message)
        if not self._rewritten and has_files_of(files, message):
            outcome = await self._edit(message, files)
        else:
            outcome = await self._edit(await self._with_photos(message))
        # If Discord refused the edit, retry without the photos. For a public message, the caller does the retrying.
        if outcome.refused and message.photos and self.on_private_message:
            outcome = await self._edit(without_photos(message))
        return outcome.error is None

    async def answer(self, message: Message | str) -> None:
        message = Message(message) if isinstance(message, str) else message
        await (self.rewrite(message) if self.on_private_message else self.tell(message))

    async def ask(self, form: Form) -> None:
        async with self._lock:
            if await self._respond(lambda: self.interaction.response.send_modal(modal(form))):
                return
        await self.tell("I was too slow to open that form. Please press the button again.")

    async def defer(self) -> None:
        """Tells Discord that an answer is coming. For a slash command, Discord shows "thinking" until it comes."""
        async with self._lock:
            if self.acknowledged:
                return
            if self._from_menu:  # An empty edit resets the menu, so that the same option can be chosen again.
                files = keeping_files(self.interaction.message)
                await self._respond(lambda: self.interaction.response.edit_message(**files))
            else:
                self._thinking = self.interaction.message is None
                defer = partial(self.interaction.response.defer, ephemeral=True, thinking=self._thinking)
                if await self._respond(defer) is None:
                    self._thinking = False

    async def finish(self) -> None:
        self._defer_timer.cancel()
        await self.defer()
        if self._deferring:
            await self._deferring
        if self._from_menu and self.message_id and self.interaction.response.type in _LEAVE_THE_MESSAGE:
            with suppress(*FAILURES):  # An edit that changes nothing makes Discord clear the menu's selection.
                await self.interaction.followup.edit_message(self.message_id, **keeping_files(self.interaction.message))

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self.defer())

    async def _with_photos(self, message: Message) -> Message:
        if message.photos:
            await self.defer()  # Defer first, because an upload could miss Discord's 3-second deadline.
        return await with_photos(self.interaction.client, message)

    async def _edit(self, message: Message, kept: Sequence[KeptFile] = ()) -> _Outcome:
        given = partial(edit_arguments, message, kept)
        async with self._lock:
            self._rewritten = True
            outcome = await self._respond(lambda: self.interaction.response.edit_message(**given()))
            return outcome or await _follow_up(lambda: self.interaction.edit_original_response(**given()))

    async def _send(self, message: Message, *, private: bool) -> None:
        outcome = await self._create(await self._with_photos(message), private=private)
        if outcome.refused and message.photos:
            outcome = await self._create(without_photos(message), private=private)
        if outcome.error and outcome.refused:
            await self._create(Message(_CAUSES.get(code_of(outcome.error), _REFUSED)), private=True)

    async def _create(self, message: Message, *, private: bool) -> _Outcome:
        response, followup = self.interaction.response, self.interaction.followup
        async with self._lock:
            if outcome := await self._respond(lambda: response.send_message(**arguments(message), ephemeral=private)):
                return outcome
            if self._thinking:  # Replace Discord's private "thinking" notice. A public answer is sent separately.
                given = partial(edit_arguments, message if private else Message("Done."))
                outcome = await _follow_up(lambda: self.interaction.edit_original_response(**given()))
                self._thinking = outcome.error is not None
                if private:
                    return outcome
            return await _follow_up(lambda: followup.send(**arguments(message), ephemeral=private, wait=True))

    async def _respond(self, call: Call) -> _Outcome | None:
        """Sends the interaction's initial response. Returns None if the caller must send a follow-up instead.

        A slow attempt is not cancelled at Discord's 3-second deadline, since a retry would be just as slow.
        """
        if self.acknowledged:
            return None
        self.acknowledged = True
        outcome = await _attempt(call)
        if outcome.error and code_of(outcome.error) == codes.ALREADY_ANSWERED and not self._was_refused:
            self.acknowledged_elsewhere = True
            log.warning("Another program answered a button first. Is a second copy of this bot using the same token?")
        for pause in _PAUSES:
            if not (outcome.error and is_transient(outcome.error)) or self._loop.time() + pause > self._deadline:
                break
            await asyncio.sleep(pause)
            outcome = await _attempt(call)
        if outcome.error and code_of(outcome.error) == codes.ALREADY_ANSWERED:
            # "Already answered" usually means that one of our attempts arrived, so report success.
            # But if Discord rejected our previous answer, the user saw nothing, so the caller must send a follow-up.
            return None if self._was_refused else _Outcome()
        if outcome.error:
            log.warning("An interaction could not be answered: %s", cause(outcome.error))
        self.acknowledged, self._was_refused = not outcome.refused, outcome.refused
        return outcome


async def _attempt(call: Call) -> _Outcome:
    try:
        async with asyncio.timeout(_LONGEST_ATTEMPT):
            await call()
    except FAILURES as error:
        return _Outcome(error)
    return _Outcome()


async def _follow_up(call: Call) -> _Outcome:
    try:
        await with_retries(call)
    except FAILURES as error:
        log.warning("An interaction could not be followed up: %s", cause(error))
        return _Outcome(error)
    return _Outcome()
