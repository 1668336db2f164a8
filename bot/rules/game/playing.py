"""Runs a step of play for someone at the table, and logs what it did."""

from collections.abc import Callable
from dataclasses import replace

from bot.rules.game.events import Acted
from bot.rules.game.state import Actor, Game
from bot.rules.play import reports, undo
from bot.rules.play.dice import rolls
from bot.rules.play.keeper import Luck, Presser, Scorekeeper
from bot.rules.play.spells import hands
from bot.rules.refusal import Refusal

PlayStep = Callable[[Scorekeeper], None]


def play(game: Game, actor: Actor, luck: Luck, step: PlayStep, throw_id: int = 0) -> Game:
    game.require_stage("playing")
    game.require_at_table(actor, "play in it")
    return _run(game, actor, luck, step, throw_id)


def take_back(game: Game, actor: Actor, luck: Luck, press: int) -> Game:
    """`press` names the one that the button was offered for, so that a double tap takes back only that."""
    game.require_stage("playing")
    game.require_at_table(actor, "take a press back")
    if game.play.checkpoints and press != game.play.presses:
        raise Refusal("There has been another press since that button was shown, so nothing was taken back.")
    game, keeper = _keeper(game, actor, luck)
    restored = undo.take_back(game.play, keeper)
    return replace(game, play=restored).log(*keeper.events)


def require_turn(game: Game, actor: Actor, luck: Luck, step: int) -> int:
    """Checks a press on the turn card that changes nothing, and gives the seat whose turn it is."""
    game.require_stage("playing")
    return _keeper(game, actor, luck)[1].take_step(step)


def follow(before: Game, game: Game, luck: Luck) -> Game:
    """After any step: keeps play in step with what is reported of the table, and with the game's end."""
    if before.stage != "playing" or before.table is None:
        return game
    table = before.table
    if game.closed:
        return _run(game, None, luck, lambda keeper: rolls.close_all(keeper, lambda _: True))
    if game.table and (game.table.record != table.record or game.table.cards is not table.cards):
        return _run(game, None, luck, lambda keeper: reports.follow(keeper, table))
    return game


def _run(game: Game, actor: Actor | None, luck: Luck, step: PlayStep, throw_id: int = 0) -> Game:
    game, keeper = _keeper(game, actor, luck, throw_id)
    step(keeper)
    hands.deal(keeper)
    if keeper.acted_for is not None:
        game = game.log(Acted(keeper.presser.person, "acted-for", game.seats[keeper.acted_for].player))
    saved = undo.saved(game.play, keeper, game.moment)
    return replace(game, play=saved).log(*keeper.events)


def _keeper(game: Game, actor: Actor | None, luck: Luck, throw_id: int = 0) -> tuple[Game, Scorekeeper]:
    if actor is None:  # What follows from a report is nobody's press.
        presser = Presser(game.host, tuple(range(len(game.seats))), hosts=True)
    else:
        game, person = game.include(actor)
        presser = Presser(person, tuple(game.seats_held_by(actor.id)), game.may_host(actor))
    names = [game.name(seat) for seat in range(len(game.seats))]
    state, table = game.play, game.begun("playing", "finished").table
    return game, Scorekeeper(
        table, state.scoreboard, presser, names, luck, throw_id, state.spells, list(state.taken_back)
    )
