"""Asks the setup's questions in order: first about the cards that were dealt, then about the Omen and the ending."""

from collections.abc import Sequence
from dataclasses import replace

from bot.catalogue.effects import JoinsDungeonAndCity
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import Arrived, EndingSettled, Fact, OmenChosen, Removed, RulesSettled
from bot.rules.setup.in_force import settle_rules
from bot.rules.setup.phases.characters import open_picking
from bot.rules.setup.phases.deciding import include, next_card
from bot.rules.setup.phases.endings import card_that_chooses_ending, settle_ending
from bot.rules.setup.phases.omens import omen_chooser
from bot.rules.setup.state import Setup
from bot.rules.setup.table import VOID, Question, Table

YES, NO = "yes", "no"


def advance(setup: Setup) -> Setup:
    while step := _next_step(setup):
        if isinstance(step, Question):
            return replace(setup, table=replace(setup.table, question=step))
        setup = setup.after(step)
    return open_picking(setup)


def answer(setup: Setup, choices: Sequence[str]) -> Setup:
    """`choices` holds YES or NO, the endings to remove, an Omen or an ending, depending on the current question."""
    question = setup.table.question
    if question is None:
        raise Refusal("No question is waiting for an answer.")
    check(question, choices)
    return decide(setup, question, choices)


def decide(setup: Setup, question: Question, choices: Sequence[str]) -> Setup:
    """Skips `check`, because an answer saved in advance may remove fewer endings than `check` requires."""
    fact: Fact
    match question.kind:
        case "include":
            fact = include(setup, question, choices[0] == YES)
        case "remove":
            fact = Removed(question.seat, question.subject, tuple(choices))
        case "omen":
            fact = OmenChosen(question.seat, choices[0], omen_chooser(setup.table)[1])
        case "ending":
            fact = EndingSettled("chosen", choices[0], question.seat, card=card_that_chooses_ending(setup.table))
    return advance(setup.after(fact))


def check(question: Question, choices: Sequence[str]) -> None:
    for choice in choices:
        if choice == VOID and question.kind == "remove":
            raise Refusal("The Horrible Black Void cannot be removed.")
        if choice not in (question.choices or (YES, NO)):
            raise Refusal(f"“{choice}” is not one of the choices.")
    if question.kind != "remove":
        if len(choices) != 1:
            raise Refusal("Choose exactly one.")
    elif choices and not len(set(choices)) == len(choices) == question.count:
        raise Refusal(f"Choose exactly {question.count} different endings to remove, or choose none.")


def _next_step(setup: Setup) -> Fact | Question | None:
    table = setup.table
    if arrival := _arrival(table):
        return arrival
    if not table.settled and (step := next_card(setup)):
        return step
    # The Omen is chosen before the ending, unless it is the ending that brings the Harbinger into play.
    if "harbinger" in table.in_play and not table.omen:
        return Question(omen_chooser(table)[0], "omen", "omen", tuple(table.cards.omens))
    if not table.settled:
        return settle_ending(setup)
    return None if table.latest(RulesSettled) else settle_rules(table)


def _arrival(table: Table) -> Arrived | None:
    for required in table.cards.endings[table.ending].requires if table.ending else ():
        if required not in table.in_play:
            return Arrived(required, "ending")
    for card, joins in table.cards_that(JoinsDungeonAndCity):
        if {"dungeon", "city"} <= table.in_play and joins.piece in table.owned and joins.piece not in table.in_play:
            return Arrived(joins.piece, "dungeon-and-city", (card,))
    return None
