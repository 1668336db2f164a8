"""Defines the settings, and tolerates common slips in them, such as stray quotes or a decimal comma."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import yarl
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.catalogue.files import causes

TOKEN = "DISCORD_TOKEN"
OWN_NAMES = {
    TOKEN: "discord_token",
    "FOREVER_DATABASE": "database",
    "FOREVER_DISCORD_URL": "discord_url",
    "FOREVER_DOUBLE_TAP": "double_tap",
}
FIELDS = OWN_NAMES | {"HTTPS_PROXY": "https_proxy", "NO_PROXY": "no_proxy"}
DATABASE = Path("forever.db")
_DOUBLE_TAP, _LONGEST_DOUBLE_TAP = 0.8, 5  # These are the default and the maximum for FOREVER_DOUBLE_TAP, in seconds.


class BadSettings(Exception):
    """A setting is wrong. The message names it and gives the fix, and never holds the token."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FOREVER_", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = Field(None, validation_alias="discord_token")
    database: Path = DATABASE
    discord_url: str | None = None
    double_tap: float = _DOUBLE_TAP
    https_proxy: SecretStr | None = Field(None, validation_alias="https_proxy")  # The address may hold a password.
    no_proxy: str = Field("", validation_alias="no_proxy")

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        return pasted_token(token) if isinstance(token, str) else token

    @field_validator("database", mode="before")
    @classmethod
    def _as_typed(cls, path: object) -> object:
        if not isinstance(path, str):
            return path
        if "\0" in path:
            raise ValueError("it holds a character that a file's name cannot have. Type it again")
        if "${" in path:  # Variables are not expanded, so this path would create a new, empty database.
            raise ValueError("it holds a ${...}, and the bot does not fill in variables. Write the path in full")
        try:
            os.fsencode(path)
            return Path(_unquoted(path)).expanduser()
        except UnicodeEncodeError:
            raise ValueError("this system's locale cannot spell it. Use plain letters, or set PYTHONUTF8=1") from None
        except RuntimeError:
            raise ValueError("it starts with ~, but there is no such home folder. Write the path in full") from None

    @field_validator("discord_url")
    @classmethod
    def _as_address(cls, url: str | None) -> str | None:
        if url and not _web_address(_unquoted(url)):
            raise ValueError("it must be an address with http:// or https://. Leave it out to use Discord itself")
        return url and _unquoted(url).rstrip("/")

    @field_validator("double_tap", mode="before")
    @classmethod
    def _as_seconds(cls, given: object) -> float:
        with suppress(ValueError):
            if 0 <= (seconds := float(_unquoted(str(given)).replace(",", "."))) <= _LONGEST_DOUBLE_TAP:
                return seconds
        raise ValueError(f"it must be a number of seconds from 0 to {_LONGEST_DOUBLE_TAP}, such as {_DOUBLE_TAP}")

    def proxy(self) -> str | None:
        """HTTPS_PROXY is validated only if the bot will use it, because it may be meant for other programs."""
        api = yarl.URL(self.discord_url or "https://discord.com")
        given = _unquoted(self.https_proxy.get_secret_value()) if self.https_proxy else ""
        if not given or api.scheme != "https" or proxy_bypass_environment(api.authority, {"no": self.no_proxy}):
            return None
        address = given if "://" in given else f"http://{given}"
        if not _web_address(address):
            raise BadSettings(
                "HTTPS_PROXY must look like http://host:port or http://name:password@host:port, and cannot be SOCKS. "
                f"To reach Discord without the proxy, set NO_PROXY={api.host}."
            )
        return address


def checked_settings(**values: Any) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        raise BadSettings(f"A setting is wrong. {causes(error)}.") from None


def pasted_token(text: str) -> str | None:
    words = _unquoted(re.sub(rf"(?i)^\s*{TOKEN}\s*=", "", text)).split()
    if words and words[0].lower() == "bot":
        del words[0]
    if len(words) > 1 or not all(word.isascii() and word.isprintable() for word in words):
        raise ValueError("a token is one word of plain letters, digits and signs. Copy it again")
    return words[0] if words else None


def from_environment(name: str) -> str | None:
    return os.environ.get(name) or os.environ.get(name.lower())


def _unquoted(value: str) -> str:
    """Removes quotes and spaces, which both the .env reader and Docker's --env-file leave in a value."""
    return value.strip().strip("\"'“”‘’").strip()


def _web_address(text: str) -> bool:
    try:
        url = yarl.URL(text)
    except ValueError:
        return False
    return url.scheme in ("http", "https") and bool(url.host)
