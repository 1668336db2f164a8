"""A player may answer a setup question in advance. The answer stays secret until the setup reaches that question."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.catalogue.effects import DrawsNewCharacter
from bot.catalogue.start_cards import START_CARDS
from bot.rules.refusal import Refusal
from bot.rules.setup.phases import characters, order
from bot.rules.setup.phases.deciding import DRAWN
from bot.rules.setup.state import Queued, Setup
from bot.rules.setup.table import Question, Table
from bot.rules.setup.upcoming import upcoming

PICK = "character.pick"  # A character picked in advance is saved like an answer, under this key.


def waiting(setup: Setup, seat: int) -> dict[str, Queued]:
    return {one.key: one for one in setup.face_down.queued if one.seat == seat and one.given_at is None}


def questions_for(setup: Setup, seat: int) -> list[Question]:
    answers, questions = waiting(setup, seat), []
    accepted: list[str] = []
    for question in upcoming(setup.table, seat):
        if not any(_yes_settles(card, question) for card in accepted):
            questions.append(question)
            if question.key in answers and answers[question.key].choices == (order.YES,):
                accepted.append(question.subject)
    return questions


def hand(setup: Setup, seat: int) -> tuple[str, ...]:
    """Returns the player's characters, including any extra character that a setup rule is certain to add later."""
    table, extra = setup.table, setup.face_down.new_character
    if extra and any(table.holders[card] == seat for card, _ in table.cards_that(DrawsNewCharacter)):
        return (*setup.face_down.hands[seat], extra)
    return setup.hand(seat)


def rules_out_removal(card: str) -> bool:
    """Returns True if this setup card lets its holder either use its effect or remove endings, but not both."""
    removes = START_CARDS[card].may_remove
    return removes is not None and removes.instead


def question_for(setup: Setup, seat: int, key: str) -> Question:
    for question in questions_for(setup, seat):
        if question.key == key:
            return question
    raise Refusal("That question was settled after this message was shown, so nothing was changed.")


def queue_answer(setup: Setup, question: Question, choices: Sequence[str]) -> Setup:
    """A choice of ending is saved as a ranking, because another player may remove the first choice meanwhile."""
    if question.kind == "ending":
        named = _still_on_offer(setup.table, question, choices)
        order.check(question, named[:1] or choices[:1])
        choices = [*dict.fromkeys((*named, *question.choices))]
    else:
        order.check(question, choices)
    return save(setup, Queued(question.seat, question.key, tuple(choices)))


def save(setup: Setup, queued: Queued) -> Setup:
    return _with_queue(setup, (*forget(setup, queued.seat, queued.key).face_down.queued, queued))


def forget(setup: Setup, seat: int, key: str | None = None) -> Setup:
    kept = (one for one in setup.face_down.queued if one.seat != seat or key not in (None, one.key))
    return _with_queue(setup, kept)


def saved_answer(setup: Setup, question: Question) -> tuple[str, ...] | None:
    """Returns the saved answer, minus any endings that have left the deck. Returns None if the player must be asked."""
    queued = waiting(setup, question.seat).get(question.key)
    if queued is None or queued.half_ticked:
        return None
    if question.kind == "include":
        return queued.choices
    choices = _still_on_offer(setup.table, question, queued.choices)
    return choices if question.kind == "remove" else choices[:1] or None


def saved_choices(setup: Setup, seat: int) -> dict[str, tuple[str, ...]]:
    return {key: _name_drawn_ending(setup.table, queued.choices) for key, queued in waiting(setup, seat).items()}


def saved_pick(setup: Setup, seat: int) -> str | None:
    queued = waiting(setup, seat).get(PICK)
    return queued.choices[0] if queued else None


def give_queued(setup: Setup) -> Setup:
    while question := setup.table.question:
        if (choices := saved_answer(setup, question)) is None:
            return setup
        setup = order.decide(_mark_given(setup, question.seat, question.key), question, choices)
    for seat in setup.table.yet_to_pick:
        if character := saved_pick(setup, seat):
            setup = characters.pick(_mark_given(setup, seat, PICK), seat, character, confirmed=True)
    return setup


def change_pick(setup: Setup, seat: int, character: str) -> Setup:
    """Overwrites the player's advance pick with `character`, so that an undo cannot bring the old pick back."""
    for queued in setup.face_down.queued:
        if (queued.seat, queued.key) == (seat, PICK):
            return save(setup, replace(queued, choices=(character,)))
    return setup


def given_ahead(setup: Setup) -> set[int]:
    return {queued.given_at for queued in setup.face_down.queued if queued.given_at is not None}


def take_back(setup: Setup, position: int) -> Setup:
    """Updates the answers given in advance, after an undo of the answer at index `position` of `Table.record`.

    The undone answer is deleted. Later answers are marked as unused, so that they can be used again.
    """
    kept = (queued for queued in setup.face_down.queued if queued.given_at != position)
    return _with_queue(setup, (replace(q, given_at=None) if (q.given_at or 0) > position else q for q in kept))


def _yes_settles(card: str, later: Question) -> bool:
    """Returns True if accepting the card's offer also settles the later question, as when both add the same board."""
    if later.kind == "include":
        return START_CARDS[later.subject].may == START_CARDS[card].may
    return later.subject == card and rules_out_removal(card)


def _name_drawn_ending(table: Table, choices: Iterable[str]) -> tuple[str, ...]:
    drawn = next((answer.candidate for answer in table.accepted.values() if answer.drawn), None) or DRAWN
    return tuple(drawn if choice == DRAWN else choice for choice in choices)


def _still_on_offer(table: Table, question: Question, choices: Iterable[str]) -> tuple[str, ...]:
    return tuple(choice for choice in _name_drawn_ending(table, choices) if choice in question.choices)


def _mark_given(setup: Setup, seat: int, key: str) -> Setup:
    return save(setup, replace(waiting(setup, seat)[key], given_at=len(setup.table.record)))


def _with_queue(setup: Setup, queued: Iterable[Queued]) -> Setup:
    return replace(setup, face_down=replace(setup.face_down, queued=tuple(queued)))
