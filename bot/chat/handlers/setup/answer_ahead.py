"""Handles the private message in which a player answers setup questions in advance, before their turn comes."""

from collections.abc import Callable
from functools import partial

import discord

from bot.chat.handlers.setup.answers import characters_of, confirming_the_reveal
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.answer_ahead import AnswerAhead, ClearAhead, FinishAhead, MarkAhead, OpenAhead, ShowAhead
from bot.render.message import Message
from bot.render.setup.answer_ahead import panel, summary
from bot.rules.game import answer_ahead
from bot.rules.game.state import Game
from bot.rules.game.views import AheadView, PublicView, ahead_view, public_view
from bot.rules.refusal import Refusal
from bot.rules.setup.early_answers import PICK
from bot.rules.setup.table import Table
from bot.services.games import Step

routes = Routes()

Page = Callable[[PublicView, Table, list[AheadView]], Message]


@routes.button(OpenAhead)
async def open_panel(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    if game.begun("setup", "playing").table.question:
        await press.reply.tell(_panel(press, game, panel))
    else:  # An old DM keeps this button after the setup questions end. Show the player's characters instead.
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
    def save(game: Game) -> Game:
        if key == PICK:
            return answer_ahead.pick(game, press.actor, seat, choice)
        chosen = choice or ",".join(press.values)
        return answer_ahead.answer(game, press.actor, seat, key, chosen.split(",") if chosen else [])

    await _change(press, game_id, (seat, key), save)


@routes.button(MarkAhead)
async def mark_endings(press: Press, game_id: int, seat: int, key: str, menu: int) -> None:
    def tick(game: Game) -> Game:
        return answer_ahead.tick(game, press.actor, seat, key, _offered(press), press.values)

    await _change(press, game_id, (seat, key), tick)


@routes.button(ClearAhead)
async def clear(press: Press, game_id: int, seat: int, key: str) -> None:
    await _change(press, game_id, (seat, key), lambda game: answer_ahead.clear(game, press.actor, seat, key))


def panel_at(press: Press, game: Game, seat: int, key: str, *, move_on: bool = False) -> Message:
    return _panel(press, game, partial(panel, at=(seat, key), move_on=move_on))


async def _change(press: Press, game_id: int, at: tuple[int, str], step: Step) -> None:
    async with confirming_the_reveal(press, game_id):
        await press.change(game_id, step, lambda stored: panel_at(press, stored.game, *at, move_on=True))


def _offered(press: Press) -> list[str]:
    """Returns the options that the player saw in the menu. The game's current options may have changed since then."""
    message, custom_id = press.interaction.message, dict(press.interaction.data or {}).get("custom_id")
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    menus = (menu for row in rows for menu in row.children if isinstance(menu, discord.SelectMenu))
    return [option.value for menu in menus if menu.custom_id == custom_id for option in menu.options]


def _panel(press: Press, game: Game, page: Page) -> Message:
    table, seats = game.begun("setup", "playing").table, _seats(press, game)
    if table.question is None:
        return characters_of(game, next((seat for seat in seats if seat in table.yet_to_pick), seats[0]))
    return page(public_view(game), table, [ahead_view(game, seat) for seat in seats])


def _seats(press: Press, game: Game) -> list[int]:
    if not (seats := game.seats_held_by(press.actor.id)):
        raise Refusal("You have no seat in this game, so you have nothing to answer.")
    return seats
