"""Drawing, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.chat.errands import report
from bot.render.picture.drawing import draw, rehearse
from bot.render.picture.scene import Scene

# One thread: the fonts are not safe across several, and each would hold on to a picture's memory.
_PAINTER = ThreadPoolExecutor(1, "painter")


async def set_up() -> None:
    await asyncio.get_running_loop().run_in_executor(_PAINTER, rehearse)


async def drawn(scene: Scene) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_PAINTER, draw, scene)
    except Exception as error:
        report(error, "drawing the table, so the checklist goes without it")
        return None
