"""Showing character sheets."""

from bot.chat.handlers.game.players import complete_player, seat_meant_in_play
from bot.chat.handlers.play.shared import own_seats, seen, sheet_of
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions import play as actions
from bot.render.actions.play import SheetPage
from bot.rules.refusal import Refusal

routes = Routes()


@routes.command("talisman sheet", player=complete_player)
async def show_sheet(press: Press, player: str | None = None) -> None:
    """Your character's counters, Objects and Followers.

    Args:
        player: Whose, if not yours
    """
    game = await press.game_here()
    game.require_stage("playing")
    if player is None and not game.seats_held_by(press.actor.id):
        raise Refusal("You have no seat, so say whose sheet you mean, with the player option.")
    await press.reply.tell(sheet_of(press, game, seat_meant_in_play(game, press.actor, player)).page())


@routes.button(actions.ShowSheet)
async def open_sheet(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    turn = seen(game)[1].turn
    if press.values:
        seat = int(press.values[0])
    elif turn and game.may_host(press.actor) and (turn.acted_for or not game.seats_held_by(press.actor.id)):
        seat = turn.seat
    else:
        seat = own_seats(game, press.actor)[0]
    await press.reply.tell(sheet_of(press, game, seat).page())


@routes.button(actions.TurnSheetPage)
async def turn_page(press: Press, game_id: int, seat: int, page: SheetPage, menu: int) -> None:
    card = int(press.values[0]) if press.values else 0
    await press.reply.answer(sheet_of(press, await press.game(game_id), seat).page(page, card))
