"""The questions that a seat may yet be asked, as far as the table shows."""

from collections.abc import Iterator

from bot.catalogue.effects import DrawEnding
from bot.rules.setup.phases.deciding import (
    harbinger_bringers,
    known_endings,
    omen_may_be_chosen,
    open_offers,
    removal,
    without_offer,
)
from bot.rules.setup.phases.endings import card_that_chooses_ending
from bot.rules.setup.phases.omens import card_that_chooses_omen
from bot.rules.setup.table import Question, Table

DRAWN = "*"  # Among the possible candidates, the ending that is still to be drawn.


def upcoming(table: Table, seat: int) -> list[Question]:
    """In the order that they would come. The open question is one of them."""
    if table.question is None:
        return []
    questions = [*_cards(table), *_omen(table, seat), *_ending(table)]
    return [question for question in questions if question.seat == seat]


def _cards(table: Table) -> Iterator[Question]:
    undecided = table.undecided
    if table.question and table.question.kind == "remove" and table.question.subject not in undecided:
        yield table.question  # The second half of a card.
    for card in undecided:
        if not without_offer(table, card):
            yield Question(table.holders[card], "include", card)
        if question := removal(table, card):
            yield question


def _omen(table: Table, seat: int) -> Iterator[Question]:
    card = card_that_chooses_omen(table)
    choosers = {table.holders[card]} if card else harbinger_bringers(table)
    if seat in choosers and omen_may_be_chosen(table):
        yield Question(seat, "omen", "omen", tuple(table.cards.omens))


def _ending(table: Table) -> Iterator[Question]:
    possible = [*known_endings(table), *(DRAWN for _, offer in open_offers(table) if offer == DrawEnding())]
    if len(possible) > 1 and (card := card_that_chooses_ending(table)):
        yield Question(table.holders[card], "ending", "ending", tuple(possible))
