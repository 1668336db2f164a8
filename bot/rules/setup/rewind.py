"""Takes back an answer in the setup, and everything that followed it. Nothing is reshuffled."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules.setup import early_answers
from bot.rules.setup.facts import Answered, EndingSettled, Fact, OmenChosen, Removed
from bot.rules.setup.phases.order import advance
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Table


def undoable_answers(table: Table) -> dict[int, int]:
    """Maps each answer's index in `table.record` to the seat that gave it."""
    if table.revealed:
        return {}
    return {position: seat for position, fact in enumerate(table.record) if (seat := answerer(fact)) is not None}


def answerer(fact: Fact) -> int | None:
    match fact:
        case Answered() | Removed() | OmenChosen() | EndingSettled(how="chosen"):
            return fact.seat
    return None


def shows_a_draw(facts: Iterable[Fact]) -> bool:
    """Says whether these events showed everyone a randomly drawn ending. A secret draw does not count."""
    return any(
        (isinstance(fact, Answered) and fact.drawn) or (isinstance(fact, EndingSettled) and fact.how == "drawn")
        for fact in facts
    )


def rewind(setup: Setup, position: int) -> Setup:
    table = replace(setup.table, record=setup.table.record[:position], question=None)
    face_down = replace(setup.face_down, picks=(None,) * len(table.turn_order), unconfirmed=None)
    return advance(early_answers.take_back(Setup(table, face_down), position))
