"""Builds the bot from its database, services and handlers."""

from bot.catalogue.load import catalogue
from bot.chat import internals
from bot.chat.calls import now
from bot.chat.client import ForeverBot
from bot.chat.handlers.game import board, results, seats, undo
from bot.chat.handlers.play import calculators, cards, choosing, dice, screens
from bot.chat.handlers.server import about, card_photos, check, own_cards, rulebook, spaces
from bot.chat.handlers.setup import answer_ahead, answers, lobby, opening, options, typing_in
from bot.services.games import Games
from bot.services.randomness import Randomness
from bot.services.servers import Servers
from bot.settings import Settings
from bot.store.sqlite.database import Database

HANDLERS = (
    *(opening, lobby, answers, answer_ahead, typing_in, options),
    *(board, seats, undo, results),
    *(own_cards, spaces, card_photos, about, check, rulebook),
    *(choosing, cards, dice, screens, calculators),
)


def create_bot(settings: Settings, randomness: Randomness | None = None) -> ForeverBot:
    if settings.discord_url:
        internals.use_api(settings.discord_url)
    games = Games(Database(settings.database, now), randomness)
    servers = Servers(games.database, catalogue().cards)
    return ForeverBot(games, servers, [module.routes for module in HANDLERS], settings.proxy(), settings.double_tap)
