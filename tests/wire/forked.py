"""A bot that starts in a moment, by forking a process that has done the imports."""

import gc
import multiprocessing
import os
from multiprocessing import forkserver
from unittest.mock import patch

from tests.chat.shortcuts import empty_database
from tests.wire import instruments
from tests.wire.process import ROOT, BotProcess

_PRELOADED = [__name__, "bot.hosting.run", "tests.wire.warmed"]


class ForkedBot(BotProcess):
    """A process of its own like any other, but its start and its memory say nothing of a real one's."""

    def __init__(self, discord, database, *arguments, **options):
        super().__init__(discord, database, **options)
        self._arguments = arguments or ("run",)

    async def _spawn(self):
        forkserver.set_forkserver_preload(_PRELOADED)
        with patch.dict(os.environ, PYTHONPATH=str(ROOT)):  # The server does not take sys.path from here.
            forkserver.ensure_running()
        process = _Fork(target=_run, args=(self._arguments, self._environment, self.database, self._log))
        process.start()
        return process


class _Fork(multiprocessing.get_context("forkserver").Process):
    returncode = multiprocessing.Process.exitcode


def _run(arguments, environment, database, log):
    gc.freeze()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(database.parent)
    with log.open("a") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    if not database.exists():  # Or the bot would start another Python to make it.
        database.touch(mode=0o600)
        database.write_bytes(empty_database())
    instruments.run(arguments)
