"""`forever-talisman run` starts the bot, and reconnects it until it is told to stop."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import time
from contextlib import suppress

from bot.app import create_bot
from bot.chat.client import ForeverBot
from bot.chat.permissions import invite_link
from bot.chat.tasks import report
from bot.hosting import VERSION
from bot.hosting.application import problems_of, require_token
from bot.hosting.backups import check_current_folder
from bot.hosting.failures import BadToken, explain, is_bug, raise_if_final
from bot.hosting.first_run import WELCOME, ask_for_token, at_terminal
from bot.hosting.logs import console, logging_to_console
from bot.settings import BadSettings, Settings, load_settings
from bot.settings.folders import remember_token_file, token_file
from bot.store.sqlite.file import UnusableDatabase, exclusive_lock, is_new
from bot.store.sqlite.upgrade import upgrade_in_subprocess

log = logging.getLogger(__name__)

_FIRST_PAUSE, _LONGEST_PAUSE = 1, 60
_M_ARENA_MAX = -8  # This constant comes from glibc's malloc.h.
_NEW_DATABASE = """
************************************************************************
THE DATABASE IS NEW AND EMPTY, but this bot is already in %s.
  %s
If nobody has played yet, all is well. Otherwise the games are missing:
  - Some hosting services wipe the disk at each deploy or restart. Attach
    a lasting disk or volume, and set FOREVER_DATABASE to a file on it.
  - Stop the bot, and type `forever-talisman restore FILE` with a backup or
    the old forever.db. With no FILE, it lists the bot's own backups.
************************************************************************"""


class CannotStart(Exception):
    """The bot failed to start, and trying again would not help."""


def run() -> None:
    while True:
        settings, file = load_settings(), token_file()
        try:
            return _run_with(settings)
        except BadToken as problem:
            if not (file and at_terminal()):
                source = f"\nThe token was read from {file.absolute() if file else 'the variable DISCORD_TOKEN'}"
                raise BadSettings(f"{problem}{source if settings.discord_token else ''}") from None
            ask_again = f"{problem}\nPaste the new token here. It stays hidden as you paste."
            print(ask_again if settings.discord_token else WELCOME)
            ask_for_token(settings, file)


def _run_with(settings: Settings) -> None:
    token = require_token(settings)
    settings.proxy()  # Called here so that a bad proxy address raises an error before any file is created.
    unused_games = check_current_folder(settings.database)
    if platform.libc_ver()[0] == "glibc":  # Make all threads share one malloc arena, which saves memory.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    with logging_to_console(settings), exclusive_lock(settings.database):
        service = _Service(settings, token)
        log.info("This is Forever Talisman %s. The games are kept in %s", VERSION, settings.database.absolute())
        if unused_games:
            log.warning(unused_games)
        upgrade_in_subprocess(settings.database)  # This reports a damaged database before the bot logs in.
        gc.freeze()  # This makes garbage collection skip the loaded libraries. Scanning them takes over 100 ms.
        with suppress(asyncio.CancelledError, KeyboardInterrupt):
            asyncio.run(service.until_stopped())
        log.info("Stopped")


class _Service:
    def __init__(self, settings: Settings, token: str) -> None:
        self._settings, self._token = settings, token
        self._database_is_new = is_new(settings.database)
        self._announced = False
        self._has_served = False  # Until the bot has been online once, a bug is fatal and is not retried.

    async def until_stopped(self) -> None:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        signals = signal.SIGTERM, signal.SIGINT
        before = [signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set)) for number in signals]
        try:
            await self._reconnect_until(asyncio.create_task(stop.wait()))
        finally:
            for number, handler in zip(signals, before, strict=True):
                signal.signal(number, handler)

    async def _reconnect_until(self, stopping: asyncio.Task[object]) -> None:
        pause = _FIRST_PAUSE
        while not stopping.done():
            began = time.monotonic()
            async with create_bot(self._settings) as bot:
                serving = asyncio.create_task(self._serve(bot))
                await asyncio.wait((serving, stopping), return_when=asyncio.FIRST_COMPLETED)
            if stopping.done():
                # Cancel `serving` only after the bot has closed, because closing needs the connection to Discord.
                serving.cancel()
                await asyncio.gather(serving, return_exceptions=True)
                return
            if time.monotonic() - began > _LONGEST_PAUSE:
                pause = _FIRST_PAUSE
            log.warning("%s Trying again in %s s", serving.result(), pause)
            await asyncio.wait((stopping,), timeout=pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _serve(self, bot: ForeverBot) -> str:
        """Returns why the connection ended."""
        self._database_is_new |= is_new(self._settings.database)
        readying = asyncio.create_task(self._once_ready(bot))
        try:
            await bot.login(self._token)
            self._announce(bot)
            # `_reconnect_until` does the retrying, because discord.py would wait up to 17 minutes between attempts.
            # Even with `reconnect=False`, discord.py still resumes a dropped session.
            await bot.connect(reconnect=False)
            raise ConnectionError
        except UnusableDatabase:
            raise
        except Exception as error:
            raise_if_final(error, self._settings)
            if not is_bug(error, bot):
                return f"Discord cannot be reached. {explain(error, self._settings)}"
            if not self._has_served:
                log.exception("The bot could not start")
                raise CannotStart("A bug kept the bot from starting. Try upgrading, or report this error.") from None
            report(error, "connected to Discord")
            return "A bug ended the connection."
        finally:
            readying.cancel()

    def _announce(self, bot: ForeverBot) -> None:
        assert bot.application is not None
        if self._announced:
            return
        self._announced = True
        if file := token_file():
            try:
                remember_token_file(file)
            except OSError as error:
                log.info("This folder could not be remembered (%s), so always start the bot from it", error.strerror)
        console.info(
            f"Logged in as {bot.user}. Invite it to a server:\n{invite_link(bot.application.id)}\n"
            "Then type /forever check there. Leave this running while you play. Ctrl+C stops the bot."
        )
        for problem in problems_of(bot.application):
            log.warning(problem)

    async def _once_ready(self, bot: ForeverBot) -> None:
        await bot.wait_until_ready()
        self._has_served = True
        if self._database_is_new and (count := len(bot.guilds)):
            servers = "a server" if count == 1 else f"{count} servers"
            log.warning(_NEW_DATABASE, servers, self._settings.database.absolute())
        self._database_is_new = False
