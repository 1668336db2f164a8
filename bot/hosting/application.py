"""Checks the bot's token, and the settings on Discord's developer portal that can break the bot."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.chat import internals
from bot.chat.connection import Connection
from bot.hosting.failures import PORTAL, BadToken, explain, is_bug, raise_if_final
from bot.settings import Settings

TOKEN_STEPS = f"""  1. Open {PORTAL} and press New Application.
  2. Under Bot, press Reset Token and copy it."""
NO_TOKEN = f"""There is no Discord token yet. To get one:
{TOKEN_STEPS}
  3. Type `forever-talisman run` in a terminal, and paste it when asked.
     Or, in a file called .env in this folder, put the line DISCORD_TOKEN=your-token
To try the bot with no account, type `forever-talisman demo` (or `make demo`)."""

_LOOKALIKES = {
    r"\d{17,20}": "the Application ID (or Client ID)",
    r"\d+": "a number, such as the Permissions Integer",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
    r"https?://.*/webhooks/.*": "a webhook's address",
    r"https?://.*": "a link, such as the Install Link",
    r".*#\d{4}": "the bot's username",
    r"<?your[-_]token.*": "the example's placeholder",
}
_TIMEOUT_SECONDS = 15


class Unreachable(Exception):
    """Discord cannot be reached. The message names the cause and the fix."""


def require_token(settings: Settings) -> str:
    if settings.discord_token is None:
        raise BadToken(NO_TOKEN)
    token = settings.discord_token.get_secret_value()
    for pattern, what in _LOOKALIKES.items():
        if re.fullmatch(pattern, token, re.IGNORECASE):
            raise BadToken(
                f"The token that you gave looks like {what}. A token has about 70 characters, with two dots. "
                f"Open {PORTAL}, choose the application, and press Reset Token under Bot."
            )
    return token


async def fetch_application(settings: Settings) -> discord.AppInfo:
    async with logged_in(settings) as client:
        assert client.application is not None
        return client.application


def problems_of(application: discord.AppInfo) -> list[str]:
    page = f"{PORTAL}/{application.id}"
    problems = []
    if application.interactions_endpoint_url:
        problems.append(
            "An Interactions Endpoint URL is set, so every command and press goes there and never reaches the bot. "
            f"Clear it at {page}/information"
        )
    if application.bot_require_code_grant:
        problems.append(f"Requires OAuth2 Code Grant is on, so the invite link cannot work. Turn it off at {page}/bot")
    if application.user_integration_config and not application.guild_integration_config:
        problems.append(f"Guild Install is off, so the bot cannot join a server. Tick it at {page}/installation")
    return problems


def advice_on(application: discord.AppInfo) -> str | None:
    config = application.guild_integration_config
    if config and config.oauth2_install_params and "bot" not in config.oauth2_install_params.scopes:
        return (
            "Discord's own Add App button would add the commands without the bot. Use the invite link, "
            f"or add the scope bot under Guild Install at {PORTAL}/{application.id}/installation"
        )
    return None


@asynccontextmanager
async def logged_in(settings: Settings) -> AsyncIterator[Connection]:
    """Logs in with the same proxy, certificates and User-Agent as the real bot, so that it fails in the same ways."""
    token, proxy = require_token(settings), settings.proxy()
    if settings.discord_url:
        internals.use_api(settings.discord_url)
    client = Connection(proxy)
    try:
        async with client, asyncio.timeout(_TIMEOUT_SECONDS):
            await client.login(token)
            yield client
    except Exception as error:
        raise_if_final(error, settings)
        if is_bug(error, client):
            raise
        raise Unreachable(f"Discord cannot be reached. {explain(error, settings)}") from None
