"""The log that a host reads. A console may stop taking it, as Windows does while text is selected."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

from bot.chat.internals import GATEWAY_LOGGER
from bot.hosting.failures import explain
from bot.settings import Settings

MOST_WAITING = 1000  # Lines.

# What the host is told, as against what is logged: it goes to standard output as it is.
console = logging.getLogger("bot.console")


class _Waiting(QueueHandler):
    """Words each line at once, and never waits for the console."""

    def __init__(self, settings: Settings) -> None:
        self._lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
        super().__init__(self._lines)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self._settings, self._dropped = settings, 0

    def emit(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() >= MOST_WAITING:
            self._dropped += 1
        else:
            self.own_up()
            super().emit(record)

    def own_up(self) -> None:
        if self._dropped:
            super().emit(_warning(f"{self._dropped} lines are missing here, since nothing was reading this log"))
            self._dropped = 0

    def format(self, record: logging.LogRecord) -> str:
        if record.name == console.name:
            return record.getMessage()
        if record.name == GATEWAY_LOGGER and record.exc_info and (error := record.exc_info[1]):
            record = _warning(f"Discord's gateway cannot be reached. {explain(error, self._settings)} Trying again")
        line, token = super().format(record), self._settings.discord_token
        return line.replace(token.get_secret_value(), "[token]") if token else line


@contextmanager
def logging_to_console(settings: Settings) -> Iterator[None]:
    """From a thread of its own, without the token, and with a cause in place of each of the gateway's tracebacks."""
    waiting, told, logged = _Waiting(settings), logging.StreamHandler(sys.stdout), logging.StreamHandler()
    told.addFilter(lambda record: record.name == console.name)
    logged.addFilter(lambda record: record.name != console.name)
    writer = QueueListener(waiting.queue, told, logged)
    logging.basicConfig(level=logging.INFO, handlers=[waiting], force=True)
    logging.captureWarnings(True)
    writer.start()
    try:
        yield
    finally:
        logging.captureWarnings(False)
        logging.root.removeHandler(waiting)
        waiting.own_up()
        writer.stop()


def _warning(text: str) -> logging.LogRecord:
    return logging.LogRecord(__name__, logging.WARNING, "", 0, text, None, None)
