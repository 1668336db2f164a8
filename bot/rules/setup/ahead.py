"""Answers given ahead of their turn. They lie face down until they are reached."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.catalogue.start_cards import START_CARDS
from bot.rules.refusal import Refusal
from bot.rules.setup.phases import characters, order
from bot.rules.setup.state import Queued, Setup
from bot.rules.setup.table import Question, Table
from bot.rules.setup.upcoming import upcoming

PICK = "character.pick"  # The key of a pick, among those of the questions.


def waiting(setup: Setup, seat: int) -> dict[str, Queued]:
    """A seat's answers that have not been given yet, by key."""
    return {one.key: one for one in setup.face_down.queued if one.seat == seat and one.given_at is None}


def questions_for(setup: Setup, seat: int) -> list[Question]:
    """What is to come, less a removal that the seat's own yes would rule out."""
    answers = waiting(setup, seat)
    questions = upcoming(setup.table, seat)
    accepted = [q.subject for q in questions if q.key in answers and answers[q.key].choices == (order.YES,)]
    return [q for q in questions if not (q.kind == "remove" and q.subject in accepted and rules_out_removal(q.subject))]


def rules_out_removal(card: str) -> bool:
    """Whether a yes to this card does."""
    removes = START_CARDS[card].may_remove
    return removes is not None and removes.instead


def question_for(setup: Setup, seat: int, key: str) -> Question:
    for question in questions_for(setup, seat):
        if question.key == key:
            return question
    raise Refusal("That question has been settled meanwhile, so this changed nothing.")


def queue_answer(setup: Setup, question: Question, choices: Sequence[str]) -> Setup:
    return _put(setup, Queued(question.seat, question.key, tuple(choices), _on_offer(setup.table, question)))


def queue_pick(setup: Setup, seat: int, character: str) -> Setup:
    if character not in setup.hand(seat):
        raise Refusal("That character is not in your hand.")
    return _put(setup, Queued(seat, PICK, (character,), setup.hand(seat)))


def forget(setup: Setup, seat: int, key: str | None = None) -> Setup:
    """One of a seat's answers, or all of them."""
    return _holding(setup, (one for one in setup.face_down.queued if one.seat != seat or key not in (None, one.key)))


def answer_stands(table: Table, question: Question, queued: Queued) -> bool:
    """Whether it is still the same question: the answer can be given, and nothing new is on offer."""
    try:
        order.check(question, queued.choices)
    except Refusal:
        return False
    return set(_on_offer(table, question)) <= set(queued.on_offer)


def pick_stands(setup: Setup, queued: Queued) -> bool:
    hand = setup.hand(queued.seat)
    return queued.choices[0] in hand and set(hand) <= set(queued.on_offer)


def give_queued(setup: Setup, at_hand: Sequence[int]) -> Setup:
    """Gives each answer that is reached. None sets off the reveal, which would end the undo of whoever pressed.

    `at_hand` are the seats that could confirm a last pick at once, the likeliest first.
    """
    while question := setup.table.question:
        queued = waiting(setup, question.seat).get(question.key)
        if not (queued and answer_stands(setup.table, question, queued)):
            return setup
        after = order.answer(_given(setup, queued), queued.choices)
        if after.table.revealed:
            return setup
        setup = after
    to_pick = setup.table.yet_to_pick
    last = next((seat for seat in at_hand if seat in to_pick), None)
    for seat in sorted(to_pick, key=lambda seat: seat == last):
        if (queued := waiting(setup, seat).get(PICK)) and pick_stands(setup, queued):
            setup = characters.pick(_given(setup, queued), seat, queued.choices[0], confirmed=False)
    return setup


def change_pick(setup: Setup, seat: int, character: str) -> Setup:
    """A pick that was given ahead follows a change of mind, so that an undo never brings the old one back."""
    for queued in setup.face_down.queued:
        if (queued.seat, queued.key) == (seat, PICK):
            return _put(setup, replace(queued, choices=(character,), on_offer=setup.hand(seat)))
    return setup


def given_ahead(setup: Setup) -> set[int]:
    """The places in the record that nobody pressed for."""
    return {queued.given_at for queued in setup.face_down.queued if queued.given_at is not None}


def take_back(setup: Setup, position: int) -> Setup:
    """The answer that is undone is dropped, so that its player is asked. Those after it wait to be reached again."""
    kept = (queued for queued in setup.face_down.queued if queued.given_at != position)
    return _holding(setup, (replace(q, given_at=None) if (q.given_at or 0) > position else q for q in kept))


def _on_offer(table: Table, question: Question) -> tuple[str, ...]:
    """The deck only shrinks, so what can be new to a removal is a candidate."""
    if question.kind == "remove":
        return tuple(ending for ending in question.choices if ending in table.candidates)
    return question.choices


def _given(setup: Setup, queued: Queued) -> Setup:
    return _put(setup, replace(queued, given_at=len(setup.table.record)))


def _put(setup: Setup, queued: Queued) -> Setup:
    return _holding(setup, (*forget(setup, queued.seat, queued.key).face_down.queued, queued))


def _holding(setup: Setup, queued: Iterable[Queued]) -> Setup:
    return replace(setup, face_down=replace(setup.face_down, queued=tuple(queued)))
