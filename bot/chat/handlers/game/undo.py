"""Handles Undo, which takes back a setup answer, a death, or an arrival at the Crown of Command."""

from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.game import ConfirmUndo, Undo
from bot.render.undo import undo_done, undo_prompt
from bot.rules.game import undo
from bot.rules.game.views import public_view

routes = Routes()


@routes.command("forever undo")
async def undo_here(press: Press) -> None:
    """Take back the last answer in setup, or a death that was reported by mistake."""
    game = await press.game_here()
    await undo_pressed(press, game.id, game.moment)


@routes.button(Undo)
async def undo_pressed(press: Press, game_id: int, moment: int) -> None:
    game = await press.game(game_id)
    if undo.is_own_misclick(game, press.actor):
        done = "Your answer is undone, so you can answer again."
        await press.change(game.id, lambda game: undo.undo_misclick(game, press.actor, moment), done)
    else:
        await press.reply.tell(undo_prompt(public_view(game), undo.preview(game, press.actor)))


@routes.button(ConfirmUndo)
async def undo_confirmed(press: Press, game_id: int, moment: int) -> None:
    await press.change(
        game_id, lambda game: undo.undo(game, press.actor, moment), lambda stored: undo_done(public_view(stored.game))
    )
