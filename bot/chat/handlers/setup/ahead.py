"""Answering before one's turn, in private."""

from collections.abc import Callable
from functools import partial

import discord

from bot.chat.handlers.setup.answers import characters_of, confirming_the_reveal
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.ahead import (
    AnswerAhead,
    ClearAhead,
    FinishAhead,
    KeepAhead,
    MarkAhead,
    OpenAhead,
    PickAhead,
    RankAhead,
    ShowAhead,
)
from bot.render.message import Message
from bot.render.setup.ahead import moved_on, panel, summary
from bot.rules.game import ahead
from bot.rules.game.state import Game
from bot.rules.game.views import AheadView, PublicView, ahead_view, public_view
from bot.rules.refusal import Refusal
from bot.rules.setup.ahead import PICK
from bot.rules.setup.table import Table
from bot.services.games import Step

routes = Routes()

Page = Callable[[PublicView, Table, list[AheadView]], Message]


@routes.button(OpenAhead)
async def open_panel(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    if game.begun("setup", "playing").table.question:
        await press.reply.tell(_panel(press, game, panel))
    else:  # The button stays on the hand's DM, where removing it would cost a request a player.
        for seat in _seats(press, game):
            await press.reply.tell(characters_of(game, seat))


@routes.button(ShowAhead)
async def show(press: Press, game_id: int, seat: int, key: str) -> None:
    await press.reply.answer(panel_at(press, await press.game(game_id), seat, key))


@routes.button(FinishAhead)
async def finish(press: Press, game_id: int) -> None:
    await press.reply.answer(_panel(press, await press.game(game_id), summary))


@routes.button(AnswerAhead)
async def answer(press: Press, game_id: int, seat: int, key: str, choice: str) -> None:
    await _change(press, game_id, (seat, key), lambda game: ahead.answer(game, press.actor, seat, key, [choice]))


@routes.button(KeepAhead)
async def keep_endings(press: Press, game_id: int, seat: int, key: str) -> None:
    await _change(press, game_id, (seat, key), lambda game: ahead.answer(game, press.actor, seat, key, []))


@routes.button(MarkAhead)
async def mark_endings(press: Press, game_id: int, seat: int, key: str, menu: int) -> None:
    def tick(game: Game) -> Game:
        return ahead.tick(game, press.actor, seat, key, _offered(press), press.values)

    await _change(press, game_id, (seat, key), tick)


@routes.button(RankAhead)
async def rank_endings(press: Press, game_id: int, seat: int, key: str) -> None:
    ranked = ",".join(press.values).split(",")
    await _change(press, game_id, (seat, key), lambda game: ahead.answer(game, press.actor, seat, key, ranked))


@routes.button(PickAhead)
async def pick(press: Press, game_id: int, seat: int, character: str) -> None:
    await _change(press, game_id, (seat, PICK), lambda game: ahead.pick(game, press.actor, seat, character))


@routes.button(ClearAhead)
async def clear(press: Press, game_id: int, seat: int, key: str) -> None:
    await _change(press, game_id, (seat, key), lambda game: ahead.clear(game, press.actor, seat, key))


def panel_at(press: Press, game: Game, seat: int, key: str) -> Message:
    return _panel(press, game, partial(panel, at=(seat, key)))


async def _change(press: Press, game_id: int, at: tuple[int, str], step: Step) -> None:
    async with confirming_the_reveal(press, game_id):
        await press.change(game_id, step, lambda stored: _panel(press, stored.game, partial(moved_on, answered=at)))


def _offered(press: Press) -> list[str]:
    """By the menu that was used, as it was shown. The list of endings may have shrunk since."""
    message, custom_id = press.interaction.message, dict(press.interaction.data or {}).get("custom_id")
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    menus = (menu for row in rows for menu in row.children if isinstance(menu, discord.SelectMenu))
    return [option.value for menu in menus if menu.custom_id == custom_id for option in menu.options]


def _panel(press: Press, game: Game, page: Page) -> Message:
    """Once the last question is answered, the picker takes its place."""
    table, seats = game.begun("setup", "playing").table, _seats(press, game)
    if table.question is None:
        return characters_of(game, next((seat for seat in seats if seat in table.yet_to_pick), seats[0]))
    return page(public_view(game), table, [ahead_view(game, seat) for seat in seats])


def _seats(press: Press, game: Game) -> list[int]:
    if not (seats := game.seats_held_by(press.actor.id)):
        raise Refusal("You have no seat in this game, so you have nothing to answer.")
    return seats
