"""Defines the `forever-talisman` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from bot.catalogue.files import BrokenData
from bot.catalogue.load import catalogue
from bot.hosting import VERSION
from bot.hosting.backups import list_copies, restore_backup, save_backup
from bot.hosting.doctor import doctor
from bot.hosting.run import CannotStart, run
from bot.scenario import play_file
from bot.settings import BadSettings, load_settings
from bot.store.sqlite.file import UnusableDatabase

_NO_DEMO = """The bot was installed without the demo. To add it, open a terminal in the folder that you downloaded,
and type the line for the tool that you installed it with:
  uv tool install --reinstall --python 3.12 --constraints constraints.txt ".[demo]"
  pipx install --force ".[demo]"
  pip install --constraint constraints.txt ".[demo]\""""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _carry_out(options)
    except (BadSettings, BrokenData, CannotStart, UnusableDatabase) as problem:
        print(problem, file=sys.stderr)
        return 1
    except BrokenPipeError:  # The output was piped into a program that stopped reading, such as `head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="forever-talisman", description="A Discord bot for Forever Talisman.")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("run", help="start the bot")
    commands.add_parser("doctor", help="check everything that the bot needs")

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, help="the new file to write")

    restore = commands.add_parser("restore", help="put a backup in place of the database, while the bot is stopped")
    restore.add_argument("file", type=Path, nargs="?", help="the backup; leave it out to list the bot's own copies")

    demo = commands.add_parser("demo", help="play in your browser, with no Discord account")
    demo.add_argument(
        "--auto", action="store_true", help="let the demo play itself, and print the channel in this terminal"
    )

    scenario = commands.add_parser("scenario", help="play setups whose decks are given in a JSON Lines file")
    scenario.add_argument("file", type=Path)
    return parser


def _carry_out(options: argparse.Namespace) -> int:
    match options.command:
        case "run":
            catalogue()  # This reports broken data files before the bot asks for a token.
            run()
        case "doctor":
            return 0 if doctor() else 1
        case "backup":
            save_backup(load_settings().database, options.file)
        case "restore" if options.file:
            restore_backup(load_settings().database, options.file)
        case "restore":
            list_copies(load_settings().database)
        case "demo" if find_spec("simcord") is None:
            raise CannotStart(_NO_DEMO)
        case "demo":
            from bot.demo.play import demo  # noqa: PLC0415 (simcord is optional)

            demo(auto=options.auto)
        case "scenario":
            return _play_scenarios(options.file)
    return 0


def _play_scenarios(file: Path) -> int:
    try:
        return play_file(file, catalogue(), sys.stdout)
    except BrokenPipeError:
        raise
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
        print(f"{file} cannot be read: {cause}.", file=sys.stderr)
        return 2
