"""Draws pictures and shrinks photos without blocking the event loop."""

import asyncio
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from bot.chat.tasks import report
from bot.render.picture.drawing import draw, draw_shared_pieces
from bot.render.picture.scene import Scene
from bot.rules.refusal import Refusal

log = logging.getLogger(__name__)

# There is one thread, because the fonts are not thread-safe and each extra thread would hold on to more memory.
_WORKER = ThreadPoolExecutor(1, "picture")
# Shrinking a photo takes a second or more, so it has its own thread and does not delay drawing.
_PHOTO_WORKER = ThreadPoolExecutor(1, "photo")
_LONGEST_SHRINK = 120  # Shrinking a photo is abandoned after this many seconds.


async def warm_up() -> None:
    await asyncio.get_running_loop().run_in_executor(_WORKER, draw_shared_pieces)


async def shrink(photo: bytes) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_PHOTO_WORKER, _shrink_in_subprocess, photo)


async def render(scene: Scene) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_WORKER, draw, scene)
    except Exception as error:
        report(error, "drawing the table, so its message goes without it")
        return None


def _shrink_in_subprocess(photo: bytes) -> bytes:
    """Uses a subprocess, so that the memory is freed afterwards and a crash in the decoder cannot stop the bot."""
    command = (sys.executable, "-P", "-m", "bot.render.photo_file")
    try:
        return subprocess.run(command, input=photo, capture_output=True, timeout=_LONGEST_SHRINK, check=True).stdout
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        if error.stdout:
            raise Refusal(error.stdout.decode(errors="replace")) from None
        log.warning("A photo could not be read. %s %s", error, (error.stderr or b"").splitlines()[-1:])
        raise Refusal("That picture took too much memory or time to read. Send a screenshot of it instead.") from None
