"""What an undo takes back: the question before it, and its lines in the log."""

from bot.render.actions.game import ConfirmUndo, Dismiss, Undo
from bot.render.message import Button, Message
from bot.render.setup.fact_lines import fact_line
from bot.render.text import bold
from bot.rules.game.events import Undone
from bot.rules.game.views import PublicView
from bot.rules.setup.crown import last_report
from bot.rules.setup.rewind import last_answer


def undo_prompt(view: PublicView, undone: Undone) -> Message:
    players = tuple(seat.player for seat in view.seats)
    text = f"Undo this, and whatever followed from it?\n{undone_lines(view, undone, players)}"
    confirm = Button("Confirm", ConfirmUndo(view.id, view.moment), "danger")
    return Message(text, rows=((confirm, Button("Never mind", Dismiss())),))


def undo_done(view: PublicView) -> Message:
    more = view.table and (last_answer(view.table) or last_report(view.table))
    further = (Button("Undo another…", Undo(view.id, view.moment)),)
    return Message("Undone.", rows=(further,) if more else ())


def undone_lines(view: PublicView, undone: Undone, players: tuple[int, ...]) -> str:
    assert view.table is not None
    names = [bold(view.people[player].name) for player in players]
    lines = [fact_line(undone.fact, view.table, names).splitlines()[0].split(" ", 1)[1]]
    if undone.draw_shown:
        lines.append("That unwinds a draw that was shown. Nothing is reshuffled, so the same card is still on top.")
    if undone.picks_cleared:
        lines.append("The character picks are cleared.")
    return "\n".join(lines)
