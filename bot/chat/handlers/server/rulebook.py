"""Handles `/talisman rule`, which looks up rules, spaces and cards."""

import asyncio
from collections.abc import Iterable

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import Cards
from bot.chat.lookup_worker import searched
from bot.chat.routing.press import Context, Press
from bot.chat.routing.routes import Routes
from bot.lookup import search
from bot.lookup.index import index
from bot.render.actions.server import OpenRule, ShowRule
from bot.render.actions.setup import ShowOtherRules
from bot.render.message import Message
from bot.render.rulebook import answers
from bot.rules.game.views import PublicView, public_view

routes = Routes()


async def _complete(context: Context, typed: str) -> Iterable[tuple[str, str]]:
    _, cards = await _here(context)
    return ((entry.label, entry.key) for entry in await searched(context, search.suggestions, typed, *cards))


@routes.command("talisman rule", topic=_complete)
async def rule(press: Press, topic: str | None = None) -> None:
    """Look up a rule, space or card, or list the rules in force.

    Args:
        topic: A name, or a question in your own words
    """
    view, cards = await _here(press)
    if topic is None:
        await press.reply.tell(answers.rules_list(view, private=True))
        return
    entry, near = await searched(press, search.look_up, topic, *cards)
    await press.reply.tell(answers.private_answer(entry, near, view) if entry else answers.choices(topic, near))


@routes.button(OpenRule)
async def open_entry(press: Press, kind: str, record: str) -> None:
    view, cards = await _here(press)
    entry = await searched(press, search.entry_at, f"{kind}:{record}", *cards)
    _, near = await searched(press, search.look_up, entry.key, *cards)
    await press.reply.tell(answers.private_answer(entry, near, view))


@routes.button(ShowRule)
async def show(press: Press, kind: str, record: str) -> None:
    view, cards = await _here(press)
    if kind:
        entry = await searched(press, search.entry_at, f"{kind}:{record}", *cards)
        await press.reply.show(Message(embeds=(answers.answer(entry, view),)))
    else:
        await press.reply.show(answers.rules_list(view, private=False))


@routes.button(ShowOtherRules)
async def other_rules(press: Press, game_id: int) -> None:
    await press.reply.tell(answers.other_rules_list(public_view(await press.game(game_id)) if game_id else None))


async def _here(context: Context) -> tuple[PublicView | None, tuple[Cards, list[AdventureCard]]]:
    await asyncio.to_thread(index)  # The search index is built in a thread, so that it does not stall the bot.
    game, server = await context.game_if_any(), context.interaction.guild_id
    cards = game.setup.table.cards if game and game.setup else await context.servers.cards(server)
    return public_view(game) if game else None, (cards, await context.servers.described(server))
