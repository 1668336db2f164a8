"""The answer to one interaction: in time, once, and retried until the deadline."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat.calls import ALREADY_ANSWERED, FAILURES, arguments, code_of, is_transient, modal, with_retries
from bot.render.message import Form, Message

log = logging.getLogger(__name__)

Call = Callable[[], Awaitable[object]]

DEADLINE = 3.0
DEFER_AFTER = 1.5
# discord.py meets a server error by sleeping 1 s and then 3 s, which is past the deadline.
_ATTEMPT = 0.7


class Reply:
    """None of these raises for Discord's failures: by then the game is saved, and the board will follow."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self._loop = asyncio.get_running_loop()
        self._deadline = self._loop.time() + DEADLINE
        self._one_at_a_time = asyncio.Lock()
        self._answered = False
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        self._watchdog = self._loop.call_later(DEFER_AFTER, self._buy_time)

    @property
    def message_id(self) -> int | None:
        """The message whose button was pressed."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def tell(self, message: Message | str) -> bool:
        """A new message that only they see."""
        return await self._send(Message(message) if isinstance(message, str) else message, private=True)

    async def show(self, message: Message) -> bool:
        """A new message that the whole channel sees."""
        return await self._send(message, private=False)

    async def rewrite(self, message: Message) -> bool:
        """Changes the message whose button was pressed."""
        async with self._one_at_a_time:
            if self._answered:
                return await self._later(lambda: self.interaction.edit_original_response(**arguments(message)))
            return await self._first(lambda: self.interaction.response.edit_message(**arguments(message)))

    async def answer(self, message: Message | str) -> None:
        """Privately: in place of the private prompt that was pressed, or else as a new message."""
        message = Message(message) if isinstance(message, str) else message
        await (self.rewrite(message) if self.on_private_message else self.tell(message))

    async def ask(self, form: Form) -> None:
        async with self._one_at_a_time:
            if not self._answered:
                await self._first(lambda: self.interaction.response.send_modal(modal(form)))
                return
        await self.tell("That was too slow to open. Please press it again.")

    async def finish(self) -> None:
        """Acknowledges a press that nothing has answered."""
        await self._defer()
        if self._deferring:
            await self._deferring

    def _buy_time(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._one_at_a_time:
            if not self._answered:
                self._thinking = self.interaction.message is None
                await self._first(lambda: self.interaction.response.defer(ephemeral=True, thinking=self._thinking))

    async def _send(self, message: Message, *, private: bool) -> bool:
        interaction = self.interaction
        async with self._one_at_a_time:
            if not self._answered:
                return await self._first(
                    lambda: interaction.response.send_message(**arguments(message), ephemeral=private)
                )
            if self._thinking and not private:
                # The first follow-up would take over the private "thinking" message, and stay private.
                await self._later(lambda: interaction.edit_original_response(content="Done."))
            self._thinking = False
            return await self._later(lambda: interaction.followup.send(**arguments(message), ephemeral=private))

    async def _first(self, call: Call) -> bool:
        self._answered = True
        self._watchdog.cancel()
        while True:
            try:
                async with asyncio.timeout(_ATTEMPT):
                    await call()
                return True
            except FAILURES as error:
                if code_of(error) == ALREADY_ANSWERED:
                    return True  # An earlier attempt arrived, and only its reply was lost.
                if not is_transient(error) or self._loop.time() > self._deadline:
                    log.warning("An interaction could not be answered: %s", _cause(error))
                    return False
            await asyncio.sleep(0.05)

    async def _later(self, call: Call) -> bool:
        try:
            await with_retries(call)
        except FAILURES as error:
            log.warning("An interaction could not be followed up: %s", _cause(error))
            return False
        return True


def _cause(error: BaseException) -> str:
    # Not its text, which may hold the interaction's token.
    return f"{type(error).__name__} {code_of(error) or ''}".strip()
