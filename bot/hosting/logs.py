"""The log that a host reads."""

import logging

from bot.chat.internals import GATEWAY_LOGGER
from bot.hosting.failures import explain
from bot.settings import Settings


class _Handler(logging.StreamHandler):  # type: ignore[type-arg]
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        if record.name == GATEWAY_LOGGER and record.exc_info and (error := record.exc_info[1]):
            cause = f"Discord's gateway cannot be reached. {explain(error, self._settings)} Trying again"
            record = logging.LogRecord(record.name, logging.WARNING, "", 0, cause, None, None)
        line, token = super().format(record), self._settings.discord_token
        return line.replace(token.get_secret_value(), "[token]") if token else line


def start_logging(settings: Settings) -> None:
    """Without the token, and with a cause in place of each of the gateway's tracebacks."""
    logging.basicConfig(level=logging.INFO, handlers=[_Handler(settings)], force=True)
