"""Lets a player answer a setup question before it is asked. The other players cannot see a saved answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.rules.game import answers
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Refusal
from bot.rules.setup import early_answers
from bot.rules.setup.state import Queued, Setup


def answer(game: Game, actor: Actor, seat: int, key: str, choices: Sequence[str]) -> Game:
    setup = _own_setup(game, actor, seat)
    question = early_answers.question_for(setup, seat, key)
    setup = early_answers.queue_answer(setup, question, choices)
    if question == setup.table.question:
        return answers.answer(game, actor, key, early_answers.saved_answer(setup, question) or ())
    return replace(game, setup=setup)


def tick(game: Game, actor: Actor, seat: int, key: str, menu: Collection[str], ticked: Collection[str]) -> Game:
    """Saves the endings that a player has ticked for removal. Once enough are ticked, they count as the answer."""
    setup = _own_setup(game, actor, seat)
    question, queued = early_answers.question_for(setup, seat, key), early_answers.waiting(setup, seat).get(key)
    chosen = set(queued.choices if queued else ()).difference(menu).union(ticked)
    endings = [ending for ending in question.choices if ending in chosen]
    if not endings:  # The answer is forgotten, because saving an empty list would mean "Keep them all".
        return replace(game, setup=early_answers.forget(setup, seat, key))
    if len(endings) == question.count:
        return answer(game, actor, seat, key, endings)
    return replace(game, setup=early_answers.save(setup, Queued(seat, key, tuple(endings), half_ticked=True)))


def pick(game: Game, actor: Actor, seat: int, character: str) -> Game:
    setup = _own_setup(game, actor, seat)
    if setup.table.picking:
        return answers.pick(game, actor, seat, character)
    if character not in early_answers.hand(setup, seat):
        raise Refusal("That character is not in your hand.")
    return replace(game, setup=early_answers.save(setup, Queued(seat, early_answers.PICK, (character,))))


def clear(game: Game, actor: Actor, seat: int, key: str) -> Game:
    setup = _own_setup(game, actor, seat)
    if any((one.seat, one.key) == (seat, key) and one.given_at is not None for one in setup.face_down.queued):
        mend = "press My characters" if key == early_answers.PICK else "press Undo on the game's latest message"
        raise Refusal(f"Your saved answer has been used already. To change it, {mend}.")
    return replace(game, setup=early_answers.forget(setup, seat, key))


def _own_setup(game: Game, actor: Actor, seat: int) -> Setup:
    setup = game.begun("setup")
    if seat not in game.seats_held_by(actor.id):
        raise Refusal("You can answer only for yourself or your guest.")
    return setup
