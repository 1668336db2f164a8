"""Changes who sits where, and who hosts."""

from dataclasses import replace

from bot.rules.game.events import Acted, HandedOver, Reordered
from bot.rules.game.state import Actor, Game, Person, Seat
from bot.rules.names import fold, one_line
from bot.rules.refusal import Refusal
from bot.rules.setup import early_answers
from bot.rules.setup.phases.characters import drop_pick
from bot.rules.setup.phases.deal import MOST_PLAYERS

LONGEST_NAME = 32


def seat_guest(game: Game, actor: Actor, name: str, beside: Actor) -> Game:
    if game.stage in ("setup", "playing"):
        raise Refusal("The game has begun. To add a guest, the host must deal again with /forever redeal.")
    game.require_stage("lobby")
    if beside.id != actor.id:
        game.require_host(actor, "seat a guest beside someone else")
    if not game.is_at_table(Actor(beside.id, beside.name)):
        raise Refusal(f"{beside.name} must join before a guest can sit beside them.")
    name = one_line(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(f"A guest's name must have 1 to {LONGEST_NAME} characters.")
    if is_name_taken(game, name):
        raise Refusal(f"Someone called {name} has a seat already.")
    game, by = game.include(actor)
    game, holder = game.include(beside, present=False)
    guest = len(game.people)
    game = replace(game, people=(*game.people, Person(None, name)))
    return add_seat(game, Seat(guest, holder)).log(Acted(by, "seated-guest", guest))


def leave_lobby(game: Game, actor: Actor) -> Game:
    if game.stage in ("setup", "playing"):
        raise Refusal("The game has begun. To leave it now, use /forever leave.")
    game.require_stage("lobby")
    held = game.seats_held_by(actor.id)
    if not held or game.seats[held[0]].is_guest:
        guests = " To take a guest out, use /forever seat remove." if held else ""
        raise Refusal(f"You have no seat to leave.{guests}")
    return remove(game, actor, held[0])


def remove(game: Game, actor: Actor, seat: int) -> Game:
    game.require_stage("lobby")
    game.require_holder_or_host(actor, seat, "remove a player")
    game, by = game.include(actor)
    player = game.seats[seat].player
    guests = guests_removed_with(game, seat)
    if player != by:
        game = game.log(Acted(by, "removed", player))
    game = game.log(*(Acted(player, "took-guest", game.seats[guest].player) for guest in guests))
    seats = tuple(kept for number, kept in enumerate(game.seats) if number not in (seat, *guests))
    return replace(game, seats=seats, left_lobby=(*game.left_lobby, player))


def guests_removed_with(game: Game, seat: int) -> list[int]:
    """A player's guests leave with that player. The host's guests stay, because the host can still act for them."""
    return [] if game.seats[seat].player == game.host else game.guests_of(seat)


def move(game: Game, actor: Actor, seat: int, position: int) -> Game:
    game.require_stage("lobby")
    game.require_host(actor, "reorder the circle")
    if not 1 <= position <= len(game.seats):
        raise Refusal(f"Choose a position from 1 to {len(game.seats)}.")
    game, by = game.include(actor)
    seats = list(game.seats)
    seats.insert(position - 1, seats.pop(seat))
    return replace(game, seats=tuple(seats)).log(Reordered(by, tuple(other.player for other in seats)))


def hand_over(game: Game, actor: Actor, seat: int, to: Actor, *, with_guests: bool = False) -> Game:
    """If a guest's seat is handed to someone who is already playing, the guest stays and that player acts for them."""
    game.require_stage("lobby", "setup", "playing")
    game.require_holder_or_host(actor, seat, "hand on someone else's seat")
    game, by = game.include(actor)
    game, new = game.include(to, present=False)
    old = game.seats[seat]
    if old.holder == new:
        raise Refusal(f"{to.name} has that seat already.")
    if any(other.player == new for other in game.seats):
        if not old.is_guest:
            raise Refusal(f"{to.name} has a seat already.")
        return _move_guest(game, by, seat, new)
    require_no_guest_called(game, to.name, but=seat)
    guests = game.guests_of(seat) if with_guests else []
    game = _reseat(game, seat, Seat(new, new), HandedOver(by, old.player, new))
    if game.stage == "lobby":
        game = replace(game, left_lobby=(*game.left_lobby, old.player))
    for guest in guests:
        game = _move_guest(game, by, guest, new)
    return game


def make_host(game: Game, actor: Actor, to: Actor) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_host(actor, "name a new host")
    if game.people[game.host].id == to.id:
        raise Refusal(f"{to.name} is the host already.")
    game, by = game.include(actor)
    game, host = game.include(to, present=False)
    return replace(game, host=host).log(Acted(by, "made-host", host))


def erase(game: Game, user: int) -> Game:
    people = list(game.people)
    for place, person in enumerate(game.people):
        if person.id == user:
            for same in (place, *game.as_a_guest(person)):
                people[same] = Person(None, "Someone")
    return replace(game, people=tuple(people))


def erase_at_the_end(game: Game, user: int) -> Game:
    """Erasing waits until the game ends, because the game needs the user's id to recognise their button presses."""
    return replace(game, people=tuple(replace(p, to_erase=True) if p.id == user else p for p in game.people))


def is_name_taken(game: Game, name: str) -> bool:
    return any(fold(name) == fold(game.name(seat)) for seat in range(len(game.seats)))


def require_no_guest_called(game: Game, name: str, *, but: int | None = None) -> None:
    """Refuses a member who has the same name as a seated guest, because the two are probably the same person."""
    for number, seat in enumerate(game.seats):
        if number != but and seat.is_guest and fold(game.name(number)) == fold(name):
            raise Refusal(
                f"A guest called {game.name(number)} has a seat already. If that guest is the person joining, "
                f"{game.people[seat.holder].name} can hand the seat over with /forever seat give. "
                "If not, remove the guest and seat them under another name."
            )


def add_seat(game: Game, seat: Seat) -> Game:
    """A guest is seated next to the member who presses the buttons for them. Anyone else is seated at the end."""
    if len(game.seats) >= MOST_PLAYERS:
        raise Refusal(f"All {MOST_PLAYERS} seats are taken.")
    neighbours = [number for number, other in enumerate(game.seats) if other.holder == seat.holder]
    place = neighbours[-1] + 1 if neighbours else len(game.seats)
    return replace(game, seats=(*game.seats[:place], seat, *game.seats[place:]))


def _move_guest(game: Game, by: int, seat: int, holder: int) -> Game:
    guest = game.seats[seat].player
    return _reseat(game, seat, Seat(guest, holder), HandedOver(by, guest, holder, guest_stays=True))


def _reseat(game: Game, seat: int, given: Seat, handed: HandedOver) -> Game:
    seats = tuple(given if number == seat else other for number, other in enumerate(game.seats))
    game = replace(game, seats=seats, may_undo=None).log(handed)
    if game.stage != "setup":
        return game
    return game.with_setup(drop_pick(early_answers.forget(game.begun("setup"), seat), seat))
