"""What the handlers of play share."""

from bot.chat.handlers.game.board import private_board
from bot.chat.routing.press import Press, PrivateAnswer
from bot.render.channel import pages
from bot.rules.game import playing
from bot.rules.game.playing import PlayStep
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import PublicView, public_view
from bot.rules.play.party import Party
from bot.rules.refusal import Refusal
from bot.store.rows.games import Stored


async def play(press: Press, game_id: int, step: PlayStep, answer: PrivateAnswer | None = None) -> Stored:
    throw_id = press.interaction.id
    return await press.change(
        game_id, lambda game: playing.play(game, press.actor, press.randomness, step, throw_id), answer
    )


def on_board(press: Press) -> bool:
    """Whether the button is on the live message, or on the private copy that stands in for it."""
    embeds = press.interaction.message.embeds if press.interaction.message else ()
    return any(pages.is_mark(embed.footer.text or "") for embed in embeds)


def board_or(press: Press, answer: PrivateAnswer) -> PrivateAnswer:
    """For a button that the board has too. A private copy of the board stays one."""
    return private_board if on_board(press) else answer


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
