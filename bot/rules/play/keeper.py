"""The working copy of play during one press. The rules of play change it, and it notes what they did."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from bot.rules.play.dice.throws import Roll
from bot.rules.play.events import PlayEvent
from bot.rules.play.party import Party
from bot.rules.play.sheets.differences import difference
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.spells.deck import SpellDeck
from bot.rules.play.state import SeenDie
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal


class Luck(Protocol):
    def die(self) -> int: ...

    def shuffled(self, cards: Sequence[str]) -> list[str]: ...


@dataclass(frozen=True)
class Presser:
    person: int  # Their place in the game's list of people.
    seats: tuple[int, ...]  # Their own first, then their guests'.
    hosts: bool


@dataclass
class Scorekeeper(Party):
    presser: Presser
    names: Sequence[str]  # By seat.
    luck: Luck
    throw_id: int  # For a throw that this press makes.
    spells: SpellDeck | None
    taken_back: list[SeenDie]
    events: list[PlayEvent] = field(default_factory=list)
    dice_rolled: list[SeenDie] = field(default_factory=list)
    reversible: bool = True
    acted_for: int | None = None

    def require(self, seat: int, what: str) -> None:
        """The host can press for anyone."""
        if not (seat in self.presser.seats or self.presser.hosts):
            raise Refusal(f"Only {self.names[seat]} or the host can {what}.")

    def by(self, seat: int) -> int | None:
        """Who is pressing, unless they hold that seat."""
        return None if seat in self.presser.seats else self.presser.person

    @property
    def current(self) -> Turn:
        if self.turn is None:
            raise Refusal("Turns are not being tracked. Press Track turns on the board.")
        return self.turn

    def take_step(self, step: int) -> int:
        """Checks a press on the turn card, and gives the seat whose turn it is."""
        turn = self.current
        if step != turn.step:
            raise Refusal("The turn has moved on since that button was shown, so nothing was changed.")
        self.require(turn.seat, "take this turn")
        if self.by(turn.seat) is not None and not turn.acted_for:
            self.acted_for = turn.seat
            self.update_turn(acted_for=True)
        return turn.seat

    def update(self, **changes: Any) -> None:
        self.scoreboard = replace(self.scoreboard, **changes)

    def update_turn(self, **changes: Any) -> None:
        self.update(turn=replace(self.current, step=self.current.step + 1, **changes))

    def put_sheet(self, seat: int, sheet: Sheet, *, logged: bool = True) -> None:
        """Not `logged` only where another line tells of the change."""
        character, old = self.character(seat), self.sheet(seat)
        if sheet.things != old.things:
            sheet = replace(sheet, things_before=old.things, edits=old.edits + 1)
        self.update(sheets=self.scoreboard.sheets | {character.id: replace(sheet, version=old.version + 1)})
        if logged and (changed := difference(seat, self.by(seat), character, old, sheet)):
            self.events.append(changed)

    def update_sheet(self, seat: int, *, logged: bool = True, **changes: Any) -> None:
        self.put_sheet(seat, replace(self.sheet(seat), **changes), logged=logged)

    def update_figure(self, seat: int, *, logged: bool = True, **changes: Any) -> None:
        self.update_sheet(seat, logged=logged, figure=replace(self.sheet(seat).figure, **changes))

    def die_for(self, seat: int, purpose: str, *, own: bool = True) -> Roll:
        """A die that was taken back comes up again. One that is not their `own` is rolled for a creature."""

        def roll() -> int:
            seen = next((die for die in self.taken_back if (die.seat, die.purpose) == (seat, purpose)), None)
            if seen:
                self.taken_back.remove(seen)
            else:
                seen = SeenDie(seat, purpose, self.luck.die())
                count, pips = self.scoreboard.dice.get(seat, (0, 0))
                self.update(dice=self.scoreboard.dice | ({seat: (count + 1, pips + seen.face)} if own else {}))
            self.dice_rolled.append(seen)
            return seen.face

        return roll
