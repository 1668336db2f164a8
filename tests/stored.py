"""Reads parts of the database that the bot itself never needs in one piece."""

from bot.store.rows import collections


async def whole_log(games, game_id):
    return tuple([entry async for batch in games.log_in_batches(game_id) for entry in batch])


async def own_cards_of(club):
    return await club.env.bot.services.games.database.read(collections.cards_of, club.guild.id)
