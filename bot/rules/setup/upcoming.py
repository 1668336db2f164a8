"""The questions that a seat may yet be asked, as far as the table shows."""

from collections.abc import Iterator

from bot.catalogue.effects import DrawEnding, Offer, PutForward, PutInPlay
from bot.catalogue.start_cards import START_CARDS
from bot.rules.setup.deciding import removal, without_offer
from bot.rules.setup.endings import card_that_chooses_ending, revealed_pool
from bot.rules.setup.omens import card_that_chooses_omen
from bot.rules.setup.table import Question, Table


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


def _open_offers(table: Table) -> list[tuple[int, Offer | None]]:
    return [(asked.seat, START_CARDS[asked.subject].may) for asked in _cards(table) if asked.kind == "include"]


def _omen(table: Table, seat: int) -> Iterator[Question]:
    choosers = _harbinger_bringers(table)
    if (choosers or "harbinger" in table.in_play) and (card := card_that_chooses_omen(table)):
        choosers = {table.holders[card]}
    if seat in choosers and not table.omen:
        yield Question(seat, "omen", "omen", tuple(table.cards.omens))


def _harbinger_bringers(table: Table) -> set[int]:
    """The seats that have brought the Harbinger in, or still could."""
    if brought := {answer.seat for answer in table.accepted.values() if answer.piece == "harbinger"}:
        return brought

    def needs_him(ending: str) -> bool:
        return "harbinger" in table.cards.endings[ending].requires

    seats = {seat for ending, seat in table.candidates.items() if needs_him(ending)}
    for seat, offer in _open_offers(table):
        if offer == PutInPlay("harbinger") or (offer == DrawEnding() and any(map(needs_him, revealed_pool(table)))):
            seats.add(seat)
    return seats


def _ending(table: Table) -> Iterator[Question]:
    """Among the endings that are known so far. One that is yet to be drawn is not."""
    offered = [offer.ending for _, offer in _open_offers(table) if isinstance(offer, PutForward)]
    known = (*table.candidates, *offered)
    if not table.settled and len(known) > 1 and (card := card_that_chooses_ending(table)):
        yield Question(table.holders[card], "ending", "ending", known)
