"""Renders the private messages that ask who won, at the end of a game or in a later correction."""

from collections.abc import Collection

from bot.render.actions import game as actions
from bot.render.actions.action import Action
from bot.render.message import Button, Menu, Message, Option
from bot.render.play.summary import score_lines
from bot.render.prompts import ask, confirm
from bot.render.text import bold, listed
from bot.rules.game.views import PublicView
from bot.rules.setup.table import Table


def finish(view: PublicView, table: Table, winners: Collection[int]) -> Message:
    buttons = (
        _confirm_winners(actions.Finish(view.id, actions.pack_seats(winners)), table, winners),
        Button("Nobody won", actions.NoWinner(view.id, correcting=False)),
        Button("Never mind", actions.Dismiss()),
    )
    menu = _winners_menu(actions.ChooseWinners(view.id), view, table, winners)
    return Message(_by_the_rules(view) + _who_won(view, table, winners, "finish"), rows=(menu, buttons))


def no_winner(view: PublicView, *, correcting: bool) -> Message:
    if correcting:
        return ask(f"Record that nobody won game {view.id}?", confirm(actions.CorrectResult(view.id, 0)))
    return ask("Finish the game with no winner?", confirm(actions.Finish(view.id, 0)))


def correction(view: PublicView, table: Table, winners: Collection[int]) -> Message:
    buttons = (
        _confirm_winners(actions.CorrectResult(view.id, actions.pack_seats(winners)), table, winners),
        Button("Nobody won", actions.NoWinner(view.id, correcting=True)),
        Button("Strike it…", actions.OfferStrike(view.id), disabled=view.struck),
        Button("Never mind", actions.Dismiss()),
    )
    text = (
        f"Game {view.id}, played in <#{view.channel}> on <t:{int(view.touched_at)}:D>. {_on_record(view)}\n"
        f"{_who_won(view, table, winners, 'record that instead')}"
    )
    return Message(text, rows=(_winners_menu(actions.CorrectWinners(view.id), view, table, winners), buttons))


def strike(view: PublicView) -> Message:
    return ask(
        f"Remove game {view.id} from the history and the totals? `/forever result game:{view.id}` can put it back.",
        confirm(actions.Strike(view.id)),
    )


def changed(view: PublicView) -> Message:
    return Message(f"Game {view.id} is corrected, and so are the totals. {_on_record(view)}")


def _on_record(view: PublicView) -> str:
    assert view.closed is not None
    if view.struck:
        return "The game is removed from the history."
    if view.closed.how != "finished":
        return "The game has no result."
    return f"On record: {_names(view, view.closed.winners) or 'nobody'} won."


def _by_the_rules(view: PublicView) -> str:
    if view.play_state and view.play_state.omens_ran_out:
        return "The Omens have run out, so by the rules nobody won.\n"
    return "".join(f"{line}\n" for line in score_lines(view.play_state)) if view.play_state else ""


def _who_won(view: PublicView, table: Table, winners: Collection[int], then: str) -> str:
    if not winners:
        return "Who won? Choose one player or several."
    text = f"Who won? {_names(view, winners)}."
    if out := _out(table, winners):
        text += f"\n⚠️ {_names(view, out)} went out of the game before its end. Did they win all the same?"
    return f"{text} Press **Confirm** to {then}."


def _winners_menu(action: Action, view: PublicView, table: Table, winners: Collection[int]) -> Menu:
    players = tuple(
        Option(view.name(seat) + ("" if seat in table.characters else " (out)"), str(seat), seat in winners)
        for seat in table.turn_order
    )
    return Menu(action, "The winner or winners", players)


def _confirm_winners(action: Action, table: Table, winners: Collection[int]) -> Button:
    return Button("Confirm", action, "danger" if _out(table, winners) else "success", disabled=not winners)


def _out(table: Table, seats: Collection[int]) -> list[int]:
    return [seat for seat in seats if seat not in table.characters]


def _names(view: PublicView, seats: Collection[int]) -> str:
    return listed(bold(view.name(seat)) for seat in sorted(seats))
