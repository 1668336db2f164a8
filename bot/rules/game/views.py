"""Copies the parts of a game that a message may show. Rendering gets only these copies, so no secret can leak."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from bot.catalogue.cards import Character
from bot.catalogue.rulebook import STANDING
from bot.rules.game.state import Game, Person, PublicPart, Stage
from bot.rules.game.waiting import awaited
from bot.rules.play.cards.spell_deck import Shown
from bot.rules.play.state.play_state import PlayState
from bot.rules.refusal import Refusal
from bot.rules.setup import early_answers
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.table import Question, Table


@dataclass(frozen=True, kw_only=True)
class PublicView(PublicPart):
    stage: Stage
    table: Table | None
    leavers: dict[int, int]  # This maps a seat's number to the person who left the game from that seat.
    play_state: PlayState | None  # This is None until the characters are revealed.
    awaited: tuple[int, ...]  # The turn is waiting for one of these people to act.
    last_press: tuple[int, int] | None  # This is (press number, person) for the button press that Undo would reverse.

    @property
    def rules_in_force(self) -> tuple[str, ...]:
        return rules_in_force(self.table) if self.table else (*STANDING, *self.options.rules)

    @property
    def in_play(self) -> frozenset[str]:
        return self.table.in_play if self.table else frozenset()

    @property
    def ending_settled(self) -> bool:
        return bool(self.table and self.table.settled)

    def holder(self, seat: int) -> Person:
        return self.people[self.seats[seat].holder]

    def users(self, seats: Iterable[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(user for seat in seats if (user := self.holder(seat).id)))

    def is_guest(self, seat: int) -> bool:
        return self.seats[seat].is_guest


@dataclass(frozen=True)
class HandView:
    """Holds one seat's secret characters. Only the person who controls that seat may see them."""

    seat: int
    hand: tuple[Character, ...]
    pick: str | None
    unconfirmed: str | None


@dataclass(frozen=True)
class AheadView:
    hand: HandView
    questions: tuple[Question, ...]
    answers: dict[str, tuple[str, ...]]
    standing: frozenset[str]  # This holds the key of each answer in `answers` that is still valid.


@dataclass(frozen=True)
class SpellsView:
    seat: int
    hand: tuple[str, ...]
    shown: Shown | None


def public_view(game: Game) -> PublicView:
    return PublicView(
        **{field.name: getattr(game, field.name) for field in fields(PublicPart)},
        stage=game.stage,
        table=game.table,
        leavers=game.leavers(),
        play_state=game.play_state,
        awaited=awaited(game),
        last_press=(game.play.presses, game.play.checkpoints[-1].by) if game.play.checkpoints else None,
    )


def hand_view(game: Game, seat: int) -> HandView:
    setup = game.begun("setup", "playing", "finished")
    is_last = setup.table.yet_to_pick == (seat,)
    return HandView(
        seat=seat,
        hand=tuple(map(setup.character, setup.hand(seat))),
        pick=setup.face_down.picks[seat],
        unconfirmed=setup.face_down.unconfirmed if is_last else None,
    )


def ahead_view(game: Game, seat: int) -> AheadView:
    setup = game.begun("setup")
    questions = tuple(early_answers.questions_for(setup, seat))
    standing = {question.key for question in questions if early_answers.saved_answer(setup, question) is not None}
    if early_answers.saved_pick(setup, seat):
        standing.add(early_answers.PICK)
    hand = replace(hand_view(game, seat), hand=tuple(map(setup.character, early_answers.hand(setup, seat))))
    return AheadView(hand, questions, early_answers.saved_choices(setup, seat), frozenset(standing))


def spells_view(game: Game, seat: int) -> SpellsView:
    deck, character = game.play.spells, game.begun("playing").table.characters.get(seat)
    if deck is None or character is None:
        raise Refusal("I have not dealt that player any Spells.")
    return SpellsView(seat, deck.hand(character), deck.shown.get(seat))
