"""Drawing, off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from bot.render.picture.drawing import draw, rehearse
from bot.render.picture.scene import Scene

log = logging.getLogger(__name__)

# One thread: the fonts are not safe across several, and each would hold on to a picture's memory.
_PAINTER = ThreadPoolExecutor(1, "painter")


async def set_up() -> None:
    await asyncio.get_running_loop().run_in_executor(_PAINTER, rehearse)


async def drawn(scene: Scene) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_PAINTER, draw, scene)
    except Exception:
        log.exception("The table could not be drawn, so the checklist goes without it")
        return None
