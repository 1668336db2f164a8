"""Privately shows a character sheet, a hand of Spells or an overview of the game."""

from dataclasses import replace

from bot.chat.handlers.game.players import complete_player, seat_meant_in_play
from bot.chat.handlers.play.shared import hand_of, on_board, own_seats, seen, sheet_of
from bot.chat.photos import with_picture
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.play import OpenSpell, SheetPage, ShowPiles, ShowSheet, ShowSpells, ShowTable, TurnSheetPage
from bot.render.message import Message
from bot.render.play.overview import overview
from bot.render.play.piles import one_pile, pile_picker
from bot.rules.game.state import Game
from bot.rules.refusal import Refusal

routes = Routes()


@routes.command("talisman sheet", player=complete_player)
async def show_sheet(press: Press, player: str | None = None) -> None:
    """Shows your character's counters, Objects and Followers.

    Args:
        player: Choose a player to see their sheet instead of yours
    """
    game = await press.game_here()
    game.require_stage("playing")
    if player is None and not game.seats_held_by(press.actor.id):
        raise Refusal("You are not in this game. Use the “player” option to choose whose sheet to see.")
    await press.reply.tell(sheet_of(press, game, seat_meant_in_play(game, press.actor, player)).page())


@routes.button(ShowSheet)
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


@routes.button(TurnSheetPage)
async def turn_page(press: Press, game_id: int, seat: int, page: SheetPage, menu: int) -> None:
    card = int(press.values[0]) if press.values else 0
    await press.reply.answer(sheet_of(press, await press.game(game_id), seat).page(page, card))


@routes.button(ShowSpells)
async def show_spells(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    for seat in own_seats(game, press.actor):
        await press.reply.tell(hand_of(press, game, seat).hand())


@routes.button(OpenSpell)
async def open_spell(press: Press, game_id: int, seat: int) -> None:
    hand = hand_of(press, await press.game(game_id), seat)
    chosen = [spell for spell in press.values if spell in hand.own.hand]
    await press.reply.answer(hand.one(chosen[0]) if chosen else hand.hand())


@routes.command("talisman table")
async def show_table(press: Press) -> None:
    """Shows everyone's counters, the cards that lie on the board, and a picture of the game."""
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


async def table_with_picture(press: Press, game: Game) -> Message:
    message = overview(*seen(game))
    return await with_picture(message) if press.interaction.app_permissions.attach_files else message
