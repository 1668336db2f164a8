"""Moves a game to another channel, closes it, or corrects its result."""

from collections.abc import Collection
from dataclasses import replace

from bot.rules.game.events import Closed, ResultCorrected
from bot.rules.game.state import Actor, Game
from bot.rules.game.waiting import DAY
from bot.rules.refusal import Refusal
from bot.rules.setup.phases.endings import hidden_ending

ABANDONED_AFTER = 14 * DAY


def move_to(game: Game, actor: Actor, channel: int) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_host(actor, "move the game")
    if channel == game.channel:
        raise Refusal("The game is here already.")
    return replace(game, channel=channel).log_act(actor, "moved-game")


def finish(game: Game, actor: Actor, winners: Collection[int]) -> Game:
    if game.stage in ("lobby", "setup"):
        raise Refusal("Play has not begun, so there is no result to record. To call the game off, use /forever cancel.")
    setup = game.begun("playing")
    game.require_say_in_result(actor, "finish it")
    if any(seat in winners for seat in game.leavers()):
        game.require_host(actor, "name a winner who has left")
    game, by = game.include(actor)
    return game.close(Closed(by, "finished", _seats(game, winners), hidden_ending(setup)))


def result_to_correct(game: Game, actor: Actor) -> Closed:
    if not game.closed:
        raise Refusal(f"Game {game.id} is not over yet. To record its result, use /forever finish in its channel.")
    if not game.was_played:
        raise Refusal(f"Game {game.id} was called off, so it has no result and is not in the history.")
    game.require_host(actor, f"correct the result of game {game.id}")
    return game.closed


def correct_result(game: Game, actor: Actor, winners: Collection[int]) -> Game:
    """Changes the winners. If the game had been removed from the server's history, this also puts it back."""
    recorded = result_to_correct(game, actor)
    corrected = replace(recorded, how="finished", winners=_seats(game, winners))
    if corrected == recorded and not game.struck:
        raise Refusal("That result is already recorded.")
    game, by = game.include(actor)
    return replace(game, closed=corrected, struck=False).log(ResultCorrected(by, corrected.winners))


def strike(game: Game, actor: Actor) -> Game:
    result_to_correct(game, actor)
    if game.struck:
        raise Refusal(f"Game {game.id} has already been removed from the history.")
    return replace(game, struck=True).log_act(actor, "struck")


def cancel(game: Game, actor: Actor) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_say_in_result(actor, "cancel it")
    game, by = game.include(actor)
    return game.close(Closed(by, "cancelled"))


def cancel_to_deal_again(game: Game, actor: Actor) -> Game:
    if game.stage == "lobby":
        raise Refusal("Nothing has been dealt yet. People can still join and leave the lobby.")
    game.require_stage("setup", "playing")
    game.require_host(actor, "deal again")
    game, by = game.include(actor)
    return game.close(Closed(by, "cancelled", to_deal_again=True))


def make_way(game: Game, actor: Actor, now: float) -> Game:
    game.require_stage("lobby", "setup", "playing")
    if now - game.touched_at < ABANDONED_AFTER:
        game.require_say_in_result(actor, "close it. You can start yours in another channel or a thread")
    unseen = hidden_ending(game.setup) if game.setup and game.stage == "playing" else None
    game, by = game.include(actor)
    return game.close(Closed(by, "replaced", unseen_ending=unseen))


def _seats(game: Game, chosen: Collection[int]) -> tuple[int, ...]:
    return tuple(seat for seat in range(len(game.seats)) if seat in chosen)
