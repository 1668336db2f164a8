"""A game: its people and their seats, its setup once begun, the play after it, and what has just happened."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.rules.game.events import Closed, Event, Undone
from bot.rules.names import fold
from bot.rules.play.state.party import Party
from bot.rules.play.state.scoreboard import Play
from bot.rules.play.state.turn import Turn
from bot.rules.refusal import GameOver, Refusal
from bot.rules.setup.facts import Left, Picked, is_fact
from bot.rules.setup.options import Ban, Options
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Table

Stage = Literal["lobby", "setup", "playing", "finished"]


@dataclass(frozen=True)
class Actor:
    """Whoever is pressing."""

    id: int
    name: str  # Empty in a DM, where their name on the server is not known.
    manager: bool = False


@dataclass(frozen=True)
class Person:
    id: int | None  # None for a guest, and for someone erased.
    name: str
    present: bool = False  # Has acted in this game or an earlier one on its server, so may be sent DMs.
    to_erase: bool = False  # They asked to be erased, which is done when the game ends.


@dataclass(frozen=True)
class Seat:
    player: int
    holder: int  # Who presses for it: the player, or the member that a guest sits beside.


@dataclass(frozen=True)
class Seating:
    """Who had each seat, from this place in the table's record on."""

    since: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class Game:
    id: int
    server: int
    channel: int
    people: tuple[Person, ...]
    host: int
    seats: tuple[Seat, ...]
    boxes: tuple[str, ...] | None  # None until a server's first host has said.
    options: Options
    left_out: tuple[Ban, ...] = ()  # Last game's characters, left out of this rematch only.
    last_game: int = 0  # The channel's, while this lobby offers to seat its players.
    left_lobby: tuple[int, ...] = ()  # These people have given up a seat in the lobby, or were removed from one.
    boxes_familiar: bool = False  # By Begin, the server had had the whole checklist for these boxes.
    setup: Setup | None = None
    play: Play = field(default_factory=Play)
    closed: Closed | None = None
    struck: bool = False  # Taken out of the server's history after it finished.
    moment: int = 0  # How many events it has logged. A confirmation names the moment that it was offered at.
    happened: tuple[Event, ...] = ()  # Since it was loaded. Saving moves these to the log.
    last_move: int = 0  # The moment of the last change to what an undo would take back.
    may_undo: int | None = None  # The seat that last pressed an answer, until someone else acts.
    seatings: tuple[Seating, ...] = ()
    reminder_hours: int = 0
    reminded: bool = False
    nudged_at: float = 0
    touched_at: float = 0
    moved_at: float = 0  # When the wait for the next move began.
    active: tuple[int, ...] = ()  # These people have pressed something since the table's last lull.
    unpinged: bool = False  # The wait has passed to one of them, who is pinged only if a lull follows.
    died_at: dict[str, float] = field(default_factory=dict)  # When each character's death was reported.
    version: int = 0

    @property
    def stage(self) -> Stage:
        if self.closed:
            return "finished"
        if not self.setup:
            return "lobby"
        return "playing" if self.setup.table.revealed else "setup"

    @property
    def table(self) -> Table | None:
        return self.setup.table if self.setup else None

    @property
    def turn(self) -> Turn | None:
        """While turns are tracked."""
        scoreboard = self.play.scoreboard
        return scoreboard.turn if scoreboard.tracking and not self.closed else None

    @property
    def party(self) -> Party | None:
        """From the reveal on."""
        return Party(self.table, self.play.scoreboard, self.names) if self.table and self.table.revealed else None

    @property
    def names(self) -> list[str]:
        return [self.name(seat) for seat in range(len(self.seats))]

    @property
    def was_played(self) -> bool:
        """Whether it is over, having reached the reveal and not been cancelled."""
        revealed = self.table is not None and self.table.revealed is not None
        return revealed and self.closed is not None and self.closed.how != "cancelled"

    @property
    def in_history(self) -> bool:
        return self.was_played and not self.struck

    def name(self, seat: int) -> str:
        return self.people[self.seats[seat].player].name

    def seats_held_by(self, user: int) -> list[int]:
        """Their own seat first, then their guests'."""
        held = [number for number, seat in enumerate(self.seats) if self.people[seat.holder].id == user]
        return sorted(held, key=lambda number: self.seats[number].player != self.seats[number].holder)

    def seat_of(self, player: int) -> int:
        """The seat of one of the game's people."""
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        raise Refusal("That player no longer has a seat, so nothing was changed.")

    def guests_of(self, seat: int) -> list[int]:
        """The other seats that this seat's player presses for."""
        member = self.seats[seat].player
        return [number for number, other in enumerate(self.seats) if other.holder == member and number != seat]

    def may_host(self, actor: Actor) -> bool:
        return actor.manager or self.people[self.host].id == actor.id

    def is_at_table(self, actor: Actor) -> bool:
        """Someone whose character has died for good still is. Someone who has left is not, unless a guest plays on."""
        leavers = self.leavers()
        return self.may_host(actor) or any(seat not in leavers for seat in self.seats_held_by(actor.id))

    def leavers(self) -> dict[int, int]:
        """Maps each seat that is out of the game to the person who left it. It may have been handed on since."""
        record = enumerate(self.table.record) if self.table and self.table.facts(Left) else ()
        return {fact.seat: self.players_at(position)[fact.seat] for position, fact in record if isinstance(fact, Left)}

    def people_gone(self) -> set[int]:
        """Finds the people who left, and have not taken over a seat that plays on."""
        leavers = self.leavers()
        return set(leavers.values()) - {seat.player for number, seat in enumerate(self.seats) if number not in leavers}

    def require_say_in_result(self, actor: Actor, to: str) -> None:
        """Someone who has left may still press for a guest, but cannot end the game for the others."""
        self.require_at_table(actor, to)
        if any(self.people[person].id == actor.id for person in self.people_gone()):
            self.require_host(actor, "end a game that you have left")

    def require_host(self, actor: Actor, to: str) -> None:
        if not self.may_host(actor):
            host = self.people[self.host]
            the_host = f"the host, {host.name}, or " if host.id else ""  # They may have erased themselves.
            raise Refusal(f"Only {the_host}someone with Manage Server can {to}.")

    def require_holder_or_host(self, actor: Actor, seat: int, to: str) -> None:
        if seat not in self.seats_held_by(actor.id):
            self.require_host(actor, to)

    def require_at_table(self, actor: Actor, to: str) -> None:
        if not self.is_at_table(actor):
            host = self.people[self.host]
            whose = f"This is {host.name}'s game." if host.id else "This is not your game."
            why = "You are out of the game." if self.seats_held_by(actor.id) else whose
            raise Refusal(f"{why} Only its players and host can {to}.")

    def require_stage(self, *stages: Stage) -> None:
        if self.stage in stages:
            return
        if self.stage == "finished":
            raise GameOver("That game is over.", self.channel)
        if self.stage == "lobby":
            raise Refusal("The game has not begun yet.")
        if self.stage == "playing":
            raise Refusal("The setup is over, and the game is being played.")
        if "playing" in stages:
            raise Refusal("That is for after the setup, which is still under way.")
        raise Refusal("The game has begun.")

    def begun(self, *stages: Stage) -> Setup:
        """The setup of a game that must be at one of these stages."""
        self.require_stage(*stages)
        assert self.setup is not None
        return self.setup

    def include(self, someone: Actor, *, present: bool = True) -> tuple["Game", int]:
        """Finds someone's place among the people, adding them if need be, and keeps their name current."""
        people = list(self.people)
        if all(person.id != someone.id for person in people):
            people.append(Person(someone.id, ""))
        place = [person.id for person in people].index(someone.id)
        known = people[place]
        if someone.name not in ("", known.name):
            for guest in self.as_a_guest(known):
                people[guest] = replace(people[guest], name=someone.name)
        people[place] = replace(known, name=someone.name or known.name, present=present or known.present)
        return replace(self, people=tuple(people)), place

    def as_a_guest(self, member: Person) -> list[int]:
        """Finds the former guests who have this member's name. They are taken to be the member, before they joined."""
        seated = {seat.player for seat in self.seats}
        guests = (place for place, person in enumerate(self.people) if person.id is None and place not in seated)
        return [place for place in guests if fold(self.people[place].name) == fold(member.name)]

    def log(self, *events: Event) -> "Game":
        moment = self.moment + len(events)
        moved = any(isinstance(event, Undone) or (is_fact(event) and not isinstance(event, Picked)) for event in events)
        last_move = moment if moved else self.last_move
        return replace(self, moment=moment, last_move=last_move, happened=(*self.happened, *events))

    def with_setup(self, setup: Setup) -> "Game":
        """Moves on to a later state of the setup, and logs the facts that it adds."""
        known = len(self.table.record) if self.table else 0
        seatings = tuple(seating for seating in self.seatings if seating.since < known)
        players = tuple(seat.player for seat in self.seats)
        if not seatings or seatings[-1].players != players:
            seatings += (Seating(known, players),)
        return replace(self, setup=setup, seatings=seatings).log(*setup.table.record[known:])

    def players_at(self, position: int) -> tuple[int, ...]:
        """Who had each seat when that fact of the record came about."""
        return next(seating.players for seating in reversed(self.seatings) if seating.since <= position)

    def close(self, closed: Closed) -> "Game":
        return replace(self, closed=closed).log(closed)
