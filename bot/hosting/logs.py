"""Writes the log from a separate thread. Otherwise, selecting text in a Windows console would freeze the bot."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

from bot.chat.internals import GATEWAY_LOGGER
from bot.settings import Settings

MOST_WAITING = 1000  # If more lines than this are waiting for the console, new ones are dropped.

# Messages to this logger go to standard output, with no time or level in front.
console = logging.getLogger("bot.console")


class _Waiting(QueueHandler):
    def __init__(self, settings: Settings) -> None:
        self._lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
        super().__init__(self._lines)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self._settings, self._dropped = settings, 0

    def emit(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() >= MOST_WAITING:
            self._dropped += 1
        else:
            self.report_dropped()
            super().emit(record)

    def report_dropped(self) -> None:
        if self._dropped:
            text = f"{self._dropped} lines are missing here, since nothing was reading this log"
            super().emit(logging.LogRecord(__name__, logging.WARNING, "", 0, text, None, None))
            self._dropped = 0

    def format(self, record: logging.LogRecord) -> str:
        if record.name == console.name:
            return record.getMessage()
        line, token = super().format(record), self._settings.discord_token
        return line.replace(token.get_secret_value(), "[token]") if token else line


@contextmanager
def logging_to_console(settings: Settings) -> Iterator[None]:
    waiting, told, logged = _Waiting(settings), logging.StreamHandler(sys.stdout), logging.StreamHandler()
    # Drop discord.py's traceback for a failed connection, because the bot explains that failure in plain words.
    waiting.addFilter(lambda record: not (record.name == GATEWAY_LOGGER and record.exc_info))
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
        waiting.report_dropped()
        writer.stop()
