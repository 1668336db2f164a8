"""Defines Scorekeeper, a working copy of the game. It collects the changes and log entries of one button press."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from bot.rules.play.cards.card import Pile
from bot.rules.play.cards.spell_deck import SpellDeck
from bot.rules.play.dice.throw import Roll
from bot.rules.play.sheets.differences import difference
from bot.rules.play.sheets.sheet import Figure, Sheet
from bot.rules.play.state.events import OtherRule, PlayEvent, Recalled
from bot.rules.play.state.owed import Owed
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import SeenDie
from bot.rules.play.state.turn import Turn, Visit
from bot.rules.refusal import Refusal


class Luck(Protocol):
    def die(self) -> int: ...

    def shuffled(self, cards: Sequence[str]) -> list[str]: ...


class _NoLuck:
    def die(self) -> int:
        return 1

    def shuffled(self, cards: Sequence[str]) -> list[str]:
        return list(cards)


@dataclass(frozen=True)
class Presser:
    person: int  # This says who pressed the button, as an index into the game's list of people.
    seats: tuple[int, ...]  # The person's own seat comes first, followed by the seats of any guests they act for.
    hosts: bool


@dataclass
class Scorekeeper(PlayState):
    presser: Presser
    luck: Luck
    spells: SpellDeck | None = None
    taken_back: list[SeenDie] = field(default_factory=list)
    spells_kept: list[int] = field(default_factory=list)
    events: list[PlayEvent] = field(default_factory=list)
    # The next four fields record what Undo needs to know about the current button press.
    dice_rolled: list[SeenDie] = field(default_factory=list)
    spells_spent: list[tuple[str, str]] = field(default_factory=list)
    spells_won: list[int] = field(default_factory=list)
    reversible: bool = True
    # The next three fields hold seat numbers. `rules.game.playing` reads them after the button press.
    acted_for: int | None = None
    died: int | None = None
    reached_crown: int | None = None

    def __post_init__(self) -> None:
        self.before = PlayState(self.table, self.scoreboard, self.names)
        self._newly_owed = 0

    @classmethod
    def for_trial(cls, state: PlayState) -> "Scorekeeper":
        """Makes a throwaway copy of the game, to preview a step. Every die that the copy rolls shows 1."""
        return cls(state.table, state.scoreboard, state.names, Presser(0, (), hosts=True), _NoLuck())

    def by(self, seat: int) -> int | None:
        return None if seat in self.presser.seats else self.presser.person

    @property
    def current(self) -> Turn:
        if self.turn is None:
            raise Refusal("Turns are not being tracked. Press Track turns on the game's status message.")
        return self.turn

    def put_turn(self, turn: Turn) -> None:
        self.scoreboard = replace(self.scoreboard, turn=turn)

    def put_visit(self, visit: Visit) -> None:
        self.put_turn(replace(self.current, visit=visit))

    def put_sheet(self, seat: int, sheet: Sheet, *, logged: bool = True) -> None:
        """Stores the sheet and logs what changed. Pass `logged=False` only if another log entry reports it."""
        character = self.character(seat)
        if logged and (changed := difference(seat, self.by(seat), character, self.sheet(seat), sheet)):
            self.events.append(changed)
        self.put_sheet_of(character.id, sheet)

    def put_sheet_of(self, character: str, sheet: Sheet) -> None:
        self.scoreboard = replace(self.scoreboard, sheets=self.scoreboard.sheets | {character: sheet})

    def put_figure(self, seat: int, figure: Figure, *, logged: bool = True) -> None:
        self.put_sheet(seat, replace(self.sheet(seat), figure=figure), logged=logged)

    def put_pile(self, key: str, pile: Pile) -> None:
        piles = self.scoreboard.piles | {key: pile}
        if not pile:
            del piles[key]
        self.scoreboard = replace(self.scoreboard, piles=piles)

    def owe(self, item: Owed) -> None:
        """Queues a roll or decision. It goes ahead of everything that earlier button presses queued."""
        owed = self.scoreboard.owed
        self.scoreboard = replace(self.scoreboard, owed=(*owed[: self._newly_owed], item, *owed[self._newly_owed :]))
        self._newly_owed += 1

    def strike_off(self, item: Owed) -> None:
        owed, place = self.scoreboard.owed, self.scoreboard.owed.index(item)
        self.scoreboard = replace(self.scoreboard, owed=(*owed[:place], *owed[place + 1 :]))
        self._newly_owed -= place < self._newly_owed

    def recall(self, rule: OtherRule) -> None:
        if rule not in self.scoreboard.recalled:
            self.scoreboard = replace(self.scoreboard, recalled=(*self.scoreboard.recalled, rule))
            self.events.append(Recalled(rule))

    def die_for(self, seat: int, purpose: str, *, own: bool = True) -> Roll:
        """Returns a function that rolls a die. After an Undo, the function repeats the undone results first.

        If `own` is false, the dice are left out of the player's statistics.
        """

        def roll() -> int:
            seen = next((die for die in self.taken_back if (die.seat, die.purpose) == (seat, purpose)), None)
            if seen:
                self.taken_back.remove(seen)
            else:
                seen = SeenDie(seat, purpose, self.luck.die())
                count, pips = self.scoreboard.dice.get(seat, (0, 0))
                tally = {seat: (count + 1, pips + seen.face)} if own else {}
                self.scoreboard = replace(self.scoreboard, dice=self.scoreboard.dice | tally)
            self.dice_rolled.append(seen)
            return seen.face

        return roll
