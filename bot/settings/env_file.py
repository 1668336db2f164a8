"""Reads a `.env` file, and saves the token in one."""

from pathlib import Path

from configobj import ConfigObj, ConfigObjError  # type: ignore[import-untyped]

from bot.settings.model import FIELDS, TOKEN, BadSettings


def read_settings(file: Path) -> dict[str, str]:
    parsed = _parse(file)
    if parsed.sections:  # A [heading] is refused, because ConfigObj would hide the settings below it.
        raise BadSettings(f"In {file}, delete the line [{parsed.sections[0]}]. A .env file has no headings.")
    settings = {}
    for key in parsed.scalars:
        name, value = _name_in(key), parsed[key]
        # Refuses a database path with an unquoted #. The # starts a comment, which would cut the path short.
        if name == "FOREVER_DATABASE" and parsed.inline_comments[key] and not value.endswith(("'", '"')):
            raise BadSettings(f"In {file}, the {name} line has a #, which starts a comment. Put the path in quotes.")
        if name in FIELDS and value.strip("'\""):
            settings[name] = value
    return settings


def save_token(token: str, file: Path) -> None:
    """Keeps the file's other lines. The new file appears whole or not at all, and only its owner can read it."""
    target = file.resolve()
    partial = target.with_name(f"{target.name}.partial")
    try:
        lines = file.read_text(_parse(file).encoding or "utf-8-sig").splitlines(True) if file.is_file() else []
        kept = "".join(line for line in lines if _name_in(line) != TOKEN)
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        partial.write_text(f"{TOKEN}={token}\n{kept}", encoding="utf-8")
        partial.replace(target)
    except OSError as error:
        raise BadSettings(
            f"The token could not be saved in {target}: {error.strerror}. "
            f"In a folder that you can write to, save {TOKEN}=your-token as a file called .env. Start the bot there."
        ) from None


def _parse(file: Path) -> ConfigObj:
    """Unlike dotenv, ConfigObj reads UTF-16 files and keeps the backslashes in Windows paths."""
    try:
        if not file.is_file():
            return ConfigObj()
        with file.open("rb") as stream:
            return ConfigObj(stream, interpolation=False, list_values=False)
    except (OSError, UnicodeError):
        raise BadSettings(f"{file} cannot be read. Check its permissions, and save it as UTF-8.") from None
    except ConfigObjError as failure:
        for error in failure.errors:  # A faulty line is ignored unless it names one of the bot's settings.
            if name := next((name for name in FIELDS if name in error.line.upper()), None):
                raise BadSettings(
                    f"In {file}, line {error.line_number} cannot be read. Write {name}=value, and set it only once."
                ) from None
        return failure.config


def _name_in(line: str) -> str:
    return line.partition("=")[0].strip().removeprefix("export ").strip().upper()
