"""Showing a hand of Spells."""

from bot.chat.handlers.play.shared import hand_of, own_seats
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.play import OpenSpell, ShowSpells

routes = Routes()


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
