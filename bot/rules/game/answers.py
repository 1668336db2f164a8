"""Who may answer and pick during the setup, and how the log follows."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.game.events import Acted
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Refusal
from bot.rules.setup import characters, phases
from bot.rules.setup.rewind import last_answer
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Question


def answer(game: Game, actor: Actor, key: str, choices: Sequence[str], *, acting: bool = False) -> Game:
    """Answers the question named by `key`. With `acting`, the host answers for an absent player."""
    before, question = open_question(game, actor, key, acting=acting)
    after = phases.answer(before, choices)
    game, by = game.include(actor)
    if question.seat not in game.seats_held_by(actor.id):
        game = game.log(Acted(by, "acted-for", game.seats[question.seat].player))
    last = last_answer(after.table)
    game = replace(game, may_undo=question.seat if last and not last.draw_shown else None)
    return carry_on(game.log(*after.table.record[len(before.table.record) :]), after)


def mark(game: Game, actor: Actor, key: str, endings: Sequence[str], *, acting: bool = False) -> Game:
    """Chooses endings to remove, short of confirming."""
    _, question = open_question(game, actor, key, acting=acting)
    marked = tuple(ending for ending in question.choices if ending in endings)
    return replace(game.include(actor)[0], marked=marked)


def confirm_removal(game: Game, actor: Actor, key: str, *, acting: bool = False) -> Game:
    open_question(game, actor, key, acting=acting)
    if not game.marked:
        raise Refusal("Choose the endings to remove first.")
    return answer(game, actor, key, game.marked, acting=acting)


def pick(game: Game, actor: Actor, seat: int, character: str, *, confirmed: bool = False) -> Game:
    before = game.begun("setup", "playing")
    if seat not in game.seats_held_by(actor.id):
        raise Refusal("That hand is not yours, or no longer is.")
    after = characters.pick(before, seat, character, confirmed=confirmed)
    return _picked(game.include(actor)[0], seat, before, after)


def pick_blind(game: Game, actor: Actor, seat: int) -> Game:
    before = game.begun("setup")
    game.require_host(actor, "pick for someone else")
    after = characters.pick_blind(before, seat)
    game, by = game.include(actor)
    return _picked(game.log(Acted(by, "acted-for", game.seats[seat].player)), seat, before, after)


def carry_on(game: Game, setup: Setup) -> Game:
    """Moves the game to this setup, turning the page if someone else is now asked."""
    same_turn = game.setup is not None and _turn(game.setup) == _turn(setup)
    # A removal is confirmed below its menus, which is where the lower row comes to lie.
    row = 1 if not same_turn else 0 if game.marked is not None else 1 - game.answer_row
    game = replace(game, setup=setup, marked=None, answer_row=row, reminded=False)
    if setup.table.revealed:
        return game.turn_page(checklist=True).turn_page()
    return game if same_turn else game.turn_page()


def _turn(setup: Setup) -> int | None:
    return setup.table.question.seat if setup.table.question else None


def _picked(game: Game, seat: int, before: Setup, after: Setup) -> Game:
    facts = after.table.record[len(before.table.record) :]
    if not facts:  # A change of mind leaves no public trace.
        return replace(game, setup=after)
    return carry_on(replace(game, may_undo=None).log(*facts), after)


def open_question(game: Game, actor: Actor, key: str, *, acting: bool) -> tuple[Setup, Question]:
    setup = game.begun("setup")
    question = setup.table.question
    if question is None or question.key != key:
        raise Refusal("That question is no longer open.")
    if acting:
        game.require_host(actor, "answer for someone else")
    elif question.seat not in game.seats_held_by(actor.id):
        hint = " If they are away, you can answer for them with /forever act." if game.may_host(actor) else ""
        raise Refusal(f"That question is for {game.name(question.seat)}.{hint}")
    return setup, question
