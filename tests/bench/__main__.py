"""`make bench`. Name measures to run only those: `python -m tests.bench clicks crowd`."""

import asyncio
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

# One group after another. Measures run side by side only if they time nothing, or spend their time waiting.
GROUPS = (
    ("picture",),
    ("history",),
    ("clicks",),
    ("turns",),
    ("visits",),
    ("long_log",),
    ("costly_input",),
    ("photo",),
    ("crowd",),
    ("next_card", "slow_line", "memory", "kills", "faults", "waits"),
)
UNTIMED = ("memory", "kills", "faults", "waits")  # They give way to the others.
NAMES = [name for group in GROUPS for name in group]


async def run_here(name):
    """Whether it missed a target."""
    missed, began = False, time.perf_counter()
    os.nice(10 if name in UNTIMED else 0)
    # In the checkout, since a temporary folder may be in memory, where a durable commit costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        async for figure in import_module(f"tests.bench.measures.{name}").measure(Path(folder)):
            print(figure, flush=True)
            missed |= figure.missed
    print(f"     ({name} took {time.perf_counter() - began:.0f} s)", flush=True)
    return missed


async def run_apart(name):
    """In a process of its own, so that no measure holds up another's players, and one that breaks stops no other."""
    return await (await asyncio.create_subprocess_exec(sys.executable, "-m", "tests.bench", name)).wait()


async def main(names):
    if unknown := set(names) - set(NAMES):
        return f"There is no measure called {' or '.join(sorted(unknown))}. Choose from: {' '.join(NAMES)}"
    if len(names) == 1:
        return await run_here(*names)
    outcomes = []
    for group in GROUPS:
        outcomes += await asyncio.gather(*(run_apart(name) for name in group if name in names))
    return any(outcomes)


sys.exit(asyncio.run(main(sys.argv[1:] or NAMES)))
