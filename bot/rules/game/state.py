"""Holds the whole state of a game: its people, seats, setup and play, and any log entries that are not saved yet."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.rules.game.events import Act, Acted, Closed, Event, Undone
from bot.rules.names import fold
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import Play
from bot.rules.play.state.turn import Turn
from bot.rules.refusal import GameOver, Refusal
from bot.rules.setup.facts import Fact, Left, Picked, is_fact
from bot.rules.setup.options import Ban, Options
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Table

Stage = Literal["lobby", "setup", "playing", "finished"]


@dataclass(frozen=True)
class Actor:
    """An actor is the Discord user who pressed a button or typed a command."""

    id: int
    name: str  # The name is empty in a DM, because the bot cannot see the user's server nickname there.
    manager: bool = False


@dataclass(frozen=True)
class Person:
    id: int | None  # The id is None for a guest who has no Discord account, and for a user whose data was erased.
    name: str
    present: bool = False  # The bot may DM the person only if they have acted in a game on this server.
    to_erase: bool = False  # This is true if the person's data must be erased when the game ends.


@dataclass(frozen=True)
class Seat:
    player: int
    holder: int  # This person presses the seat's buttons. For a guest's seat, it is the member who acts for the guest.

    @property
    def is_guest(self) -> bool:
        return self.player != self.holder


@dataclass(frozen=True)
class Seating:
    """Records who sat in each seat, from the event `Table.record[since]` until the seats next changed."""

    since: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class PublicPart:
    """Holds the parts of a game that anyone may see. Never add a secret, because `PublicView` inherits this class."""

    id: int
    server: int
    channel: int
    people: tuple[Person, ...]
    host: int
    seats: tuple[Seat, ...]
    boxes: tuple[str, ...] | None  # This is None until a host on this server has chosen the boxes.
    options: Options
    left_out: tuple[Ban, ...] = ()  # These characters were played last time, and are left out of this rematch.
    last_game: int = 0  # The lobby offers to seat the players of the game with this id. 0 means no offer.
    boxes_familiar: bool = False  # This is true if an earlier game showed the full setup checklist for these boxes.
    closed: Closed | None = None
    struck: bool = False
    moment: int = 0  # This is the log's length. A Confirm button stores it, so that a late press can be detected.
    touched_at: float = 0

    @property
    def names(self) -> list[str]:
        return [self.name(seat) for seat in range(len(self.seats))]

    def name(self, seat: int) -> str:
        return self.people[self.seats[seat].player].name


@dataclass(frozen=True)
class Game(PublicPart):
    left_lobby: tuple[int, ...] = ()  # These people have given up a seat in the lobby, or were removed from one.
    setup: Setup | None = None
    play: Play = field(default_factory=Play)
    happened: tuple[Event, ...] = ()  # These log entries are not saved yet. Saving the game moves them to the log.
    last_move: int = 0  # This is the log's length when the game last advanced. It shows if an Undo is too late.
    may_undo: int | None = None  # This seat gave the last setup answer, and may undo it until someone else acts.
    seatings: tuple[Seating, ...] = ()
    reminder_hours: int = 0
    reminded: bool = False
    nudged_at: float = 0
    moved_at: float = 0  # This is the time of the last move, from which reminders are timed.
    active: tuple[int, ...] = ()  # These people have pressed a button since the game's last long pause.
    unpinged: bool = False  # This is true while a ping is delayed. Pings are delayed for recently active players.
    died_at: dict[str, float] = field(default_factory=dict)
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
    def record(self) -> tuple[Fact, ...]:
        return self.table.record if self.table else ()

    @property
    def turn(self) -> Turn | None:
        scoreboard = self.play.scoreboard
        return scoreboard.turn if scoreboard.tracking and not self.closed else None

    @property
    def play_state(self) -> PlayState | None:
        return PlayState(self.table, self.play.scoreboard, self.names) if self.table and self.table.revealed else None

    @property
    def was_played(self) -> bool:
        revealed = self.table is not None and self.table.revealed is not None
        return revealed and self.closed is not None and self.closed.how != "cancelled"

    @property
    def in_history(self) -> bool:
        return self.was_played and not self.struck

    def seats_held_by(self, user: int) -> list[int]:
        held = [number for number, seat in enumerate(self.seats) if self.people[seat.holder].id == user]
        return sorted(held, key=lambda number: self.seats[number].is_guest)

    def seat_of(self, player: int) -> int:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        raise Refusal("That player no longer has a seat, so nothing was changed.")

    def guests_of(self, seat: int) -> list[int]:
        member = self.seats[seat].player
        return [number for number, other in enumerate(self.seats) if other.holder == member and number != seat]

    def may_host(self, actor: Actor) -> bool:
        return actor.manager or self.people[self.host].id == actor.id

    def is_at_table(self, actor: Actor) -> bool:
        """Returns True for anyone with the host's rights, and for any player who has not left, even a dead one."""
        leavers = self.leavers()
        return self.may_host(actor) or any(seat not in leavers for seat in self.seats_held_by(actor.id))

    def leavers(self) -> dict[int, int]:
        """Maps a seat's number to the person who left the game from that seat. Someone else may have the seat now."""
        record = enumerate(self.table.record) if self.table and self.table.facts(Left) else ()
        return {fact.seat: self.players_at(position)[fact.seat] for position, fact in record if isinstance(fact, Left)}

    def people_gone(self) -> set[int]:
        leavers = self.leavers()
        return set(leavers.values()) - {seat.player for number, seat in enumerate(self.seats) if number not in leavers}

    def require_say_in_result(self, actor: Actor, to: str) -> None:
        """Only the host or a player may end the game. A player who has left may not, even if their guest remains."""
        self.require_at_table(actor, to)
        if any(self.people[person].id == actor.id for person in self.people_gone()):
            self.require_host(actor, "end a game that you have left")

    def require_host(self, actor: Actor, to: str) -> None:
        if not self.may_host(actor):
            host = self.people[self.host]
            the_host = f"the host, {host.name}, or " if host.id else ""  # The id is None if the host's data was erased.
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

    def require_playing(self, actor: Actor, to: str = "play in it") -> Setup:
        setup = self.begun("playing")
        self.require_at_table(actor, to)
        return setup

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
            raise Refusal("You can do that only after the setup is finished.")
        raise Refusal("The game has begun.")

    def begun(self, *stages: Stage) -> Setup:
        self.require_stage(*stages)
        assert self.setup is not None
        return self.setup

    def include(self, someone: Actor, *, present: bool = True) -> tuple["Game", int]:
        """Adds this user to `people`, or updates their name. Returns the new game and the user's index in `people`."""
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
        """Finds former guests who have this member's name. The bot assumes that they and the member are one person."""
        seated = {seat.player for seat in self.seats}
        guests = (place for place, person in enumerate(self.people) if person.id is None and place not in seated)
        return [place for place in guests if fold(self.people[place].name) == fold(member.name)]

    def log(self, *events: Event) -> "Game":
        moment = self.moment + len(events)
        moved = any(isinstance(event, Undone) or (is_fact(event) and not isinstance(event, Picked)) for event in events)
        last_move = moment if moved else self.last_move
        return replace(self, moment=moment, last_move=last_move, happened=(*self.happened, *events))

    def log_act(self, actor: Actor, what: Act, person: int | None = None) -> "Game":
        game, by = self.include(actor)
        return game.log(Acted(by, what, person))

    def acting_for(self, actor: Actor, seat: int) -> "Game":
        game, by = self.include(actor)
        return game if by == self.seats[seat].holder else game.log(Acted(by, "acted-for", self.seats[seat].player))

    def with_setup(self, setup: Setup) -> "Game":
        known = len(self.record)
        seatings = tuple(seating for seating in self.seatings if seating.since < known)
        players = tuple(seat.player for seat in self.seats)
        if not seatings or seatings[-1].players != players:
            seatings += (Seating(known, players),)
        return replace(self, setup=setup, seatings=seatings).log(*setup.table.record[known:])

    def players_at(self, position: int) -> tuple[int, ...]:
        return next(seating.players for seating in reversed(self.seatings) if seating.since <= position)

    def close(self, closed: Closed) -> "Game":
        return replace(self, closed=closed).log(closed)
