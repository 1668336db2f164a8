"""Undoes an answer to a setup question. During play, it undoes a death, a departure or an arrival at the Crown."""

from dataclasses import replace

from bot.rules.game.events import Undone
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Late, Refusal
from bot.rules.setup.crown import last_report, take_back
from bot.rules.setup.early_answers import given_ahead
from bot.rules.setup.facts import Died, Picked
from bot.rules.setup.in_force import card_rules
from bot.rules.setup.rewind import rewind, shows_a_draw, undoable_answers
from bot.rules.setup.state import Setup


def is_own_misclick(game: Game, actor: Actor) -> bool:
    return _own_answer(game, actor) is not None


def preview(game: Game, actor: Actor) -> Undone:
    return _outcome(game, actor)[1]


def undo(game: Game, actor: Actor, moment: int) -> Game:
    """`moment` is the log's length when the Undo button was shown. Raises Late if the game has moved on since."""
    setup, undone = _outcome(game, actor)
    if not game.last_move <= moment <= game.moment:
        raise Late
    # A player may undo their own last answer. They keep that right when a later answer, saved in advance, is undone.
    pressed_stands = len(setup.table.record) in given_ahead(game.begun("setup", "playing"))
    may_undo = game.may_undo if pressed_stands else None
    return replace(game.include(actor)[0], setup=setup, may_undo=may_undo).log(undone)


def undo_misclick(game: Game, actor: Actor, moment: int) -> Game:
    # This undo asks for no confirmation, so even the host may use it only on their own answer.
    if not is_own_misclick(game, actor):
        raise Late
    return undo(game, actor, moment)


def _own_answer(game: Game, actor: Actor) -> int | None:
    """Returns the index in `Table.record` of this person's last answer, or None if they may not undo that answer.

    A later answer by someone else prevents the undo, unless the later answer was saved in advance.
    """
    if game.stage != "setup" or game.may_undo is None:
        return None
    setup = game.begun("setup")
    held, unpressed, until = game.seats_held_by(actor.id), given_ahead(setup), len(setup.table.record)
    for position, seat in reversed(undoable_answers(setup.table).items()):
        if seat in held:
            return None if shows_a_draw(setup.table.record[position:until]) else position
        if position not in unpressed:
            break
        until = position
    return None


def _outcome(game: Game, actor: Actor) -> tuple[Setup, Undone]:
    setup = game.begun("setup", "playing")
    game.require_at_table(actor, "undo")
    if game.stage == "playing":
        _require_report(game, actor, setup)
        after = take_back(setup)
    else:
        after = rewind(setup, _answer_to_undo(game, actor, setup))
    position = len(after.table.record)
    fact, *followed = gone = setup.table.record[position:]
    return after, Undone(
        by=game.include(actor)[1],
        fact=fact,
        draw_shown=shows_a_draw(gone) or (isinstance(fact, Died) and fact.heir is not None),
        picks_cleared=any(isinstance(later, Picked) and later.how != "only-card" for later in followed),
        followed=tuple(followed),
        rules_lifted=tuple(rule for rule in card_rules(setup.table) if rule not in card_rules(after.table)),
        players=game.players_at(position),
    )


def _require_report(game: Game, actor: Actor, setup: Setup) -> None:
    if not last_report(setup.table):
        raise Refusal(
            "During play, this command undoes only dying, leaving the game or reaching the Crown. A revealed "
            "ending cannot be hidden again. To undo a step of a turn, press Undo on the turn's message."
        )
    game.require_host(actor, "undo that")


def _answer_to_undo(game: Game, actor: Actor, setup: Setup) -> int:
    if (own := _own_answer(game, actor)) is not None:
        return own
    if not (positions := undoable_answers(setup.table)):
        raise Refusal("Nobody has answered a setup question yet, so there is nothing to undo.")
    if game.may_host(actor):
        return max(positions)
    if set(game.seats_held_by(actor.id)) - set(setup.table.yet_to_pick):
        raise Refusal("To change your pick, press the My characters button, and then pick another character.")
    raise Refusal(
        "You can undo only your own last answer, and only before someone else acts or a random draw is shown. "
        f"The host, {game.people[game.host].name}, can undo earlier answers."
    )
