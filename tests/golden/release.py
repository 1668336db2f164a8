"""What a release left behind: its database, the messages that it had posted, and its commands."""

import gzip
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from tests.chat.club import open_club

CHANNELS = (
    *("lobby", "rematch", "question", "removal", "omen", "picking", "playing", "hidden"),
    *("finished", "cancelled", "expired", "moved", "no-game"),
)
CHANNELS_SINCE_0002 = ("ahead", "turns", "duel")  # Made last, so that the earlier ids stay.


@asynccontextmanager
async def open_server(database):
    """The same people and channels, with the same ids, every time."""
    async with open_club(database, minutes_late=1) as club:
        club.channels = {name: club.guild.create_text_channel(name) for name in CHANNELS}
        club.mailboxes = [member.user.dm_channel for member in (*club.members, club.stranger, club.moderator)]
        club.channels |= {name: club.guild.create_text_channel(name) for name in CHANNELS_SINCE_0002}
        yield club


@dataclass
class Release:
    folder: Path

    def save(self, club):
        with closing(sqlite3.connect(club.database)) as database:
            self._write("database.sql", "\n".join(database.iterdump()))
        discord = {
            "seconds": club.simulator.seconds,
            "commands": club.simulator.commands,
            "messages": club.simulator.dump_messages(),
        }
        self._write("discord.json", json.dumps(discord))

    @property
    def discord(self):
        return json.loads(self._read("discord.json"))

    def database(self, path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(self._read("database.sql"))
        return path

    @asynccontextmanager
    async def reopened(self, path):
        """Today's bot, on that database and under those messages."""
        async with open_server(self.database(path)) as club:
            club.simulator.skip(self.discord["seconds"] - club.simulator.seconds + 600)
            club.simulator.load_messages(self.discord["messages"])
            yield club

    def _read(self, name):
        return gzip.decompress((self.folder / f"{name}.gz").read_bytes()).decode()

    def _write(self, name, text):
        self.folder.mkdir(exist_ok=True)
        (self.folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


RELEASES = {folder.name: Release(folder) for folder in sorted(Path(__file__).parent.glob("[0-9]*"))}
