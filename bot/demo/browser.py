"""Makes simcord's web page accept a press at any time, even during another player's move or on an outdated screen.

This uses simcord's private attributes, so check it whenever simcord is upgraded.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import simcord
from aiohttp import web
from simcord.actors import _component_interaction
from simcord.preview import Preview

from bot.demo.messages import live_message, public_messages

Json = dict[str, Any]

UNDO_TIME = 6.0  # The simulated players wait this many seconds after a person's press, so that Undo is possible.
_SCREENS_KEPT = 20
_STEADY = Path(__file__).with_name("steady.js").read_text(encoding="utf-8")
# The next two strings patch simcord's web page, so that a menu's ticks are refreshed when the bot edits the message.
_NEW_SCREEN = "state.snapshot = snapshot;"
_FORGET_TICKS = """if (snapshot.publishedRevision !== state.snapshot?.publishedRevision) {
  for (const key of state.drafts.keys()) if (key !== state.dropdown?.key) state.drafts.delete(key);
}"""


class Browser:
    """Patches a simcord preview. Create it before entering the preview's `async with` block."""

    def __init__(self, preview: Preview, viewer: simcord.MemberActor) -> None:
        self._preview, self._viewer = preview, viewer
        self._one_at_a_time = asyncio.Lock()
        # Maps (browser tab, screen revision) to the buttons that the tab showed, as {position: button id}.
        self._screens: dict[tuple[str, int], dict[str, str]] = {}
        self._quiet_until = 0.0
        self._epoch = monotonic() - preview.env.backend.clock.elapsed
        self._act, self._file = preview._action, preview._server._static
        preview._server._static = self._serve  # type: ignore[method-assign]
        preview._action = self._take  # type: ignore[method-assign, assignment]

    @property
    def holding_back(self) -> bool:
        return monotonic() < self._quiet_until

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Lets one press run at a time, and moves the simulated clock to the real time at which the press arrived."""
        came_at = monotonic() - self._epoch
        async with self._one_at_a_time:
            env = self._preview.env
            await env.advance_time(max(0, came_at - env.backend.clock.elapsed))
            yield

    async def refresh(self) -> None:
        for tab in self._preview._pages.values():
            self._screens[tab.id, tab.revision] = dict(_controls(tab.snapshot))
        self._screens = dict(list(self._screens.items())[-_SCREENS_KEPT:])
        await self._preview.refresh()

    async def _serve(self, request: web.Request) -> web.Response:
        response: web.Response = await self._file(request)
        if request.path == "/app.js":
            response.text = f"{_STEADY}\n{response.text}"
        if request.path == "/select-drafts.js":
            response.text = str(response.text).replace(_NEW_SCREEN, f"{_FORGET_TICKS}\n{_NEW_SCREEN}")
        return response

    async def _take(self, context: str | None, request: Mapping[str, Any]) -> Json:
        async with self.held():
            board = public_messages(self._preview.channel)
            receipt = await self._act(context, await self._brought_up_to_date(context, dict(request)))
            if public_messages(self._preview.channel) != board:
                self._quiet_until = monotonic() + UNDO_TIME
            return receipt

    async def _brought_up_to_date(self, context: str | None, request: Json) -> Json:
        tab, place = self._preview._get_page(context), request.get("control_key", "")
        pressed = self._screens.get((tab.id, request.get("published_revision", 0)), {}).get(place)
        request["published_revision"] = tab.revision
        now = dict(_controls(tab.snapshot))
        if request.get("kind") != "click" or pressed in (None, now.get(place)):
            return request
        # The page sends only the pressed button's position. If an edit has moved that button, use its new position.
        if moved := [key for key, custom_id in now.items() if custom_id == pressed]:
            return request | {"control_key": moved[-1], "target_id": moved[-1].split(":")[1]}
        # The button is gone. Send the press to the bot anyway, as Discord would.
        live = live_message(self._preview.channel)
        message = self._preview.env.backend.get_message(live.channel.id, live.id)
        await _component_interaction(self._viewer, message, {"custom_id": pressed, "component_type": 2})
        return request | {"kind": "refresh"}


def _controls(shown: object) -> Iterator[tuple[str, str]]:
    if isinstance(shown, dict):
        if "control_key" in shown and "custom_id" in shown:
            yield shown["control_key"], shown["custom_id"]
        shown = list(shown.values())
    if isinstance(shown, list):
        for part in shown:
            yield from _controls(part)
