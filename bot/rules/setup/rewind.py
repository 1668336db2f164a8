"""Takes back the last answer of a setup. The shuffles stay as they are."""

from dataclasses import dataclass, replace

from bot.rules.setup.facts import Answered, EndingSettled, Fact, NewCharacterDrawn, OmenChosen, Picked, Removed
from bot.rules.setup.phases import advance
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Table


@dataclass(frozen=True)
class LastAnswer:
    position: int
    answer: Fact
    draw_shown: bool
    picks_made: bool


def last_answer(table: Table) -> LastAnswer | None:
    """The answer that an undo would take back. There is none after the reveal."""
    position = next((i for i in reversed(range(len(table.record))) if _is_answer(table.record[i])), None)
    if position is None or table.revealed:
        return None
    undone = table.record[position:]
    picks_made = any(isinstance(fact, Picked) and fact.how != "only-card" for fact in undone)
    return LastAnswer(position, undone[0], any(map(_shows_a_draw, undone)), picks_made)


def rewind(setup: Setup, last: LastAnswer) -> Setup:
    table = replace(setup.table, record=setup.table.record[: last.position], question=None)
    face_down = replace(setup.face_down, picks=(None,) * len(table.turn_order), unconfirmed=None)
    return advance(Setup(table, face_down))


def _is_answer(fact: Fact) -> bool:
    return isinstance(fact, Answered | Removed | OmenChosen) or (
        isinstance(fact, EndingSettled) and fact.how == "chosen"
    )


def _shows_a_draw(fact: Fact) -> bool:
    match fact:
        case Answered(drawn=True) | EndingSettled(how="drawn") | NewCharacterDrawn():
            return True
    return False
