"""The one way to change a channel's throws outside a game."""

from collections.abc import Callable

from bot.rules.play.choices.outside import Throws
from bot.rules.refusal import Refusal
from bot.store.rows import throws
from bot.store.rows.collections import add_server
from bot.store.rows.posted import Sent
from bot.store.rows.throws import StoredThrows
from bot.store.sqlite.database import Database

DiceStep = Callable[[Throws], Throws]


class ChannelDice:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def change(self, server: int | None, channel: int, step: DiceStep) -> None:
        async with self._database.writing() as connection:
            stored = await throws.load(connection, channel)
            if stored.throws and stored.server != server:
                raise Refusal("The rolls stored for this channel belong to another server, so nothing was changed.")
            # A closed throw is kept only until its message has lost its buttons.
            changed = step(tuple(throw for throw in stored.throws if stored.owed or not throw.closed))
            if server:
                await add_server(connection, server)
            await throws.save(connection, server, channel, changed)

    async def load(self, channel: int) -> StoredThrows:
        async with self._database.reading() as connection:
            return await throws.load(connection, channel)

    async def owed(self, server: int | None) -> list[int]:
        """The channels that Discord may be behind on."""
        async with self._database.reading() as connection:
            return await throws.owed(connection, server)

    async def note_posted(self, channel: int, posted: dict[int, Sent], shown: Throws | None) -> None:
        async with self._database.writing() as connection:
            await throws.save_posted(connection, channel, posted, shown)
