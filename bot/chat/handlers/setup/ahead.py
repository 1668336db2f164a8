"""Answering before one's turn, in private."""

import discord

from bot.chat.handlers.setup.answers import characters_of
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
    ShowAhead,
)
from bot.render.message import Message
from bot.render.setup.ahead import panel, summary
from bot.rules.game import ahead
from bot.rules.game.state import Game
from bot.rules.game.views import ahead_view, public_view
from bot.rules.refusal import Refusal
from bot.rules.setup.ahead import PICK
from bot.services.games import Step

routes = Routes()


@routes.button(OpenAhead)
async def open_panel(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    if game.begun("setup", "playing").table.question:
        await press.reply.tell(_panel(press, game))
    else:  # The button stays on the hand's DM, where removing it would cost a request a player.
        for seat in _seats(press, game):
            await press.reply.tell(characters_of(game, seat))


@routes.button(ShowAhead)
async def show(press: Press, game_id: int, seat: int, key: str) -> None:
    await press.reply.answer(_panel(press, await press.game(game_id), (seat, key)))


@routes.button(FinishAhead)
async def finish(press: Press, game_id: int) -> None:
    await press.reply.answer(_panel(press, await press.game(game_id), done=True))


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


@routes.button(PickAhead)
async def pick(press: Press, game_id: int, seat: int, character: str) -> None:
    await _change(press, game_id, (seat, PICK), lambda game: ahead.pick(game, press.actor, seat, character))


@routes.button(ClearAhead)
async def clear(press: Press, game_id: int, seat: int, key: str) -> None:
    await _change(press, game_id, (seat, key), lambda game: ahead.clear(game, press.actor, seat, key))


async def _change(press: Press, game_id: int, at: tuple[int, str], step: Step) -> None:
    await press.change(game_id, step, lambda stored: _panel(press, stored.game, at))


def _offered(press: Press) -> list[str]:
    """By the menu that was used, as it was shown. The list of endings may have shrunk since."""
    message, custom_id = press.interaction.message, dict(press.interaction.data or {}).get("custom_id")
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    menus = (menu for row in rows for menu in row.children if isinstance(menu, discord.SelectMenu))
    return [option.value for menu in menus if menu.custom_id == custom_id for option in menu.options]


def _panel(press: Press, game: Game, at: tuple[int, str] | None = None, *, done: bool = False) -> Message:
    """Once the last question is answered, the picker takes its place."""
    table, seats = game.begun("setup", "playing").table, _seats(press, game)
    if table.question is None:
        return characters_of(game, at[0] if at and at[0] in seats else seats[0])
    views = [ahead_view(game, seat) for seat in seats]
    return summary(public_view(game), table, views) if done else panel(public_view(game), table, views, at)


def _seats(press: Press, game: Game) -> list[int]:
    if not (seats := game.seats_held_by(press.actor.id)):
        raise Refusal("You have no seat in this game, so you have nothing to answer.")
    return seats
