"""Explains to the person who runs the bot why Discord could not be reached, and what to do about it."""

import ssl
import traceback

import aiohttp
import discord

from bot.chat.internals import GATEWAY_DROPPED
from bot.settings import BadSettings, Settings

PORTAL = "https://discord.com/developers/applications"

_AUTHENTICATION_FAILED = 4004
_NOT_YET_VALID, _EXPIRED, _WRONG_NAME, _WRONG_ADDRESS = 9, 10, 62, 64  # These are OpenSSL's certificate error codes.
_HOSTS = "discord.com, *.discord.gg and cdn.discordapp.com"
_OUTAGE = "If it lasts, see https://discordstatus.com."
_INTERCEPTED = "Open a web page in a browser: this network may want you to sign in first, or may block Discord."
_FROM_OUTSIDE = (
    *(OSError, aiohttp.ClientError, GATEWAY_DROPPED),
    *(discord.HTTPException, discord.RateLimited, discord.GatewayNotFound, discord.ConnectionClosed),
)


class BadToken(BadSettings):
    """The bot's token is missing or wrong. At a terminal, the user is then asked to paste another."""


def is_bug(error: BaseException, client: discord.Client) -> bool:
    if isinstance(error, OSError) and error.filename:
        return True
    if isinstance(error, _FROM_OUTSIDE):
        return False
    # If discord.py itself raised the error during login, assume a network problem, such as a Wi-Fi sign-in page.
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    return not (client.application is None and frames[-1].f_globals["__name__"].startswith("discord."))


def raise_if_final(error: BaseException, settings: Settings) -> None:
    """Raises if the token was rejected or the API address is wrong. Every other failure is worth retrying."""
    closed_on_token = isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED
    if closed_on_token or isinstance(error, discord.LoginFailure):
        raise BadToken(
            "Discord rejected the token. It may have been reset, or only partly copied. "
            f"Open {PORTAL}, choose the application, and press Reset Token under Bot."
        ) from None
    if settings.discord_url and isinstance(error, discord.NotFound):
        raise BadSettings(
            "FOREVER_DISCORD_URL does not lead to Discord's API (error 404). The right address usually ends "
            "in /api/v10. To use the real Discord, remove this setting."
        ) from None


def explain(error: BaseException, settings: Settings) -> str:
    """Returns the cause and its fix. The error's own text is left out, since it can hold a proxy's password."""
    if isinstance(error, discord.GatewayNotFound) and error.__cause__:
        error = error.__cause__
    cause = _cause(error, proxied=settings.proxy() is not None)
    return f"{cause} FOREVER_DISCORD_URL is set, so check that too." if settings.discord_url else cause


def _cause(error: BaseException, *, proxied: bool) -> str:
    match error:
        case aiohttp.ClientConnectorCertificateError(certificate_error=fault):
            return _certificate(fault, error.host)
        case aiohttp.ClientSSLError() | ssl.SSLError():
            fix = "Most proxies need HTTPS_PROXY to start with http://, not https://." if proxied else _INTERCEPTED
            return f"A secure connection could not be set up. {fix}"
        case aiohttp.ClientHttpProxyError(status=407):
            return "The proxy's name and password are missing or wrong. Set HTTPS_PROXY=http://name:password@host:port."
        case aiohttp.ClientHttpProxyError(status=status):
            return f"The proxy answered {status}. Ask whoever runs it to allow {_HOSTS}."
        case aiohttp.ClientConnectorError() if proxied:
            return f"The proxy at {error.host}:{error.port} cannot be reached. Correct HTTPS_PROXY, or remove it."
        case aiohttp.ClientConnectorDNSError():
            return f"The name {error.host} could not be looked up. Check that this computer is online."
        case aiohttp.ClientConnectorError():
            return (
                f"No connection could be made to {error.host}:{error.port}. Check that this computer is online, "
                "and that its firewall lets the bot out. If this network needs a proxy, set HTTPS_PROXY."
            )
        case TimeoutError():
            return "No answer came in time. Check the connection and any firewall, or set HTTPS_PROXY to use a proxy."
        case aiohttp.WSServerHandshakeError(status=status) if status < 500:
            return f"The connection to Discord was refused ({status}). Let WebSockets through any firewall or proxy."
        case aiohttp.ClientResponseError(status=status) | discord.HTTPException(status=status) if status >= 500:
            return f"Discord is having trouble ({status}). {_OUTAGE}"
        case discord.HTTPException(status=403 | 429 as status, code=0):
            return (
                f"Discord is blocking this computer's IP address ({status}), which is common on shared hosting "
                "and VPNs. Wait an hour, or use another network."
            )
        case discord.HTTPException(status=status, code=code) if code:
            return f"Discord refused a request ({status}, code {code}). Upgrade the bot, or report this line."
        case discord.ConnectionClosed(code=code):
            return f"Discord closed the connection (code {code}). {_OUTAGE}"
        case _ if isinstance(error, aiohttp.ClientConnectionError | OSError | GATEWAY_DROPPED):
            return f"The connection was dropped. {_OUTAGE}"
        case _:
            return f"The answer was not one that Discord gives ({type(error).__name__}). {_INTERCEPTED}"


def _certificate(fault: Exception, host: str) -> str:
    code = getattr(fault, "verify_code", None)
    if code in (_NOT_YET_VALID, _EXPIRED):
        return f"The certificate of {host} looks out of date. Check this computer's date and time."
    if code in (_WRONG_NAME, _WRONG_ADDRESS):
        return f"Something else answered in place of {host}, with its own certificate. {_INTERCEPTED}"
    # Quote the operating system's own message, because macOS and Windows do not use the error codes checked above.
    why = getattr(fault, "verify_message", "no reason given")
    return (
        f"This computer does not trust the certificate of {host} ({why}). Check the computer's date, "
        "and update the system (on Linux, install ca-certificates). If an antivirus or a workplace inspects HTTPS, "
        "add its certificate to the system's store, or set SSL_CERT_FILE to that certificate's path."
    )
