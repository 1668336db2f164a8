"""Asks for the bot's Discord token in the terminal, then checks the token and saves it."""

import asyncio
import sys
from getpass import getpass
from pathlib import Path

from pydantic import SecretStr

from bot.hosting.application import TOKEN_STEPS, Unreachable, fetch_application
from bot.hosting.failures import BadToken
from bot.settings import Settings
from bot.settings.env_file import save_token
from bot.settings.model import pasted_token

WELCOME = f"""Welcome. The bot needs a token, which is its password on Discord. Getting one takes two minutes:
{TOKEN_STEPS}
  3. Paste it here and press Enter. It stays hidden as you paste.
Press Ctrl+C to leave. To try the bot with no account, type `forever-talisman demo` (or `make demo`)."""


def at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask_for_token(settings: Settings, file: Path) -> None:
    unchecked = None  # This keeps the pasted token for a retry, because Discord's website shows a token only once.
    while True:
        try:
            token = pasted_token(getpass("\nToken: ")) or unchecked
        except EOFError:
            raise KeyboardInterrupt from None
        except ValueError as error:
            print(f"That is not a token: {error}.")
            continue
        if token is None:
            print("Nothing was pasted. Paste with a right click, Ctrl+Shift+V or Cmd+V, then press Enter.")
            continue
        print("Checking it with Discord...", flush=True)
        try:
            asyncio.run(fetch_application(settings.model_copy(update={"discord_token": SecretStr(token)})))
        except BadToken as problem:
            unchecked = None
            print(problem)
        except Unreachable as problem:
            unchecked = token
            print(f"{problem}\nPress Enter to try the same token again.")
        else:
            save_token(token, file)
            print(f"Discord accepted the token. It is saved in {file.absolute()}, so you will not be asked again.\n")
            return
