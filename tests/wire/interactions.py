"""The stand-in's interactions: one first response, within the deadline, and then follow-ups."""

import asyncio
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.wire import payloads
from tests.wire.payloads import BOT
from tests.wire.responses import BODY, Refused, reply
from tests.wire.waiting import HUNG

DEADLINE = 3.0
EPHEMERAL = 64
NEW_MESSAGE, THINKING, DEFERRED, UPDATED, CHOICES, FORM = 4, 5, 6, 7, 8, 9  # The kinds of first response.


@dataclass
class Interaction:
    id: int
    channel: int
    message: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    kind: int | None = None
    took: float | None = None
    said: list = field(default_factory=list)  # Its private messages.
    original: dict | None = None  # The message that its first response made.
    private: dict | None = None  # Its last private message, as it can be pressed.
    form: dict | None = None
    choices: list | None = None
    reports: list = field(default_factory=list)  # One from each instrumented bot, when its handler has returned.

    async def handled(self):
        """Until the bot has done all that it will for this, or has died. Without instruments, until it answers."""
        async with asyncio.timeout(HUNG):
            await (asyncio.wait(self.reports) if self.reports else self.answered.wait())
        return self


class Interactions(dict):
    """By token."""

    def __init__(self, channels, deadline):
        self._channels, self._deadline = channels, deadline

    def routes(self):
        hook = "/api/webhooks/{app}/{token}"
        return [
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.post(hook, self._follow_up),
            web.get(hook + "/messages/@original", self._read_original),
            web.patch(hook + "/messages/@original", self._edit_original),
            web.patch(hook + r"/messages/{id:\d+}", self._clear_menu),
        ]

    async def _callback(self, request):
        interaction, body = self[request.match_info["token"]], request[BODY]
        took = time.perf_counter() - interaction.sent_at
        if interaction.kind:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if took > self._deadline:
            raise Refused(404, 10062, "Unknown interaction")
        if body["type"] == UPDATED:
            self._edit_pressed(interaction, body["data"])
        elif body["type"] == NEW_MESSAGE:
            interaction.original = self._say(interaction, body["data"])
        elif body["type"] == THINKING:
            interaction.original = payloads.message(self._channels.snowflake(), interaction.channel, BOT)
        elif body["type"] == CHOICES:
            interaction.choices = body["data"]["choices"]
        elif body["type"] == FORM:
            interaction.form = body["data"]
        interaction.kind, interaction.took = body["type"], took
        interaction.answered.set()
        made = {"response_message_id": interaction.original["id"]} if interaction.original else {}
        return reply({"interaction": {"id": str(interaction.id), "type": 3, **made}})

    async def _follow_up(self, request):
        interaction = self._acknowledged(request)
        if interaction.kind == THINKING and not interaction.said:  # It takes the place of the private "thinking".
            return await self._edit_original(request)
        return reply(self._say(interaction, request[BODY]))

    async def _read_original(self, request):
        interaction = self._acknowledged(request)
        return reply(interaction.original or interaction.message)

    async def _edit_original(self, request):
        interaction = self._acknowledged(request)
        if not interaction.original:
            return reply(self._edit_pressed(interaction, request[BODY]))
        interaction.original = self._say(interaction, request[BODY] | {"flags": EPHEMERAL})
        return reply(interaction.original)

    async def _clear_menu(self, request):
        return reply(self._acknowledged(request).message)

    def _acknowledged(self, request):
        interaction = self[request.match_info["token"]]
        if not interaction.kind:
            raise Refused(404, 10015, "Unknown Webhook")
        return interaction

    def _edit_pressed(self, interaction, body):
        if interaction.message.get("flags", 0) & EPHEMERAL:
            return self._say(interaction, body | {"flags": EPHEMERAL})
        return self._channels.write(self._channels.stored(interaction.channel, interaction.message["id"]), body)

    def _say(self, interaction, body):
        self._channels.check_upload(body)
        if not body.get("flags", 0) & EPHEMERAL:
            return self._channels.post(interaction.channel, body)
        interaction.said.append(body)
        message = payloads.message(self._channels.snowflake(), interaction.channel, BOT)
        interaction.private = message | {
            "content": body.get("content") or "",
            "embeds": body.get("embeds") or [],
            "components": body.get("components", []),
            "flags": EPHEMERAL,
        }
        return interaction.private
