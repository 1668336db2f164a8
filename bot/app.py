"""Wires the parts together."""

import discord

from bot.catalogue.load import catalogue
from bot.chat.aids import calculators, dice, sheets
from bot.chat.client import ForeverBot
from bot.chat.handlers import (
    about,
    board,
    hosting,
    lobby,
    opening,
    options,
    own_cards,
    playing,
    rulebook,
    setup,
)
from bot.games import Games
from bot.servers import Servers
from bot.settings import Settings
from bot.store.database import Database

_HANDLERS = (
    opening,
    lobby,
    board,
    setup,
    hosting,
    options,
    own_cards,
    playing,
    about,
    rulebook,
    dice,
    calculators,
    sheets,
)


def create_bot(settings: Settings) -> ForeverBot:
    """The client, not yet started. Logging in prepares the database and registers the commands."""
    if settings.discord_url:
        discord.http.Route.BASE = settings.discord_url
    games = Games(Database(settings.database))
    servers = Servers(games.database, games.rows, catalogue().cards)
    return ForeverBot(games, servers, [module.routes for module in _HANDLERS])
