"""Changing who sits where, and who hosts."""

from dataclasses import replace

from bot.rules.game.events import Acted, HandedOver, Reordered
from bot.rules.game.lobby import add_seat
from bot.rules.game.state import Actor, Game, Person, Seat
from bot.rules.names import fold, one_line
from bot.rules.refusal import Refusal

LONGEST_NAME = 32


def seat_guest(game: Game, actor: Actor, name: str, beside: Actor) -> Game:
    game.require_stage("lobby")
    if beside.id != actor.id:
        game.require_host(actor, "seat a guest beside someone else")
    if not game.is_at_table(Actor(beside.id, beside.name)):
        raise Refusal(f"{beside.name} must join before a guest can sit beside them.")
    name = one_line(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(f"A guest's name has 1 to {LONGEST_NAME} characters.")
    if any(fold(name) == fold(game.name(seat)) for seat in range(len(game.seats))):
        raise Refusal(f"Someone called {name} has a seat already.")
    game, by = game.include(actor)
    game, holder = game.include(beside, present=False)
    guest = len(game.people)
    game = replace(game, people=(*game.people, Person(None, name)))
    return add_seat(game, Seat(guest, holder)).log(Acted(by, "seated-guest", guest))


def remove(game: Game, actor: Actor, seat: int) -> Game:
    """A member's guests leave with them."""
    if game.stage in ("setup", "playing"):
        raise Refusal("The cards are dealt, so a seat cannot go. Hand it on with /forever seat give.")
    game.require_stage("lobby")
    if seat not in game.seats_held_by(actor.id):
        game.require_host(actor, "remove a player")
    game, by = game.include(actor)
    person = game.seats[seat].player
    leaving = [other for other in game.seats if person in (other.player, other.holder)]
    game = replace(game, seats=tuple(other for other in game.seats if other not in leaving))
    return game.log(*(Acted(by, "removed", other.player) for other in leaving))


def move(game: Game, actor: Actor, seat: int, position: int) -> Game:
    game.require_stage("lobby")
    game.require_host(actor, "reorder the circle")
    if not 1 <= position <= len(game.seats):
        raise Refusal(f"Choose a position from 1 to {len(game.seats)}.")
    game, by = game.include(actor)
    seats = list(game.seats)
    seats.insert(position - 1, seats.pop(seat))
    return replace(game, seats=tuple(seats)).log(Reordered(by, tuple(other.player for other in seats)))


def hand_over(game: Game, actor: Actor, seat: int, to: Actor) -> Game:
    game.require_stage("lobby", "setup", "playing")
    own = seat in game.seats_held_by(actor.id)
    if not own:
        game.require_host(actor, "hand on someone else's seat")
    game, by = game.include(actor)
    game, new = game.include(to, present=False)
    old = game.seats[seat]
    # A guest stays, if their seat goes to someone who has one: that member presses for them from now on.
    seated = any(other.player == new for other in game.seats)
    if seated and old.holder in (old.player, new):
        raise Refusal(f"{to.name} has {'that' if old.holder == new else 'a'} seat already.")
    given = Seat(old.player if seated else new, new)
    seats = tuple(given if number == seat else other for number, other in enumerate(game.seats))
    return replace(game, seats=seats, may_undo=None).log(HandedOver(by, old.player, new, seated))


def make_host(game: Game, actor: Actor, to: Actor) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_host(actor, "name a new host")
    if game.people[game.host].id == to.id:
        raise Refusal(f"{to.name} is the host already.")
    game, by = game.include(actor)
    game, host = game.include(to, present=False)
    return replace(game, host=host).log(Acted(by, "made-host", host))


def erase(game: Game, user: int) -> Game:
    people = tuple(Person(None, "Someone") if person.id == user else person for person in game.people)
    return replace(game, people=people)
