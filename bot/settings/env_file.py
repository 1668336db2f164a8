"""Reads a `.env` file, and saves the token in one."""

import io
import os
import re
from collections.abc import Mapping
from itertools import chain, islice
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import parse_variables

from bot.catalogue.files import read_text
from bot.settings.model import FIELDS, TOKEN, BadSettings, from_environment

_LONGEST_VALUE = 4096
_NESTED = re.compile(r"\$\{[^}$]*\$\{")


def read_settings(file: Path) -> dict[str, str]:
    """The settings that the file gives a value."""
    # Doubled between double quotes, where a Windows path's \f or \t would be read as an escape.
    lines = [line.replace("\\", "\\\\") if '"' in line else line for line in _text(file).splitlines()]
    variables = dict(os.environ)
    found: dict[str, str] = {}
    for entry in parse_stream(io.StringIO("\n".join(lines))):
        if entry.error and (name := next((n for n in FIELDS if n in entry.original.string.upper()), None)):
            raise BadSettings(f"In {file}, the line with {name} cannot be read. Write {name}=value, with no quotes.")
        if entry.key and entry.value is not None:
            variables[entry.key] = found[entry.key.upper()] = _expanded(entry.value, variables)
    settings = {name: value for name, value in found.items() if name in FIELDS and value}
    for name, value in settings.items():
        if (len(value) > _LONGEST_VALUE or "${" in value) and not from_environment(name):
            fault = "has a ${...} that is nested or not closed" if "${" in value else "is far too long"
            raise BadSettings(f"In {file}, {name} {fault}. Write its value out in full, once.")
    return settings


def save_token(token: str, file: Path) -> None:
    """Keeps the file's other lines. Only its owner can read the result, which appears whole or not at all."""
    kept = [entry.original.string for entry in parse_stream(io.StringIO(_text(file))) if not _is_token(entry.key)]
    target = file.resolve()
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        partial.write_text(f"{TOKEN}={token}\n{''.join(kept)}", encoding="utf-8")
        partial.replace(target)
    except OSError as error:
        raise BadSettings(
            f"The token could not be saved in {target}: {error.strerror}. "
            f"Put the line {TOKEN}=your-token in a file called .env, in a folder of your own, and start the bot there."
        ) from None


def _expanded(value: str, variables: Mapping[str, str]) -> str:
    """With each ${NAME} filled in. Cut short, because a few lines that repeat each other would fill the memory."""
    if _NESTED.search(value):  # Left for the caller to refuse. dotenv would keep a stray brace.
        return value
    parts = (part.resolve(variables) for part in parse_variables(value))
    return "".join(islice(chain.from_iterable(parts), _LONGEST_VALUE + 1))


def _text(file: Path) -> str:
    try:
        return read_text(file) if file.is_file() else ""
    except (OSError, UnicodeError):
        raise BadSettings(f"{file} cannot be read. Check its permissions, and save it as UTF-8.") from None


def _is_token(key: str | None) -> bool:
    return key is not None and key.upper() == TOKEN
