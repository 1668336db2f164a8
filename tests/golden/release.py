"""What a release left behind: its database, the messages that it had posted, and its commands."""

import gzip
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from simcord.backend.models import Message

from tests.chat.club import open_club

CHANNELS = (
    *("lobby", "rematch", "question", "removal", "omen", "picking", "playing", "hidden"),
    *("finished", "cancelled", "expired", "moved", "no-game"),
)
_KEPT = ("id", "channel_id", "author_id", "content", "flags", "embeds", "components", "interaction_metadata")


@asynccontextmanager
async def open_server(database, monkeypatch):
    """The same people and channels, with the same ids, every time."""
    async with open_club(database, monkeypatch, minutes_late=1) as club:
        club.channels = {name: club.guild.create_text_channel(name) for name in CHANNELS}
        club.mailboxes = [member.user.dm_channel for member in (*club.members, club.stranger, club.moderator)]
        yield club


@dataclass
class Release:
    folder: Path

    def save(self, club):
        backend = club.env.backend
        with closing(sqlite3.connect(club.database)) as database:
            self._write("database.sql", "\n".join(database.iterdump()))
        messages = [m for channel in backend.messages.values() for m in channel.values()]
        discord = {
            "seconds": backend.clock.elapsed,
            "commands": list(backend.commands[None].values()),
            "messages": [{field: getattr(message, field) for field in _KEPT} for message in messages],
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
    async def reopened(self, path, monkeypatch):
        """Today's bot, on that database and under those messages."""
        async with open_server(self.database(path), monkeypatch) as club:
            backend, discord = club.env.backend, self.discord
            backend.clock.advance(discord["seconds"] - backend.clock.elapsed + 600)
            for fields in discord["messages"]:
                message = Message(**fields, timestamp=backend.now_iso())
                backend.messages.setdefault(message.channel_id, {})[message.id] = message
            yield club

    def _read(self, name):
        return gzip.decompress((self.folder / f"{name}.gz").read_bytes()).decode()

    def _write(self, name, text):
        self.folder.mkdir(exist_ok=True)
        (self.folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


RELEASES = {folder.name: Release(folder) for folder in sorted(Path(__file__).parent.glob("[0-9]*"))}
