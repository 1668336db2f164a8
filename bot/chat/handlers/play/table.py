"""Showing the table, and what lies on it."""

from dataclasses import replace

from bot.chat.handlers.play.shared import on_board, seen, table_with_picture
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.play import ShowPiles, ShowTable
from bot.render.play.piles import one_pile, pile_picker

routes = Routes()


@routes.command("talisman table")
async def show_table(press: Press) -> None:
    """Everyone's sheet at a glance, the supply, and Day or Night."""
    await press.reply.tell(await table_with_picture(press, await press.game_here()))


@routes.button(ShowTable)
async def open_table(press: Press, game_id: int, to_all: bool) -> None:
    game = await press.game(game_id)
    if to_all:
        game.require_at_table(press.actor, "post its sheets")
        await press.reply.show(replace(await table_with_picture(press, game), rows=()))
    else:
        message = await table_with_picture(press, game)
        await (press.reply.tell(message) if message.file or on_board(press) else press.reply.answer(message))


@routes.button(ShowPiles)
async def show_piles(press: Press, game_id: int, menu: int) -> None:
    view, state = seen(await press.game(game_id))
    chosen = [key for key in press.values if state.pile(key)]
    message = one_pile(view, state, chosen[0]) if chosen else pile_picker(view, state)
    has_picture = press.interaction.message is not None and bool(press.interaction.message.attachments)
    await (press.reply.tell(message) if has_picture else press.reply.answer(message))
