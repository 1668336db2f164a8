"""The presses that start a move, and dice for a card. Each first lets any earlier result stand."""

from collections.abc import Callable

from bot.rules.play.dice import outcomes, rolls
from bot.rules.play.dice.throws import Throw
from bot.rules.play.events import How
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.turns import moving
from bot.rules.play.turns.movement import Place, Via
from bot.rules.refusal import Refusal


def roll_to_move(keeper: Scorekeeper, dice: int) -> None:
    if keeper.current.moved or keeper.current.move_throw:
        raise Refusal("The roll for this turn has been made.")
    outcomes.stand(keeper)
    rolls.put_on_card(keeper, rolls.throw_dice(keeper, keeper.current.seat, "move", dice))


def go(keeper: Scorekeeper, to: Place, via: Via) -> None:
    settle(keeper)
    moving.go(keeper, to, via)


def move_otherwise(keeper: Scorekeeper, to: Place, how: How) -> None:
    settle(keeper)
    moving.land(keeper, to, how)


def roll_dice(keeper: Scorekeeper, count: int) -> None:
    throw_for_a_card(keeper, lambda: rolls.throw_dice(keeper, keeper.current.seat, "dice", count))


def throw_for_a_card(keeper: Scorekeeper, throw: Callable[[], Throw]) -> None:
    """The roll to move must not be lost to this one, which then gets a message of its own."""
    settle(keeper)
    show = outcomes.post if keeper.current.move_throw else rolls.put_on_card
    show(keeper, throw())


def settle(keeper: Scorekeeper) -> None:
    """Lets the turn's throw stand, unless it is a roll to move that has yet to be used."""
    if not keeper.current.move_throw:
        outcomes.stand(keeper)
