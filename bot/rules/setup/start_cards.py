"""Phase 4: what each start card asks of its holder, or why it is passed."""

from bot.rules.setup.chance import stacked
from bot.rules.setup.endings import SET_ASIDE, removable, revealed_pool
from bot.rules.setup.facts import Answered, NewCharacterDrawn, Passed, Reason, Removed
from bot.rules.setup.state import Setup
from bot.rules.setup.table import BRINGS, Question, Table

REMOVES = {"deep-realms": 3, "grim-reaper": 2, "bloodbath": 1}


def next_card(setup: Setup) -> Question | Passed | NewCharacterDrawn | None:
    """What the first undecided card does next. None once all twelve are decided."""
    table = setup.table
    decided = [fact for fact in table.record if isinstance(fact, Answered | Passed | Removed)]
    if decided and isinstance(decided[-1], Answered) and (removal := _removal(table, decided[-1].card)):
        return removal
    done = {fact.card for fact in decided}
    card = next((card for card in table.holders if card not in done), None)
    if card is None:
        return None
    seat = table.holders[card]
    if card == "open-war" and setup.face_down.new_character and not table.latest(NewCharacterDrawn):
        return NewCharacterDrawn(seat)
    if why_not := _why_no_question(table, card):
        return _removal(table, card) or Passed(seat, card, why_not)
    return Question(seat, "include", card)


def include(setup: Setup, question: Question, yes: bool) -> Answered:
    card = question.subject
    candidate = SET_ASIDE.get(card) if yes else None
    if yes and card == "revealed-endings":
        candidate = stacked(setup.face_down.revealed_order, revealed_pool(setup.table))[0]
    return Answered(question.seat, card, yes, candidate)


def _removal(table: Table, card: str) -> Question | None:
    rule_instead = card == "bloodbath" and (card in table.accepted or card in table.options.rules)
    if card not in REMOVES or rule_instead or not (endings := removable(table)):
        return None
    return Question(table.holders[card], "remove", card, endings, min(REMOVES[card], len(endings)))


def _why_no_question(table: Table, card: str) -> Reason | None:
    """Why the card has no yes-or-no question, or None if it has one."""
    plain_crown = table.options.plain_crown
    match card:
        case "the-lady":
            return "later"
        case "open-war":
            return None
        case "bloodbath":
            return "rule-is-on" if "bloodbath" in table.options.rules else None
        case "deep-realms":
            return "plain-crown" if plain_crown else "no-endings"
        case "grim-reaper":
            return None if "reaper" in table.owned else "nothing-to-do"
        case "revealed-endings" | "dawn-of-dragons" | "the-gauntlet" if plain_crown:
            return "plain-crown"
        case "revealed-endings":
            return None if revealed_pool(table) else "no-endings"
        case "dawn-of-dragons" | "the-gauntlet":
            if SET_ASIDE[card] in table.endings:
                return None
            return "banned" if SET_ASIDE[card] in table.options.banned("ending") else "not-owned"
        case _:
            if BRINGS[card] not in table.owned:
                return "not-owned"
            return "in-play" if BRINGS[card] in table.in_play else None
