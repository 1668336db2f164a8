"""Answers given ahead of their turn. They lie face down until they are reached."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.catalogue.effects import DrawsNewCharacter
from bot.catalogue.start_cards import START_CARDS
from bot.rules.refusal import Refusal
from bot.rules.setup.phases import characters, order
from bot.rules.setup.state import Queued, Setup
from bot.rules.setup.table import Question, Table
from bot.rules.setup.upcoming import DRAWN, upcoming

PICK = "character.pick"  # The key of a pick, among those of the questions.


def waiting(setup: Setup, seat: int) -> dict[str, Queued]:
    """A seat's answers that have not been given yet, by key."""
    return {one.key: one for one in setup.face_down.queued if one.seat == seat and one.given_at is None}


def questions_for(setup: Setup, seat: int) -> list[Question]:
    """What is to come, less what the seat's own answers rule out."""
    answers, questions = waiting(setup, seat), []
    accepted: list[str] = []
    for question in upcoming(setup.table, seat):
        if not any(_yes_settles(card, question) for card in accepted):
            questions.append(question)
            if question.key in answers and answers[question.key].choices == (order.YES,):
                accepted.append(question.subject)
    return questions


def hand(setup: Setup, seat: int) -> tuple[str, ...]:
    """As it will be when characters are picked. The extra one is drawn unasked, so it is certain to come."""
    table, extra = setup.table, setup.face_down.new_character
    if extra and any(table.holders[card] == seat for card, _ in table.cards_that(DrawsNewCharacter)):
        return (*setup.face_down.hands[seat], extra)
    return setup.hand(seat)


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
    """The endings are kept in order of preference, with any that were not named last."""
    if question.kind == "ending":
        named = _still_on_offer(setup.table, question, choices)
        order.check(question, named[:1] or choices[:1])
        choices = [*dict.fromkeys((*named, *question.choices))]
    else:
        order.check(question, choices)
    return _put(setup, Queued(question.seat, question.key, tuple(choices)))


def queue_half_ticked(setup: Setup, question: Question, endings: Sequence[str]) -> Setup:
    return _put(setup, Queued(question.seat, question.key, tuple(endings), half_ticked=True))


def queue_pick(setup: Setup, seat: int, character: str) -> Setup:
    if character not in hand(setup, seat):
        raise Refusal("That character is not in your hand.")
    return _put(setup, Queued(seat, PICK, (character,)))


def forget(setup: Setup, seat: int, key: str | None = None) -> Setup:
    """One of a seat's answers, or all of them."""
    return _holding(setup, (one for one in setup.face_down.queued if one.seat != seat or key not in (None, one.key)))


def saved_answer(setup: Setup, question: Question) -> tuple[str, ...] | None:
    """What the seat's saved answer comes to as things stand, or None if they would have to be asked."""
    queued = waiting(setup, question.seat).get(question.key)
    if queued is None or queued.half_ticked:
        return None
    if question.kind == "include":
        return queued.choices
    choices = _still_on_offer(setup.table, question, queued.choices)
    return choices if question.kind == "remove" else choices[:1] or None


def saved_choices(setup: Setup, seat: int) -> dict[str, tuple[str, ...]]:
    """By key, as they were saved, but with the name of an ending that has since been drawn."""
    return {key: _named(setup.table, queued.choices) for key, queued in waiting(setup, seat).items()}


def saved_pick(setup: Setup, seat: int) -> str | None:
    queued = waiting(setup, seat).get(PICK)
    return queued.choices[0] if queued else None


def give_queued(setup: Setup) -> Setup:
    """Gives each answer and pick that is reached."""
    while question := setup.table.question:
        if (choices := saved_answer(setup, question)) is None:
            return setup
        setup = order.decide(_given(setup, question.seat, question.key), question, choices)
    for seat in setup.table.yet_to_pick:
        if character := saved_pick(setup, seat):
            setup = characters.pick(_given(setup, seat, PICK), seat, character, confirmed=True)
    return setup


def change_pick(setup: Setup, seat: int, character: str) -> Setup:
    """A pick that was given ahead follows a change of mind, so that an undo never brings the old one back."""
    for queued in setup.face_down.queued:
        if (queued.seat, queued.key) == (seat, PICK):
            return _put(setup, replace(queued, choices=(character,)))
    return setup


def clear_once_revealed(setup: Setup) -> Setup:
    return _holding(setup, ()) if setup.table.revealed else setup


def given_ahead(setup: Setup) -> set[int]:
    """The places in the record that nobody pressed for."""
    return {queued.given_at for queued in setup.face_down.queued if queued.given_at is not None}


def take_back(setup: Setup, position: int) -> Setup:
    """The answer that is undone is dropped, so that its player is asked. Those after it wait to be reached again."""
    kept = (queued for queued in setup.face_down.queued if queued.given_at != position)
    return _holding(setup, (replace(q, given_at=None) if (q.given_at or 0) > position else q for q in kept))


def _yes_settles(card: str, later: Question) -> bool:
    """Whether a yes to this card leaves nothing for a later question to ask, as with its twin."""
    if later.kind == "include":
        return START_CARDS[later.subject].may == START_CARDS[card].may
    return later.subject == card and rules_out_removal(card)


def _named(table: Table, choices: Iterable[str]) -> tuple[str, ...]:
    drawn = next((answer.candidate for answer in table.accepted.values() if answer.drawn), None) or DRAWN
    return tuple(drawn if choice == DRAWN else choice for choice in choices)


def _still_on_offer(table: Table, question: Question, choices: Iterable[str]) -> tuple[str, ...]:
    return tuple(choice for choice in _named(table, choices) if choice in question.choices)


def _given(setup: Setup, seat: int, key: str) -> Setup:
    return _put(setup, replace(waiting(setup, seat)[key], given_at=len(setup.table.record)))


def _put(setup: Setup, queued: Queued) -> Setup:
    return _holding(setup, (*forget(setup, queued.seat, queued.key).face_down.queued, queued))


def _holding(setup: Setup, queued: Iterable[Queued]) -> Setup:
    return replace(setup, face_down=replace(setup.face_down, queued=tuple(queued)))
