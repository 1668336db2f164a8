"""`forever-talisman run`."""

import asyncio
import logging
import signal
from contextlib import suppress

import discord

from bot.app import create_bot
from bot.chat.calls import FAILURES, is_transient
from bot.chat.client import ForeverBot
from bot.chat.permissions import invite_link
from bot.settings import BadSettings, Settings
from bot.store.file import sole_use
from bot.store.upgrade import upgrade_apart

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"""There is no Discord token yet. To get one:
  1. Open {PORTAL} and press New Application.
  2. Under Bot, press Reset Token and copy it.
  3. In a file called .env in this folder, put the line DISCORD_TOKEN=your-token
To try the bot with no account, run `make demo` or `forever-talisman demo`."""
REJECTED = (
    f"Discord rejected the token. It may have been reset, or copied in part. Open {PORTAL}, "
    "press Reset Token under Bot, and put the new one in DISCORD_TOKEN."
)

_AUTHENTICATION_FAILED = 4004
_LONGEST_PAUSE = 120


def run(settings: Settings) -> None:
    if settings.discord_token is None:
        raise BadSettings(NO_TOKEN)
    token = settings.discord_token.get_secret_value()
    _log_without(token)
    with sole_use(settings.database):
        upgrade_apart(settings.database)  # A bad file is named before Discord is troubled.
        with suppress(asyncio.CancelledError, KeyboardInterrupt):
            asyncio.run(_until_stopped(settings, token))
    log.info("Stopped")


async def _until_stopped(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(stop.set))
    stopping = asyncio.create_task(stop.wait())
    pause = 1
    while not stop.is_set():
        async with create_bot(settings) as bot:
            serving = asyncio.create_task(_serve(bot, token))
            await asyncio.wait((serving, stopping), return_when=asyncio.FIRST_COMPLETED)
        # Only now, because work in flight needs the connection until the bot has closed.
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
        if not stop.is_set():
            log.warning("Discord cannot be reached. Trying again in %s s", pause)
            await asyncio.wait((stopping,), timeout=pause)
            pause = min(2 * pause, _LONGEST_PAUSE)


async def _serve(bot: ForeverBot, token: str) -> None:
    """Returns if Discord could not be reached."""
    try:
        await bot.login(token)
        print(f"Logged in as {bot.user}. Invite it to a server:\n{invite_link(bot.application_id or 0)}", flush=True)
        await bot.connect()
    except discord.LoginFailure:
        raise BadSettings(REJECTED) from None
    except discord.ConnectionClosed as closed:
        raise BadSettings(
            REJECTED
            if closed.code == _AUTHENTICATION_FAILED
            else f"Discord closed the connection for good (code {closed.code})."
        ) from None
    except discord.GatewayNotFound:
        return
    except FAILURES as error:
        if not is_transient(error):
            raise BadSettings(
                f"Discord refused to start the bot: {error}. `forever-talisman doctor` may say why."
            ) from None


def _log_without(token: str) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return super().format(record).replace(token, "[token]")

    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # This bot has no voice, so discord.py's warnings about it would only alarm.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
