"""Detects out-of-date buttons, menu options and forms. Each carries a "stamp", a checksum of part of the game.

If the stamp has changed when the player presses, the press is refused. A stamp covers as little state as possible, so
that an unrelated change leaves the button working.
"""

from dataclasses import replace
from zlib import crc32

from pydantic_core import to_json

from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Choice
from bot.rules.play.choices.preview import once_standing
from bot.rules.play.dice.throw import Plain, Throw
from bot.rules.play.state.owed import Gain
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE


def stamp(
    play_state: PlayState, choice: Choice, seat: int | None, hand: tuple[str, ...] = (), *, anyway: bool = False
) -> str:
    """Returns a checksum of the state that the choice depends on, or "" if the choice depends on no state.

    `anyway` is true when the player confirms a warning. The checksum then also covers what could cause a warning.
    """
    state = _depends_on(play_state, choice, seat, hand)
    if anyway and seat is not None:
        state = state, play_state.sheet(seat), _owed_by(play_state, seat), play_state.arrival_matters
    return "" if state is None else _digest(state)


def turn_stamp(state: PlayState) -> str:
    return _digest(_turn(state))


def _depends_on(state: PlayState, choice: Choice, seat: int | None, hand: tuple[str, ...]) -> object:
    if isinstance(choice, kinds.Draw | kinds.DrawNamed | kinds.FightHere) and state.turn:
        return _turn(state), state.pile(state.pile_for(state.turn.character)), state.pile(TABLE)
    if isinstance(choice, kinds.ApplyByHand) and state.turn:
        return _turn(state), state.turn.visit.by_hand
    if isinstance(choice, kinds.TurnChoice):
        return _turn(state)
    if isinstance(choice, kinds.DiceChoice):
        return _turn(state) if seat is not None and state.turn_of(seat) else None
    if isinstance(choice, kinds.ThrowChoice):
        return [throw for throw in state.throws if throw.id == choice.throw]
    match choice:
        # Taking a card also accepts the player's last roll, so the button must stop working if that roll changes.
        case kinds.Take(character, pile, card):
            return _owed_by(state, state.seat_of(character)), None if card else state.pile(pile)
        case kinds.CashIn(character):
            return _owed_by(state, state.seat_of(character)), state.sheet_of(character).trophies
        # The stamp covers any cards that the player is due to gain, because the added card may be one of them.
        case kinds.AddCard(character):
            owed = _owed_by(once_standing(state) or state, state.seat_of(character))
            return character, [item for item in owed if isinstance(item, Gain)]
        case kinds.Clear(pile, 0):
            return state.pile(pile).gold
        case kinds.NextOmen():
            return state.scoreboard.omens_turned
        case kinds.Cast(spell) | kinds.PassSpell(spell):
            return hand.count(spell)
        case kinds.DrawSpell() | kinds.TakeSpell() | kinds.ShowHand():
            return sorted(hand)
        case _:
            return None


def _turn(state: PlayState) -> object:
    if turn := state.turn:
        turn = replace(turn, casters=(), ditched=(), acted_for=False, visit=replace(turn.visit, by_hand=()))
    return turn, turn and state.sheet_of(turn.character).figure.place, _owed_by(state, state.asked)


def _owed_by(state: PlayState, seat: int | None) -> list[object]:
    """Lists the seat's unfinished rolls and decisions. `Plain` rolls are left out, as they have no result to apply."""
    owed = (item for item in state.scoreboard.owed if item.seat == seat)
    return [item for item in owed if not (isinstance(item, Throw) and isinstance(item.purpose, Plain))]


def _digest(state: object) -> str:
    return f"{crc32(to_json(state)):08x}"
