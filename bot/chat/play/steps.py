"""What the handlers of play share."""

from bot.chat.routing.press import Press, PrivateAnswer
from bot.rules.game import playing
from bot.rules.game.playing import PlayStep
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import PublicView, public_view
from bot.rules.play.party import Party
from bot.rules.refusal import Refusal
from bot.store.games import Stored


async def play(press: Press, game_id: int, step: PlayStep, answer: PrivateAnswer | None = None) -> Stored:
    throw_id = press.interaction.id
    return await press.change(
        game_id, lambda game: playing.play(game, press.actor, press.randomness, step, throw_id), answer
    )


def seen(game: Game) -> tuple[PublicView, Party]:
    """All that rendering gets of a game that is being played."""
    game.require_stage("playing")
    view = public_view(game)
    assert view.party is not None
    return view, view.party


def own_seats(game: Game, actor: Actor) -> list[int]:
    """Those still in the game. A guest comes first on their own turn."""
    _, party = seen(game)
    seats = [seat for seat in game.seats_held_by(actor.id) if seat in party.table.characters]
    if not seats:
        raise Refusal("You have no character in this game. Table shows everyone's sheet.")
    return sorted(seats, key=lambda seat: party.turn is None or seat != party.turn.seat)
