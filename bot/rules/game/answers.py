"""Checks who may answer a question or pick a character during the setup, and applies their choice."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Late, Refusal
from bot.rules.setup import early_answers
from bot.rules.setup.phases import characters, order
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Question


class SetsOffReveal(Refusal):
    def __init__(self, key: str, choices: Sequence[str]) -> None:
        super().__init__("That answer would reveal everyone's character, so please confirm it.")
        self.key, self.choices = key, choices


def answer(
    game: Game, actor: Actor, key: str, choices: Sequence[str], *, acting: bool = False, confirmed: bool = False
) -> Game:
    """`acting` means that the host is answering for an absent player."""
    before, question = open_question(game, actor, key, acting=acting)
    answered = order.answer(early_answers.forget(before, question.seat, key), choices)
    after = early_answers.give_queued(answered)
    if after.table.revealed and not (confirmed or answered.table.revealed):
        raise SetsOffReveal(key, choices)
    return replace(game.acting_for(actor, question.seat), may_undo=question.seat).with_setup(after)


def pick(game: Game, actor: Actor, seat: int, character: str, *, confirmed: bool = False) -> Game:
    before = game.begun("setup", "playing")
    if seat not in game.seats_held_by(actor.id):
        raise Refusal("Those characters are not in your hand.")
    after = characters.pick(before, seat, character, confirmed=confirmed)
    return _picked(game.include(actor)[0], early_answers.change_pick(after, seat, character))


def pick_blind(game: Game, actor: Actor, seat: int) -> Game:
    before = game.begun("setup")
    game.require_host(actor, "pick for someone else")
    after = characters.pick_blind(before, seat, early_answers.saved_pick(before, seat))
    return _picked(game.log_act(actor, "acted-for", game.seats[seat].player), after)


def _picked(game: Game, after: Setup) -> Game:
    """Saves a player's pick of a character. A later change of mind is not logged, so that it stays secret."""
    first_pick = after.table != game.table
    return replace(game, may_undo=None if first_pick else game.may_undo).with_setup(after)


def open_question(game: Game, actor: Actor, key: str, *, acting: bool) -> tuple[Setup, Question]:
    setup = game.begun("setup")
    question = setup.table.question
    if question is None or question.key != key:
        raise Late
    if acting:
        game.require_host(actor, "answer for someone else")
    elif question.seat not in game.seats_held_by(actor.id):
        hint = " If they are away, you can answer for them with /forever act." if game.may_host(actor) else ""
        raise Refusal(f"That question is for {game.name(question.seat)}.{hint}")
    return setup, question
