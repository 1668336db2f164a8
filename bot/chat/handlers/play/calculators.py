"""Handles the commands that calculate a fight's odds, the best trade of trophies, and a balanced Adventure deck."""

from typing import Literal

from bot.chat.handlers.play.shared import own_seats, seen
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.play.calculators import adventure_deck, odds_table, sheet_trade_in, trade_in
from bot.rules.play.cards.adventure_deck import balanced_deck
from bot.rules.play.cards.belongings import MOST_TROPHIES
from bot.rules.play.dice.throw import Fight, Foe
from bot.rules.play.fights.fighters import encounter_of
from bot.rules.play.fights.totals import Total, creature_parts, fight_total
from bot.rules.play.numbers import HIGHEST_TOTAL, numbers_in
from bot.rules.play.state.play_state import PlayState
from bot.rules.refusal import Refusal, within

routes = Routes()


@routes.command("talisman odds")
async def odds(press: Press, theirs: int, mine: int | None = None, psychic: bool = False) -> None:
    """Work out your exact chances against a creature.

    Args:
        theirs: The creature's Strength or Craft
        mine: Your total. Leave it out to use your sheet
        psychic: Use your sheet's Craft, for psychic combat
    """
    within(theirs, 0, HIGHEST_TOTAL, "Their total")
    if mine is not None:
        await press.reply.tell(odds_table(Total((("", within(mine, 0, HIGHEST_TOTAL, "Your total")),)), theirs))
        return
    state, seat = await _own_character(press, "give your total in the “mine” option")
    fight = Fight("craft" if psychic else "strength", (Foe("", None, theirs),))
    total = fight_total(state.combatant(seat), encounter_of(fight, seat, state))
    if total is None:
        raise Refusal("I don't know your Strength or Craft, so give your total in the “mine” option.")
    creature = sum(amount for _, amount in creature_parts([theirs], state.space(seat), state.night))
    await press.reply.tell(odds_table(total, creature))


@routes.command("talisman trophies")
async def trophies(press: Press, values: str | None = None) -> None:
    """Work out the best way to trade in your trophies.

    Args:
        values: Your Strength trophies or your Craft trophies, such as 3 4 5. Leave it out to use your sheet
    """
    if values is None:
        state, seat = await _own_character(press, "list your trophies in the “values” option")
        await press.reply.tell(sheet_trade_in(state.sheet(seat), state.rules))
        return
    held = numbers_in(values, "trophies", most=MOST_TROPHIES, high=30)
    game = await press.game_if_any()
    await press.reply.tell(trade_in(held, game.options.rules if game else ()))


@routes.command("talisman deck")
async def deck(press: Press, size: int, mix: Literal["1:1:1", "1:1.5:1", "1:2:1"] = "1:1:1") -> None:
    """House rule: build and split a balanced Adventure deck.

    Args:
        size: How many cards
        mix: The ratio of Enemies to rewards (Objects, Followers, gold) to other cards. 1:1:1 is hardest
    """
    await press.reply.tell(adventure_deck(size, balanced_deck(size, float(mix.split(":")[1]))))


async def _own_character(press: Press, instead: str) -> tuple[PlayState, int]:
    game = await press.game_if_any()
    if game is None or game.stage != "playing" or not game.seats_held_by(press.actor.id):
        raise Refusal(f"You have no character sheet in this channel, so {instead}.")
    return seen(game)[1], own_seats(game, press.actor)[0]
