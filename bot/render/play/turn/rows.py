"""Where the turn card's buttons go, at each moment of a turn.

Discord holds the newest message by its foot, so the second tap of a double tap lands as high above the foot as the
first. The two lowest rows therefore keep their height: one is too short to wrap, and the tools are always the same.
What acts at one moment has in its place, at the next, something that only opens:

    row   before the roll   after it       on a space      on a result
     5    other choices     destinations                   its outcome
     4    End turn          fate           Fight… Gain…    fate
     3    Roll to move      Other move…    what it offers  corrections
     2    the tools         the tools      the tools       the tools
     1    Other move…       End turn       End turn        End turn        (each with More…)
"""

from bot.render.actions.dice import Correct
from bot.render.actions.turns import GiveUpFollower, OpenPanel
from bot.render.message import BUTTONS_A_ROW, ROWS, Button, Menu, Row, button_rows
from bot.render.play.menus import things_menu
from bot.render.play.throw_buttons import fate_row, outcome_buttons, throw_rows
from bot.render.play.throws import Telling
from bot.render.play.turn.buttons import TurnButtons
from bot.rules.play.dice.throws import Throw
from bot.rules.play.turns import moving, spaces

_FREE_ROWS = ROWS - 2


def turn_rows(card: TurnButtons, *, after_skip: bool, after_back: bool) -> tuple[Row, ...]:
    """After a turn that was ended before its roll, and after Back, End turn keeps clear of where that press was."""
    turn, foot = card.turn, card.end_turn("success" if card.turn.moved else "secondary")
    if card.party.place(turn.seat) is None:
        rows = card.starts()
    elif turn.move_throw:
        rows = _after_rolling(card, turn.move_throw)
    elif turn.throw:
        rows = _on_a_result(card, turn.throw)
    elif turn.moved:
        rows = _on_a_space(card)
    else:
        other_move = card.opens("Other move…", "move")
        above, foot = (other_move, foot) if after_skip else (foot, other_move)
        return _stacked(card, _before_rolling(card, above), foot, raised=after_skip and after_back)
    return _stacked(card, rows, foot, raised=after_back)


def _stacked(card: TurnButtons, rows: tuple[Row, ...], foot: Button, *, raised: bool) -> tuple[Row, ...]:
    lowest = (card.tools(), (foot, card.opens("More…", "more")))
    return (*rows, *(reversed(lowest) if raised else lowest))


def _before_rolling(card: TurnButtons, fourth: Button) -> tuple[Row, ...]:
    choices = (*card.destinations(), *card.overdue(), *card.instead_of_rolling())
    top, overflow = choices[:BUTTONS_A_ROW], choices[BUTTONS_A_ROW : 2 * BUTTONS_A_ROW - 1]
    rolls = moving.rolls_to_move(card.party, card.turn.seat)
    third = card.roll_to_move() if rolls else card.opens("Gain or lose…", "gain")
    return (*(_followers_owed(card) or button_rows(top)), (fourth, *overflow), (third,))


def _after_rolling(card: TurnButtons, throw: Throw) -> tuple[Row, ...]:
    """A long roll by the Sentinel has more ends than one row holds."""
    destinations, fate = tuple(card.destinations()), _fate(card, throw)
    top, overflow = button_rows(destinations[:BUTTONS_A_ROW]), destinations[BUTTONS_A_ROW:]
    on_a_corner_board = card.party.space(card.turn.seat) is None
    other = card.opens("Out, and further…" if on_a_corner_board else "Other move…", "move")
    if isinstance(fate, Menu) or len(overflow) + len(fate) > BUTTONS_A_ROW:
        return (*top, fate, (other, *overflow)[:BUTTONS_A_ROW])
    return (*top, (*overflow, *fate), (other,))


def _on_a_space(card: TurnButtons) -> tuple[Row, ...]:
    """A choice that has no room is one of the last, which the Sheet offers as well."""
    if card.turn.crossing:
        return button_rows((*card.crossing(card.turn.crossing), *card.overdue()))[:_FREE_ROWS]
    choices, owed = button_rows((*card.overdue(), *card.encounters())), _followers_owed(card)
    return (card.for_a_card(), *choices[: _FREE_ROWS - 1 - len(owed)], *owed)


def _on_a_result(card: TurnButtons, throw: Throw) -> tuple[Row, ...]:
    """With no outcome to accept, its row has whatever comes next."""
    rows = throw_rows(Telling(throw, card.view.names), card.party)
    corrections = next((row for row in rows if isinstance(row, Menu) and isinstance(row.action, Correct)), None)
    top = outcome_buttons(throw, card.party) or _going_on(card, throw)
    third: Row = corrections or (card.opens("Fight…", "fight"), card.opens("Gain or lose…", "gain"))
    if followers := spaces.followers_to_discard(card.party, throw):
        third = things_menu(GiveUpFollower(*card.ids), "Discard a Follower to save a life…", followers)
    choices = [button for button in (*top, *card.overdue()) if isinstance(third, Menu) or button not in third]
    return (*button_rows(choices[:BUTTONS_A_ROW]), _fate(card, throw), third)


def _going_on(card: TurnButtons, throw: Throw) -> tuple[Button, ...]:
    turn = card.turn
    if not turn.moved:
        return (card.roll_to_move(),) if moving.rolls_to_move(card.party, turn.seat) else tuple(card.destinations())
    if not turn.crossing:
        return (*card.encounters(), *card.for_a_card())
    return tuple(card.crossing(turn.crossing)) if throw.kind == "dice" else ()  # Plain dice were not the attempt.


def _fate(card: TurnButtons, throw: Throw) -> Row:
    """It keeps its row when it is spent, or the row above would drop into its place."""
    spent = Button("No more rerolls", OpenPanel(*card.ids, "none", ""), disabled=True)
    return fate_row(Telling(throw, card.view.names)) or (spent,)


def _followers_owed(card: TurnButtons) -> tuple[Row, ...]:
    followers = card.party.load(card.turn.seat).followers if card.turn.owes_follower else ()
    return (things_menu(GiveUpFollower(*card.ids), "Lose a Follower…", followers),) if followers else ()
