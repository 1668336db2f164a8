"""The table at a glance, and what is set for all of it."""

from dataclasses import replace

from bot.chat.play.steps import board_or, on_board, play, seen
from bot.chat.publishing import picture_worker
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.sheets import KeepCounters, SetTime, ShowTable
from bot.render.message import Message
from bot.render.picture.scene import alt_text
from bot.render.play.overview import overview
from bot.rules.game.state import Game
from bot.rules.play import switches
from bot.store.rows.games import Stored

routes = Routes()


@routes.command("talisman table")
async def show_table(press: Press) -> None:
    """Everyone's sheet at a glance, the supply, and Day or Night."""
    await press.reply.tell(await _with_picture(press, await press.game_here()))


@routes.button(ShowTable)
async def open_table(press: Press, game_id: int, to_all: bool) -> None:
    game = await press.game(game_id)
    if to_all:
        game.require_at_table(press.actor, "post its sheets")
        await press.reply.show(replace(await _with_picture(press, game), rows=()))
    else:
        message = await _with_picture(press, game)
        await (press.reply.tell(message) if message.file or on_board(press) else press.reply.answer(message))


@routes.button(SetTime)
async def flip_time(press: Press, game_id: int, night: bool) -> None:
    await play(press, game_id, lambda keeper: switches.set_time(keeper, night=night), board_or(press, refreshed))


@routes.button(KeepCounters)
async def keep_counters(press: Press, game_id: int, on_table: bool) -> None:
    await play(
        press, game_id, lambda keeper: switches.keep_counters(keeper, on_table=on_table), board_or(press, refreshed)
    )


def refreshed(stored: Stored) -> Message:
    return overview(*seen(stored.game))


async def _with_picture(press: Press, game: Game) -> Message:
    message = overview(*seen(game))
    if (
        message.picture
        and press.interaction.app_permissions.attach_files
        and (png := await picture_worker.render(message.picture))
    ):
        return replace(message, file=("table.png", png, alt_text(message.picture)))
    return message
