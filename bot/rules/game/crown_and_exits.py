"""Records that someone has reached the Crown, died or left."""

from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Late, Refusal
from bot.rules.setup import crown
from bot.rules.setup.facts import Died

JUST_DIED = 600  # A second report of a death within this many seconds may be a duplicate.


def reach_crown(game: Game, actor: Actor, seat: int, record_length: int, place: str = "") -> Game:
    """`record_length` and `place` date from when the button was shown, so that an outdated press can be refused."""
    before = game.require_playing(actor, "say that the Crown is reached")
    if record_length != len(game.record):
        raise Late
    if game.play_state and game.turn and game.play_state.sheet(seat).figure.retreating:
        raise Refusal("That character has turned back from the Crown. If a card takes it there, use Other move…")
    if place not in ("", standing_at(game, seat)):
        raise Late
    return game.acting_for(actor, seat).with_setup(crown.reach_crown(before, seat))


def standing_at(game: Game, seat: int) -> str:
    place = game.play_state.place(seat) if game.play_state else None
    return place.key if place else ""


def die(game: Game, actor: Actor, seat: int, character: str) -> Game:
    """Refuses if the player already has a new character, so that a double press cannot kill the new one too."""
    before = game.require_playing(actor, "report a death")
    if before.table.characters.get(seat, character) != character:
        raise Refusal("That death has been recorded already.")
    return game.acting_for(actor, seat).with_setup(crown.die(before, seat))


def leave(game: Game, actor: Actor, seat: int, *, with_guests: bool = False) -> Game:
    setup = game.require_playing(actor, "leave it")
    game.require_holder_or_host(actor, seat, "take someone else out of the game")
    guests = guests_playing(game, seat) if with_guests else []
    for leaver in (seat, *guests):
        setup = crown.leave(setup, leaver)
        game = game.acting_for(actor, leaver).with_setup(setup)
    return game


def guests_playing(game: Game, seat: int) -> list[int]:
    return [guest for guest in game.guests_of(seat) if guest in game.begun("playing").table.characters]


def recent_death(game: Game, seat: int, now: float) -> Died | None:
    table = game.begun("playing").table
    for death in table.facts(Died):
        if death.heir and death.heir == table.characters.get(seat) and death.character in game.died_at:
            return death if now - game.died_at[death.character] < JUST_DIED else None
    return None
