"""Brings a database file up to this release's schema.

Alembic is imported only when there is something to migrate, because it takes 12 MB of memory that is never freed.
"""

import sqlite3
import subprocess
import sys
import time
from pathlib import Path

from bot.store.sqlite.backups import save_copy
from bot.store.sqlite.file import UnusableDatabase, games_set_aside, make_private, require_writable, revision_of

MIGRATIONS = Path(__file__).parent.parent / "migrations"


def revisions(migrations: Path = MIGRATIONS) -> list[str]:
    return sorted(file.name.partition("_")[0] for file in migrations.glob("versions/[0-9]*.py"))


def needs_upgrade(path: Path, migrations: Path = MIGRATIONS, *, thorough: bool = False) -> bool:
    if sqlite3.sqlite_version_info < (3, 35):  # The bot uses RETURNING, which SQLite added in 3.35.
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or newer. "
            "To get a newer one, reinstall with `uv tool install --managed-python .`, or use Docker."
        )
    require_writable(path)
    return known_revision(path, migrations, thorough=thorough) != revisions(migrations)[-1]


def known_revision(path: Path, migrations: Path = MIGRATIONS, *, thorough: bool = False) -> str | None:
    revision = revision_of(path, thorough=thorough)
    if revision and revision not in revisions(migrations):
        raise UnusableDatabase(
            f"{path} was written by a newer release of the bot (revision {revision}).",
            "The file was not changed. Upgrade the bot, or restore a backup from before the newer release.",
        )
    return revision


def upgrade(path: Path, migrations: Path = MIGRATIONS) -> None:
    behind = needs_upgrade(path, migrations)
    make_private(path)
    if not behind:
        return
    if revision := revision_of(path):
        copy = save_copy(path, f"from-{revision}", time.time())
        print(f"Upgrading the database. The old one is saved as {copy}", flush=True)
    else:
        path.touch(mode=0o600)
    _migrate(path, migrations)


def upgrade_in_subprocess(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Runs the upgrade in a separate process, so that the running bot does not keep Alembic in memory.

    The process also runs if an earlier upgrade could not read some games, because this release may read them.
    """
    if needs_upgrade(path, migrations) or games_set_aside(path):
        # Without -P, Python would import any bot.py in the current folder instead of this package.
        command = (sys.executable, "-P", "-m", __name__, path, migrations)
        done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace", check=False)
        if done.returncode:
            raise UnusableDatabase(done.stderr.strip() or f"Upgrading {path} was interrupted. Start the bot again.")


def _migrate(path: Path, migrations: Path) -> None:
    from bot.store.sqlite.migrate import migrate  # noqa: PLC0415

    for line in migrate(path, migrations, head=revisions(migrations)[-1]):
        print(line, flush=True)


if __name__ == "__main__":
    file, folder = map(Path, sys.argv[1:])
    try:
        (upgrade if needs_upgrade(file, folder) else _migrate)(file, folder)
    except UnusableDatabase as problem:
        sys.exit(str(problem))
