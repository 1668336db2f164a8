"""Predicts the questions that a seat may still be asked, using only what everyone can see."""

from collections.abc import Iterator

from bot.rules.setup.phases import deciding
from bot.rules.setup.phases.endings import card_that_chooses_ending
from bot.rules.setup.phases.omens import card_that_chooses_omen
from bot.rules.setup.table import Question, Table


def upcoming(table: Table, seat: int) -> list[Question]:
    if table.question is None:
        return []
    questions = [*_cards(table), *_omen(table, seat), *_ending(table)]
    return [question for question in questions if question.seat == seat]


def _cards(table: Table) -> Iterator[Question]:
    undecided = table.undecided
    if table.question and table.question.kind == "remove" and table.question.subject not in undecided:
        yield table.question  # The card's holder has answered yes or no, but must still pick endings to remove.
    for card in undecided:
        if not deciding.without_offer(table, card):
            yield Question(table.holders[card], "include", card)
        if question := deciding.removal(table, card):
            yield question


def _omen(table: Table, seat: int) -> Iterator[Question]:
    card = card_that_chooses_omen(table)
    choosers = {table.holders[card]} if card else deciding.harbinger_bringers(table)
    if seat in choosers and deciding.omen_may_be_chosen(table):
        yield Question(seat, "omen", "omen", tuple(table.cards.omens))


def _ending(table: Table) -> Iterator[Question]:
    possible = deciding.possible_candidates(table)
    if len(possible) > 1 and (card := card_that_chooses_ending(table)):
        yield Question(table.holders[card], "ending", "ending", tuple(possible))
