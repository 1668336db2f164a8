"""What a release left behind: its database, the messages that it had posted, and its commands."""

import asyncio
import gzip
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.services.games import Games
from bot.store.sqlite.database import Database
from bot.store.sqlite.file import games_set_aside
from bot.store.sqlite.upgrade import revisions, upgrade
from tests.chat.club import open_club
from tests.stored import whole_log

CHANNELS = (
    *("lobby", "rematch", "question", "removal", "omen", "picking", "playing", "hidden"),
    *("finished", "cancelled", "expired", "moved", "no-game"),
)
CHANNELS_SINCE_0002 = ("ahead", "turns", "duel")  # Made last, so that the earlier ids stay.


@asynccontextmanager
async def open_server(database, channels=CHANNELS_SINCE_0002):
    """The same people and channels, with the same ids, every time."""
    async with open_club(database, minutes_late=1) as club:
        club.channels = {name: club.guild.create_text_channel(name) for name in CHANNELS}
        club.mailboxes = [member.user.dm_channel for member in (*club.members, club.stranger, club.moderator)]
        club.channels |= {name: club.guild.create_text_channel(name) for name in channels}
        yield club


@dataclass
class Recording:
    folder: Path
    revision: str

    def save(self, club):
        with closing(sqlite3.connect(club.database)) as database:
            self._write("database.sql", "\n".join(database.iterdump()))
        discord = {
            "seconds": club.simulator.seconds,
            "channels": [name for name in club.channels if name not in CHANNELS],
            "commands": club.simulator.commands,
            "messages": club.simulator.dump_messages(),
        }
        self._write("discord.json", json.dumps(discord))

    def save_description(self, description):
        self._write("fields.json", json.dumps(description))

    @property
    def description(self):
        return json.loads(self._read("fields.json"))

    @cached_property
    def discord(self):
        return {"channels": CHANNELS_SINCE_0002} | json.loads(self._read("discord.json"))

    def database(self, path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(self._read("database.sql"))
        return path

    @cached_property
    def upgraded(self):
        """The bytes of the database, as the real migrations leave it."""
        with TemporaryDirectory() as folder:
            upgrade(path := self.database(Path(folder, "golden.db")))
            assert not games_set_aside(path)
            return path.read_bytes()

    @cached_property
    def games(self):
        """Each with its whole log, as today's store reads them."""

        async def read(path):
            path.write_bytes(self.upgraded)
            with closing(sqlite3.connect(path)) as database:
                ids = database.execute("SELECT id FROM games").fetchall()
            games = Games(Database(path))
            found = [((await games.load(game)).game, await whole_log(games, game)) for (game,) in ids]
            await games.database.close()
            return found

        with TemporaryDirectory() as folder:
            return asyncio.run(read(Path(folder, "golden.db")))

    def game(self, channel):
        """The newest in the channel of that name. The channels after the usual ones were made in order."""
        first = min(game.channel for game, _ in self.games)
        wanted = first + self.discord["channels"].index(channel)
        return next(game for game, _ in reversed(self.games) if game.channel == wanted)

    @asynccontextmanager
    async def reopened(self, path):
        """Today's bot, on that database and under those messages. As on Discord, they are there before it starts."""
        async with open_server(path.with_suffix(".empty"), self.discord["channels"]) as club:
            club.simulator.skip(self.discord["seconds"] - club.simulator.seconds + 600)
            club.simulator.load_messages(self.discord["messages"])
            path.write_bytes(self.upgraded)
            club.database = path
            await club.restart()
            yield club

    def _read(self, name):
        return gzip.decompress((self.folder / f"{name}.gz").read_bytes()).decode()

    def _write(self, name, text):
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


GOLDEN = Path(__file__).parent
RELEASES = {folder.name: Recording(folder, folder.name) for folder in sorted(GOLDEN.glob("[0-9]*"))}
# Since 0002, a second database has a game stopped at each point of play, in a channel named as in stopped/.
STOPPED = {name: Recording(GOLDEN / name / "stopped", name) for name in RELEASES if name != "0001"}
RECORDINGS = RELEASES | {f"{name}-stopped": recording for name, recording in STOPPED.items()}


def older(recordings):
    """Names those that today's bot has to upgrade. One of the current format is opened as it is."""
    return [name for name, recording in recordings.items() if recording.revision != revisions()[-1]]
