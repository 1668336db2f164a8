"""Wires the parts together."""

from bot.catalogue.load import catalogue
from bot.chat import internals
from bot.chat.client import ForeverBot
from bot.chat.handlers import (
    about,
    ahead,
    board,
    check,
    lobby,
    opening,
    options,
    own_cards,
    results,
    rulebook,
    seats,
    setup,
    typing_in,
    undo,
)
from bot.chat.play import calculators, dice, sheets, spells, table, throws, turns
from bot.services.games import Games
from bot.services.randomness import Randomness
from bot.services.servers import Servers
from bot.settings import Settings
from bot.store.database import Database

HANDLERS = (
    opening,
    lobby,
    board,
    setup,
    typing_in,
    seats,
    undo,
    ahead,
    options,
    own_cards,
    results,
    about,
    check,
    rulebook,
    dice,
    calculators,
    sheets,
    table,
    throws,
    turns,
    spells,
)


def create_bot(settings: Settings, randomness: Randomness | None = None) -> ForeverBot:
    """The client, not yet started. Logging in prepares the database and registers the commands."""
    if settings.discord_url:
        internals.use_api(settings.discord_url)
    games = Games(Database(settings.database), randomness)
    servers = Servers(games.database, games.rows, catalogue().cards)
    return ForeverBot(games, servers, [module.routes for module in HANDLERS], settings.proxy())
