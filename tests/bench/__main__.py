"""`make bench`. Name measures to run only those: `python -m tests.bench clicks crowd`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.measures import clicks, crowd, faults, history, kills, long_log, picture, slow_line, turns, waits

MEASURES = {
    module.__name__.rpartition(".")[2]: module.measure
    for module in (waits, picture, history, clicks, turns, long_log, crowd, slow_line, faults, kills)
}


async def main(names):
    missed = False
    for name in names:
        # In the checkout, since a temporary folder may be in memory, where a durable commit costs nothing.
        with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
            async for figure in MEASURES[name](Path(folder)):
                target = "" if figure.most is None else f"at most {figure.most:g}"
                verdict = "MISS" if figure.missed else "ok" if target else ""
                print(f"{verdict:4} {figure.name:52} {figure.value:8.2f}  {target:12} {figure.detail}", flush=True)
                missed |= figure.missed
    return missed


sys.exit(asyncio.run(main(sys.argv[1:] or MEASURES)))
