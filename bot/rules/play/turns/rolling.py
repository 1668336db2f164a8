"""The presses that start a move, and plain dice for a card. Each first lets any earlier result stand."""

from bot.rules.play.dice import outcomes, rolls
from bot.rules.play.events import How
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.turns import moving
from bot.rules.play.turns.movement import Place, Via
from bot.rules.refusal import Refusal


def roll_to_move(keeper: Scorekeeper, dice: int) -> None:
    if keeper.current.moved or _has_rolled(keeper):
        raise Refusal("The roll for this turn has been made.")
    outcomes.stand(keeper)
    rolls.put_on_card(keeper, rolls.throw_dice(keeper, keeper.current.seat, "move", dice))


def go(keeper: Scorekeeper, to: Place, via: Via) -> None:
    if not _has_rolled(keeper):
        outcomes.stand(keeper)
    moving.go(keeper, to, via)


def move_otherwise(keeper: Scorekeeper, to: Place, how: How) -> None:
    if not _has_rolled(keeper):
        outcomes.stand(keeper)
    if how == "raft":
        moving.raft(keeper, to)
    else:
        moving.land(keeper, to, how)


def roll_dice(keeper: Scorekeeper, count: int) -> None:
    """The roll to move must not be lost to these, so while it is open they get a message of their own."""
    throw = rolls.throw_dice(keeper, keeper.current.seat, "dice", count)
    if _has_rolled(keeper):
        rolls.post(keeper, throw)
    else:
        outcomes.stand(keeper)
        rolls.put_on_card(keeper, throw)


def _has_rolled(keeper: Scorekeeper) -> bool:
    return keeper.current.throw is not None and keeper.current.throw.kind == "move"
