"""`/talisman rule`."""

from collections.abc import Iterable
from dataclasses import replace

from bot.catalogue.load import catalogue
from bot.chat.routing.press import Context, Press
from bot.chat.routing.routes import Routes
from bot.lookup import search
from bot.render import rulebook
from bot.render.actions.server import ShowRule
from bot.render.message import Button, Message
from bot.rules.game.state import Game
from bot.rules.game.views import public_view

routes = Routes()


async def _complete(context: Context, typed: str) -> Iterable[tuple[str, str]]:
    entries = await _entries(context, await context.game_if_any())
    return ((entry.label, entry.key) for entry in search.search(typed, entries))


@routes.command("talisman rule", topic=_complete)
async def rule(press: Press, topic: str | None = None) -> None:
    """Look up a rule or a card, or list the rules in force.

    Args:
        topic: A rule, start card, character, ending or Omen
    """
    key, message = await _answer(press, topic)
    await press.reply.tell(replace(message, rows=((Button("Show the table", ShowRule(*key.split(":"))),),)))


@routes.button(ShowRule)
async def show(press: Press, kind: str, record: str) -> None:
    _, message = await _answer(press, f"{kind}:{record}" if kind else None)
    await press.reply.show(message)


async def _answer(press: Press, topic: str | None) -> tuple[str, Message]:
    game = await press.game_if_any()
    view = public_view(game) if game else None
    if topic is None:
        return ":", Message(embeds=(rulebook.rules_list(view),))
    entry = search.look_up(topic, await _entries(press, game))
    return entry.key, Message(embeds=(rulebook.answer(entry, view),))


async def _entries(context: Context, game: Game | None) -> list[search.Entry]:
    cards = game.setup.table.cards if game and game.setup else await context.servers.cards(context.interaction.guild_id)
    return search.entries(catalogue().topics, catalogue().start_cards, cards)
