"""Handles the lobby's buttons."""

from bot.catalogue.load import catalogue
from bot.chat.routing.press import Press, private_board
from bot.chat.routing.routes import Routes
from bot.render.actions.lobby import AllBoxes, Begin, ChooseBoxes, Join, Leave
from bot.rules.game import lobby, seats

routes = Routes()


@routes.button(Join)
async def join(press: Press, game_id: int) -> None:
    await press.change(game_id, lambda game: lobby.join(game, press.actor), private_board)


@routes.button(Leave)
async def leave(press: Press, game_id: int) -> None:
    await press.change(game_id, lambda game: seats.leave_lobby(game, press.actor), private_board)


@routes.button(ChooseBoxes)
async def choose_boxes(press: Press, game_id: int) -> None:
    await press.change(game_id, lambda game: lobby.set_boxes(game, press.actor, press.values), private_board)


@routes.button(AllBoxes)
async def all_boxes(press: Press, game_id: int) -> None:
    await press.change(game_id, lambda game: lobby.set_boxes(game, press.actor, catalogue().cards.boxes), private_board)


@routes.button(Begin)
async def begin(press: Press, game_id: int) -> None:
    press.require_permissions()
    cards = await press.servers.cards(press.server)
    await press.change(
        game_id, lambda game: lobby.begin(game, press.actor, cards, press.randomness.chance(cards)), private_board
    )
