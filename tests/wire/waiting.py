"""Waiting for a thing itself, however long a busy machine takes."""

import asyncio

HUNG = 300  # Seconds. Only so that a hang fails with a traceback.


async def until(condition, seconds=HUNG):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (the state changes in another process)
            await asyncio.sleep(0.005)
