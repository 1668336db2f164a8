"""Handles `/forever check`, which tests that the bot works in one channel."""

import asyncio
import platform
from importlib.metadata import version

import discord

from bot.chat.calls import FAILURES, with_retries
from bot.chat.permissions import is_absent, lacking
from bot.chat.probes import Probes, milliseconds
from bot.chat.routing.press import Press
from bot.chat.routing.reply import DEADLINE, DEFER_AFTER
from bot.chat.routing.routes import Routes
from bot.render.check import SECOND_COPY, Finding, report
from bot.render.text import reason

routes = Routes()

_TOO_SLOW = "My connection is so slow that buttons may fail. Run me on a wired network, or on another computer."


@routes.command("forever check")
async def check(press: Press) -> None:
    """Test that I work in this channel. You need Manage Server."""
    press.require_manager("run the check")
    if is_absent(press.interaction):
        press.require_permissions()  # The bot is not in this server, so this refuses with an invite link.
    clock = asyncio.get_running_loop().time
    began = clock()
    await press.reply.defer()
    round_trip = clock() - began
    if press.reply.acknowledged_elsewhere:
        await press.reply.tell(reason(SECOND_COPY))
        return
    findings = [_permissions(press), _round_trip(round_trip), *await Probes(press.interaction).run()]
    findings.append(await _only_copy(press))
    await press.reply.tell(report(findings, _versions()))


def _permissions(press: Press) -> Finding:
    if missing := lacking(press.interaction.client, press.channel, press.interaction):
        return Finding("Permissions", "FAILED", f"granted {press.interaction.app_permissions.value}", missing)
    return Finding("Permissions", "ok")


def _round_trip(seconds: float) -> Finding:
    if seconds > DEADLINE - DEFER_AFTER:
        return Finding("Round trip", "FAILED", milliseconds(seconds), _TOO_SLOW)
    return Finding("Round trip", "ok", milliseconds(seconds))


async def _only_copy(press: Press) -> Finding:
    """Checks that only one copy of the bot is running. If our reply already has text, a second copy wrote it."""
    try:
        response = await with_retries(press.interaction.original_response)
    except FAILURES:
        return Finding("Only copy", "not tried")
    if response.content:
        return Finding("Only copy", "FAILED", "another answered too", SECOND_COPY)
    return Finding("Only copy", "ok")


def _versions() -> str:
    return (
        f"forever-talisman {version('forever-talisman')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()}, {platform.system()}"
    )
