"""Finds the player that a command names. Commands take names, not @mentions, since guests have no Discord account."""

from bot.catalogue.files import Record
from bot.chat.routing.press import Context
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import public_view
from bot.rules.names import find, suggest
from bot.rules.refusal import Refusal


async def complete_player(context: Context, typed: str) -> list[tuple[str, str]]:
    game = await context.game_if_any()
    return [(player.name, player.id) for player in suggest(typed, _players(game))] if game else []


def seat_of(game: Game, actor: Actor, player: str | None) -> int:
    if player is not None:
        players = _players(game)
        return players.index(find(player.strip(), players, "player"))
    if held := game.seats_held_by(actor.id):
        return held[0]
    game.require_at_table(actor, "do that")
    raise Refusal("You are not in this game. Use the “player” option to say which player you mean.")


def seat_meant_in_play(game: Game, actor: Actor, player: str | None) -> int:
    awaited = awaited_seat(game, actor) if player is None else None
    return seat_of(game, actor, player) if awaited is None else awaited


def awaited_seat(game: Game, actor: Actor) -> int | None:
    """If the user plays several seats and the game is waiting for one of them, returns that seat."""
    held = game.seats_held_by(actor.id)
    state = public_view(game).play_state if len(held) > 1 and game.stage == "playing" else None
    return state.asked if state and state.turn and state.asked in held else None


def _players(game: Game) -> list[Record]:
    names = [game.name(seat) for seat in range(len(game.seats))]
    players = []
    for number, (seat, name) in enumerate(zip(game.seats, names, strict=True), 1):
        twin = sum(other.casefold() == name.casefold() for other in names) > 1
        label, user = f"{name} (seat {number})" if twin else name, game.people[seat.player].id
        players.append(
            Record(id=f"player-{seat.player}", name=label, aliases=(name, f"<@{user}>") if user else (name,))
        )
    return players
