"""Secret Spells. Only a seat's own holder ever sees or uses its hand: not even the host may."""

from bot.chat.play.steps import board_or, own_seats, play, seen
from bot.chat.play.table import refreshed
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.spells import DealSpells, OpenSpell, ShowSpells, SpellUse, UseSpell
from bot.render.play.spells import SpellsMessage
from bot.rules.game.state import Game
from bot.rules.game.views import spells_view
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets.edits import Limit
from bot.rules.play.spells import hands
from bot.rules.refusal import Refusal

routes = Routes()


@routes.button(DealSpells)
async def deal_spells(press: Press, game_id: int, on: bool) -> None:
    await play(press, game_id, lambda keeper: hands.switch(keeper, on=on), board_or(press, refreshed))


@routes.button(ShowSpells)
async def show_spells(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    for seat in own_seats(game, press.actor):
        await press.reply.tell(_hand(press, game, seat).hand())


@routes.button(OpenSpell)
async def open_spell(press: Press, game_id: int, seat: int) -> None:
    hand = _hand(press, await press.game(game_id), seat)
    chosen = [spell for spell in press.values if spell in hand.own.hand]
    await press.reply.answer(hand.one(chosen[0]) if chosen else hand.hand())


@routes.button(UseSpell)
async def use_spell(press: Press, game_id: int, seat: int, held: int, use: SpellUse, spell: str, anyway: bool) -> None:
    # A menu's choice names what is done, and with whom.
    how, _, other = press.values[0].partition(":") if press.values else (use, "", "")

    def step(keeper: Scorekeeper) -> None:
        if seat not in keeper.presser.seats or len(hand := hands.hand_of(keeper, seat)) != held:
            raise Refusal("Your hand has changed, so that press did nothing.")
        if how == "draw":
            hands.draw(keeper, seat, anyway=anyway)
        elif how == "cast":
            hands.cast(keeper, seat, spell, anyway=anyway)
        elif how == "discard":
            hands.discard(keeper, seat, spell)
        elif how == "give":
            hands.give(keeper, seat, spell, int(other))
        elif how == "show":
            hands.show(keeper, seat, (spell,) if spell else hand, int(other))
        else:
            hands.take_at_random(keeper, seat, int(other))

    try:
        await play(press, game_id, step, lambda stored: _hand(press, stored.game, seat).hand())
    except Refusal as refusal:
        hand = _hand(press, await press.game(game_id), seat)
        await press.reply.answer(
            hand.asking(str(refusal), use, spell) if isinstance(refusal, Limit) else hand.hand(str(refusal))
        )


def _hand(press: Press, game: Game, seat: int) -> SpellsMessage:
    if seat not in game.seats_held_by(press.actor.id):
        raise Refusal("That hand is not yours, or no longer is.")
    return SpellsMessage(*seen(game), spells_view(game, seat))
