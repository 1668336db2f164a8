"""The `forever-talisman` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.catalogue.files import BrokenData
from bot.catalogue.load import catalogue
from bot.hosting.doctor import doctor
from bot.hosting.run import CannotStart, run
from bot.scenario import play_file
from bot.settings import BadSettings, load_settings
from bot.store.sqlite.file import UnusableDatabase, back_up


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may have letters that the console lacks.
    try:
        return int(options.command(options))
    except (BadSettings, BrokenData, CannotStart, UnusableDatabase) as problem:
        print(problem, file=sys.stderr)
        return 1
    except BrokenPipeError:  # Piped into `head`, say.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="forever-talisman", description="A Discord bot for Forever Talisman.")
    parser.add_argument("--version", action="version", version=version("forever-talisman"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("run", help="start the bot").set_defaults(command=_run)
    commands.add_parser("doctor", help="check all that the bot needs to run").set_defaults(command=_doctor)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, help="the new file to write")
    backup.set_defaults(command=_backup)

    demo = commands.add_parser("demo", help="play in your browser, with no Discord account")
    demo.add_argument(
        "--auto", action="store_true", help="play a setup and a few rounds, and print the channel instead"
    )
    demo.set_defaults(command=_demo)

    scenario = commands.add_parser("scenario", help="play stacked deals from a JSON Lines file")
    scenario.add_argument("file", type=Path)
    scenario.set_defaults(command=_scenario)
    return parser


def _run(_: argparse.Namespace) -> int:
    catalogue()
    run()
    return 0


def _doctor(_: argparse.Namespace) -> int:
    return 0 if doctor() else 1


def _backup(options: argparse.Namespace) -> int:
    back_up(load_settings().database, options.file)
    print(f"Saved to {options.file}. It holds the games' secrets, so keep it as safe as the database.")
    return 0


def _demo(options: argparse.Namespace) -> int:
    if find_spec("simcord") is None:
        print('The demo needs the demo extra. In the project\'s folder, run: pip install ".[demo]"', file=sys.stderr)
        return 1
    from bot.demo.play import demo  # noqa: PLC0415 (simcord is optional)

    demo(auto=options.auto)
    return 0


def _scenario(options: argparse.Namespace) -> int:
    try:
        return play_file(options.file, catalogue(), sys.stdout)
    except BrokenPipeError:
        raise
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
        print(f"{options.file} cannot be read: {cause}.", file=sys.stderr)
        return 2
