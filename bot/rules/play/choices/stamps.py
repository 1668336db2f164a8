"""A stamp is a short digest of the state that a choice depends on. A button, a menu's option or a form carries one.

If the stamp differs when the press arrives, the press is late. Each stamp covers as little as it can, so that a change
elsewhere in the game leaves the control working.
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
    """Returns the choice's stamp. It is empty for a choice that means the same in any state, such as gaining gold.

    Do it anyway answers one warning, so its stamp also covers what the warning was about.
    """
    state = _depends_on(play_state, choice, seat, hand)
    if anyway and seat is not None:
        state = state, play_state.sheet(seat), _owed_by(play_state, seat), play_state.arrival_matters
    return "" if state is None else _digest(state)


def turn_stamp(state: PlayState) -> str:
    """Returns the stamp for the turn card's buttons that open a panel."""
    return _digest(_turn(state))


def _depends_on(state: PlayState, choice: Choice, seat: int | None, hand: tuple[str, ...]) -> object:
    if isinstance(choice, kinds.Draw | kinds.DrawNamed | kinds.FightHere) and state.turn:
        return _turn(state), state.pile(state.pile_for(state.turn.character)), state.pile(TABLE)
    if isinstance(choice, kinds.TurnChoice):
        return _turn(state)
    if isinstance(choice, kinds.DiceChoice):
        return _turn(state) if seat is not None and state.turn_of(seat) else None
    if isinstance(choice, kinds.ThrowChoice):
        return [throw for throw in state.throws if throw.id == choice.throw]
    match choice:
        case kinds.Take(character, pile, card):  # Taking a card in your own turn also accepts your open roll.
            return _owed_by(state, state.seat_of(character)), None if card else state.pile(pile)
        case kinds.CashIn(character):
            return _owed_by(state, state.seat_of(character)), state.sheet_of(character).trophies
        case kinds.AddCard(character):  # An added card counts as the one that the character is owed, if any.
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
    """Returns the state that the turn's choices depend on, leaving out the fields that change none of them."""
    turn, seat = state.turn and replace(state.turn, casters=(), ditched=(), acted_for=False), state.asked
    return turn, turn and state.sheet_of(turn.character).figure.place, _owed_by(state, seat)


def _owed_by(state: PlayState, seat: int | None) -> list[object]:
    """Lists what the seat owes. A plain roll of dice is left out, because it has no result to apply."""
    owed = (item for item in state.scoreboard.owed if item.seat == seat)
    return [item for item in owed if not (isinstance(item, Throw) and isinstance(item.purpose, Plain))]


def _digest(state: object) -> str:
    return f"{crc32(to_json(state)):08x}"
