"""Works out which endings are in the deck, and which one the game will use."""

from collections.abc import Collection

from bot.catalogue.cards import Cards, Ending, Icon
from bot.catalogue.effects import ChoosesEnding
from bot.catalogue.start_cards import START_CARDS
from bot.rules.setup.chance import stacked
from bot.rules.setup.facts import CrownReached, EndingSettled
from bot.rules.setup.options import Options
from bot.rules.setup.state import Setup
from bot.rules.setup.table import VOID, Question, Table

NEVER_USED = ("lightbearers", "cult-of-the-damned")
ICON_FIXED: dict[str, Icon] = {"war-of-seasons": "revealed", VOID: "hidden"}
SMALLEST_HIDDEN_POOL = 3


def allowed_endings(cards: Cards, owned: Collection[str], options: Options) -> tuple[str, ...]:
    barred = options.banned("ending").union(NEVER_USED)
    return tuple(
        ending.id
        for ending in cards.endings.values()
        if ending.id not in barred and all(box in owned for box in (ending.box, *ending.requires))
    )


def icon(ending: Ending) -> Icon:
    return ICON_FIXED.get(ending.id, ending.icon)


def deck(table: Table) -> list[str]:
    gone = {*table.set_aside, *table.candidates, *table.removed}
    return [ending for ending in table.endings if ending not in gone]


def removable(table: Table) -> tuple[str, ...]:
    if table.options.plain_crown:
        return ()
    candidates = table.candidates if table.options.rulings.candidates_removable else ()
    return (*candidates, *(ending for ending in deck(table) if ending != VOID))


def revealed_pool(table: Table) -> list[str]:
    return [ending for ending in deck(table) if icon(table.cards.endings[ending]) != "hidden"]


def hidden_pool(table: Table) -> tuple[str, ...]:
    """An ending can be hidden only if its boards are already in play, because adding a board would give it away."""
    return tuple(
        ending
        for ending in deck(table)
        if icon(table.cards.endings[ending]) != "revealed"
        and table.in_play.issuperset(table.cards.endings[ending].requires)
    )


def hidden_pool_range(table: Table) -> tuple[int, int]:
    """Returns the fewest and the most endings that could be left to draw the hidden ending from."""
    removals = (START_CARDS[card].may_remove for card in table.undecided)
    fewest = len(hidden_pool(table)) - sum(removal.endings for removal in removals if removal)
    return fewest, sum(icon(table.cards.endings[ending]) != "revealed" for ending in deck(table))


def settle_ending(setup: Setup) -> EndingSettled | Question:
    table = setup.table
    candidates = tuple(table.candidates)
    if table.options.plain_crown:
        return EndingSettled("plain-crown")
    if not candidates:
        pool = hidden_pool(table)
        return EndingSettled("hidden" if len(pool) >= SMALLEST_HIDDEN_POOL else "too-few", pool=pool)
    if len(candidates) == 1:
        return EndingSettled("only-candidate", candidates[0])
    if card := card_that_chooses_ending(table):
        return Question(table.holders[card], "ending", "ending", candidates)
    return EndingSettled("drawn", stacked(setup.face_down.tie_order, candidates)[0], table.turn_order[0])


def card_that_chooses_ending(table: Table) -> str | None:
    return next((card for card, _ in table.cards_that(ChoosesEnding)), None)


def hidden_ending(setup: Setup) -> str | None:
    table = setup.table
    if not (table.settled and table.face_down):
        return None
    turned = {arrival.turned_over for arrival in table.facts(CrownReached)}
    return stacked(setup.face_down.hidden_order, (e for e in table.settled.pool if e not in turned))[0]
