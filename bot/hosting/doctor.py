"""`forever-talisman doctor` checks everything that the bot needs, and says how to fix each problem."""

import asyncio
from collections.abc import Callable

from bot.catalogue.files import BrokenData
from bot.catalogue.load import catalogue
from bot.chat.internals import probe_gateway
from bot.chat.permissions import invite_link
from bot.hosting import VERSION
from bot.hosting.application import Unreachable, advice_on, fetch_application, logged_in, problems_of
from bot.hosting.backups import check_current_folder, newest_copy
from bot.settings import BadSettings, Settings, load_settings
from bot.settings.folders import token_file
from bot.store.sqlite.file import UnusableDatabase, games_set_aside, is_new
from bot.store.sqlite.upgrade import needs_upgrade


def doctor() -> bool:
    print(f"This is Forever Talisman {VERSION}.")
    if not _check("Settings", _places):
        return False
    settings = load_settings()
    passed = _check("Data files", _data)
    passed &= _check("Database", lambda: _database(settings))
    _report("ok", "Backups", newest_copy(settings.database))
    return _discord(settings) and passed


def _check(name: str, check: Callable[[], str]) -> bool:
    try:
        _report("ok", name, check())
    except (BadSettings, BrokenData, UnusableDatabase, Unreachable) as problem:
        _report("PROBLEM", name, problem)
        return False
    return True


def _report(verdict: str, name: str, finding: object) -> None:
    print(f"{verdict:<9}{name}: {finding}", flush=True)


def _places() -> str:
    settings, file = load_settings(), token_file()
    token = f", and the token is in {file.absolute() if file else 'the environment'}" if settings.discord_token else ""
    return f"the database is {settings.database.absolute()}{token}"


def _data() -> str:
    cards = catalogue().cards
    return f"{len(cards.boxes)} boxes, {len(cards.characters)} characters and {len(cards.endings)} endings"


def _database(settings: Settings) -> str:
    if unused_games := check_current_folder(settings.database):
        _report("note", "Database", unused_games)
    behind = needs_upgrade(settings.database, thorough=True)
    if is_new(settings.database):
        return "it will be made at the first start"
    if behind:
        return "it is undamaged, and will be upgraded at the next start"
    aside = ", ".join(map(str, games_set_aside(settings.database)))
    unread = f". These games could not be read, and are set aside: {aside}" if aside else ""
    return f"it is undamaged and up to date{unread}"


def _discord(settings: Settings) -> bool:
    try:
        application = asyncio.run(fetch_application(settings))
    except (BadSettings, Unreachable) as problem:
        _report("PROBLEM", "Connection" if isinstance(problem, Unreachable) else "Token", problem)
        return False
    _report("ok", "Token", f"accepted by Discord. Invite the bot with {invite_link(application.id)}")
    problems = problems_of(application)
    for finding in problems:
        _report("PROBLEM", "Application", finding)
    if not problems:
        _report("ok", "Application", "its settings on the developer portal are fine")
    if advice := advice_on(application):
        _report("note", "Application", advice)
    return _check("Gateway", lambda: asyncio.run(_gateway(settings))) and not problems


async def _gateway(settings: Settings) -> str:
    async with logged_in(settings) as client:
        await probe_gateway(client)
    return f"the live connection to Discord opens{', through the proxy' if settings.proxy() else ''}"
