"""`forever-talisman doctor`: checks each thing that a start needs, and says how to mend it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.catalogue.files import BrokenData
from bot.catalogue.load import catalogue
from bot.chat.permissions import invite_link
from bot.hosting.run import NO_TOKEN, REJECTED
from bot.settings import BadSettings, Settings, load_settings
from bot.store.file import UnusableDatabase
from bot.store.upgrade import needs_upgrade

_PATIENCE = 15


def doctor() -> bool:
    """Whether all is well."""
    if not _check("Settings", lambda: f"the database is {load_settings().database.absolute()}"):
        return False
    settings = load_settings()
    checks = {
        "Data files": _data,
        "Database": lambda: _database(settings),
        "Token": lambda: asyncio.run(_token(settings)),
    }
    results = [_check(name, check) for name, check in checks.items()]
    return all(results)


def _check(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok       {name}: {check()}")
    except (BadSettings, BrokenData, UnusableDatabase) as problem:
        print(f"PROBLEM  {name}: {problem}")
        return False
    return True


def _data() -> str:
    cards = catalogue().cards
    return f"{len(cards.boxes)} boxes, {len(cards.characters)} characters and {len(cards.endings)} endings"


def _database(settings: Settings) -> str:
    behind = needs_upgrade(settings.database, thorough=True)
    if not settings.database.exists():
        return "it will be made at the first start"
    return "sound, and will be upgraded at the next start" if behind else "sound and up to date"


async def _token(settings: Settings) -> str:
    if settings.discord_token is None:
        raise BadSettings(NO_TOKEN)
    url = f"{settings.discord_url or discord.http.Route.BASE}/oauth2/applications/@me"
    headers = {"Authorization": f"Bot {settings.discord_token.get_secret_value()}"}
    with suppress(aiohttp.ClientError, TimeoutError, KeyError, ValueError):
        async with aiohttp.request("GET", url, headers=headers, timeout=aiohttp.ClientTimeout(_PATIENCE)) as response:
            if response.status == 401:
                raise BadSettings(REJECTED)
            response.raise_for_status()
            return f"accepted. Invite the bot with {invite_link(int((await response.json())['id']))}"
    where = "FOREVER_DISCORD_URL" if settings.discord_url else "this machine's internet connection"
    raise BadSettings(f"Discord gave no usable answer, so it could not be checked. Check {where}, then try again.")
