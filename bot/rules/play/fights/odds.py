"""Works out the exact chances in a fight with a creature."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import Literal, NamedTuple

FACES = range(1, 7)

Fate = Literal["never", "unless-winning", "if-losing"]


class Odds(NamedTuple):
    win: int
    stand_off: int
    loss: int


def fight_odds(lead: int, fate: Fate, *, dice: int = 1, wins_ties: bool = False) -> Odds:
    """`lead` is the character's total minus the creature's. Fate rerolls the character's lowest die."""

    def margin(mine: Iterable[int], theirs: int) -> int:
        return (lead + max(mine) - theirs) or int(wins_ties)

    rolls = [(sorted(mine), theirs) for *mine, theirs in product(FACES, repeat=dice + 1)]
    if fate == "never":
        return _tally(margin(mine, theirs) for mine, theirs in rolls)
    good_enough = 1 if fate == "unless-winning" else 0
    return _tally(
        margin(mine if margin(mine, theirs) >= good_enough else (again, *mine[1:]), theirs)
        for mine, theirs in rolls
        for again in FACES
    )


def werewolf_odds(total: int) -> Odds:
    """The Werewolf rolls three dice: two for its Strength and one for its attack."""
    return _tally(total + mine - sum(theirs) for mine, *theirs in product(FACES, repeat=4))


def _tally(margins: Iterable[int]) -> Odds:
    signs = Counter((margin > 0) - (margin < 0) for margin in margins)
    return Odds(signs[1], signs[0], signs[-1])
