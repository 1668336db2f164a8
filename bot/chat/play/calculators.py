"""Sums that change nothing: odds, trophies and the Adventure deck."""

from typing import Literal

from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.play.calculators import adventure_deck, odds_table, trade_in
from bot.rules.play.adventure_deck import balanced_deck
from bot.rules.play.numbers import HIGHEST_TOTAL, numbers_in
from bot.rules.play.sheets.trophies import MOST_TROPHIES, best_trade, trophy_rate
from bot.rules.refusal import within

routes = Routes()


@routes.command("talisman odds")
async def odds(press: Press, mine: int, theirs: int) -> None:
    """Your exact chances against a creature.

    Args:
        mine: Your total Strength or Craft
        theirs: The creature's
    """
    await press.reply.tell(
        odds_table(within(mine, 0, HIGHEST_TOTAL, "Your total"), within(theirs, 0, HIGHEST_TOTAL, "Their total"))
    )


@routes.command("talisman trophies")
async def trophies(press: Press, values: str) -> None:
    """The most points for your trophies, with the least spent.

    Args:
        values: Your Strength trophies or your Craft trophies, such as 3 4 5
    """
    held = numbers_in(values, "trophies", most=MOST_TROPHIES, high=30)
    game = await press.game_if_any()
    rules = game.options.rules if game else ()
    rate = trophy_rate(rules)
    await press.reply.tell(trade_in(best_trade(held, rate), rate, rules))


@routes.command("talisman deck")
async def deck(press: Press, size: int, mix: Literal["1:1:1", "1:1.5:1", "1:2:1"] = "1:1:1") -> None:
    """House rule: build and split a balanced Adventure deck.

    Args:
        size: How many cards
        mix: Enemies to assets to the rest. Fewer assets make a harder game
    """
    await press.reply.tell(adventure_deck(size, balanced_deck(size, float(mix.split(":")[1]))))
