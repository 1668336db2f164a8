"""The settings, from the environment and from `.env`."""

import io
import os
from pathlib import Path

from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.catalogue.files import causes, read_text

_FIELDS = {
    "DISCORD_TOKEN": "discord_token",
    "FOREVER_DATABASE": "database",
    "FOREVER_DISCORD_URL": "discord_url",
}


class BadSettings(Exception):
    """Its text names the setting and the fix, and never holds the token."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FOREVER_", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = Field(None, validation_alias="discord_token")
    database: Path = Path("forever.db")
    discord_url: str | None = None

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        words = _unquoted(token).split()
        if words and words[0].lower() == "bot":
            del words[0]
        if len(words) > 1 or not all(word.isascii() and word.isprintable() for word in words):
            raise ValueError("a token is one word of plain letters, digits and signs. Copy it again")
        return words[0] if words else None

    @field_validator("database", mode="before")
    @classmethod
    def _as_typed(cls, path: object) -> object:
        return Path(_unquoted(path)).expanduser() if isinstance(path, str) else path

    @field_validator("discord_url")
    @classmethod
    def _as_address(cls, url: str | None) -> str | None:
        if url and not _unquoted(url).startswith(("http://", "https://")):
            raise ValueError("it must start with http:// or https://. Leave it out to use Discord itself")
        return url and _unquoted(url).rstrip("/")


def _unquoted(value: str) -> str:
    """Docker's --env-file hands quotes and spaces over as they stand."""
    return value.strip().strip("\"'“”‘’").strip()


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file."""
    try:
        text = read_text(env_file) if env_file.is_file() else ""
    except (OSError, UnicodeError):
        raise BadSettings(f"{env_file} cannot be read. Check its permissions, and save it as UTF-8.") from None
    # Doubled between double quotes, where a Windows path's \f or \t would be read as an escape.
    lines = [line.replace("\\", "\\\\") if '"' in line else line for line in text.splitlines()]
    saved = {key.upper(): value for key, value in dotenv_values(stream=io.StringIO("\n".join(lines))).items()}
    values = {field: value for name, field in _FIELDS.items() if (value := os.environ.get(name) or saved.get(name))}
    try:
        return Settings(**values)  # type: ignore[arg-type]
    except ValidationError as error:
        raise BadSettings(f"A setting is wrong. {causes(error)}.") from None
