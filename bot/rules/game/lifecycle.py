"""Moving a game, and closing it."""

from collections.abc import Collection
from dataclasses import replace

from bot.rules.game.events import Acted, Closed
from bot.rules.game.state import Actor, Game
from bot.rules.game.waiting import DAY
from bot.rules.refusal import Refusal
from bot.rules.setup.endings import hidden_ending

ABANDONED_AFTER = 14 * DAY


def move_to(game: Game, actor: Actor, channel: int) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_host(actor, "move the game")
    if channel == game.channel:
        raise Refusal("The game is here already.")
    game, by = game.include(actor)
    return replace(game, channel=channel).log(Acted(by, "moved-game"))


def finish(game: Game, actor: Actor, winners: Collection[int]) -> Game:
    if game.stage in ("lobby", "setup"):
        raise Refusal("The game is not being played yet. To call it off, use /forever cancel.")
    setup = game.begun("playing")
    game.require_at_table(actor, "finish it")
    game, by = game.include(actor)
    return game.close(Closed(by, "finished", tuple(sorted(winners)), hidden_ending(setup)))


def cancel(game: Game, actor: Actor) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_at_table(actor, "cancel it")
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
    """Closes a game so that a new one can have its channel."""
    game.require_stage("lobby", "setup", "playing")
    if now - game.touched_at < ABANDONED_AFTER:
        game.require_at_table(actor, "close it. You can start yours in another channel or a thread")
    unseen = hidden_ending(game.setup) if game.setup and game.stage == "playing" else None
    game, by = game.include(actor)
    return game.close(Closed(by, "replaced", unseen_ending=unseen))
