"""Drawing and shrinking, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.chat.tasks import report
from bot.render import photo_file
from bot.render.picture.drawing import draw, draw_shared_pieces
from bot.render.picture.scene import Scene

# One thread: the fonts are not safe across several, and each would hold on to a picture's memory.
_WORKER = ThreadPoolExecutor(1, "picture")
# A photo takes a second or more, and no table's picture should wait behind it.
_PHOTO_WORKER = ThreadPoolExecutor(1, "photo")


async def warm_up() -> None:
    await asyncio.get_running_loop().run_in_executor(_WORKER, draw_shared_pieces)


async def shrink(photo: bytes) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_PHOTO_WORKER, photo_file.shrink, photo)


async def render(scene: Scene) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_WORKER, draw, scene)
    except Exception as error:
        report(error, "drawing the table, so its message goes without it")
        return None
