"""What a game takes over from its server's earlier ones."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.game import regulars
from bot.rules.game.state import Game
from bot.store.rows import earlier


async def recall(connection: AsyncConnection, before: Game, game: Game) -> Game:
    """At Begin, and when a seat changes hands during the setup."""
    if game.table and not before.table:
        game = replace(game, boxes_familiar=await earlier.has_played_with(connection, game.server, game.table.owned))
    if game.stage == "setup" and (not before.table or game.seats != before.seats):
        unknown = {person.id for person in game.people if person.id and not person.present}
        joined = [user for user in unknown if await earlier.has_joined(connection, game.server, user)]
        game = regulars.recognise(game, joined)
    return game
