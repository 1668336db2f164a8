"""Describes what an undo takes back. The confirmation prompt and the game's log both use this text."""

from collections.abc import Iterator, Sequence

from bot.render import words
from bot.render.actions.game import ConfirmUndo, Undo
from bot.render.message import Button, Message
from bot.render.prompts import ask, confirm
from bot.render.setup.fact_lines import fact_line
from bot.render.text import bold, listed
from bot.rules.game.events import Undone
from bot.rules.game.views import PublicView
from bot.rules.setup.crown import last_report
from bot.rules.setup.facts import Arrived, EndingSettled, Fact, NewCharacterDrawn, Passed
from bot.rules.setup.rewind import answerer, undoable_answers


def undo_prompt(view: PublicView, undone: Undone) -> Message:
    text = f"Undo this, and whatever followed from it?\n{undone_lines(view, undone)}"
    if view.table and view.table.picking and not undone.picks_cleared:
        text += "\nIf anyone picks a character before you confirm, that pick is cleared too."
    return ask(text, confirm(ConfirmUndo(view.id, view.moment)))


def undo_done(view: PublicView) -> Message:
    more = view.table and (undoable_answers(view.table) or last_report(view.table))
    further = (Button("Undo another…", Undo(view.id, view.moment)),)
    return Message("Undone.", rows=(further,) if more else ())


def undone_lines(view: PublicView, undone: Undone) -> str:
    table = view.table
    assert table is not None
    names = [bold(view.people[player].name) for player in undone.players]

    def quoted(fact: Fact) -> str:
        return fact_line(fact, table, names).splitlines()[0].split(" ", 1)[1]

    lines = [quoted(undone.fact)]
    lines += [f"This is undone too: {quoted(fact)}" for fact in undone.followed if answerer(fact) is not None]
    lines += _what_else_goes(undone, names)
    if undone.draw_shown:
        lines.append(
            "This takes back a draw that everyone saw. The card goes back on top of its deck, with no shuffle."
        )
    if undone.picks_cleared:
        lines.append("The character picks are cleared.")
    return "\n".join(lines)


def _what_else_goes(undone: Undone, names: Sequence[str]) -> Iterator[str]:
    if left := [f"the **{words.piece(fact.what)}**" for fact in undone.followed if isinstance(fact, Arrived)]:
        yield f"Out of play again: {listed(left)}."
    if undone.rules_lifted:
        yield f"No longer in force: {listed(f'**{words.rule(rule)}**' for rule in undone.rules_lifted)}."
    if passed := [f"*{words.card(fact.card)}*" for fact in undone.followed if isinstance(fact, Passed)]:
        yield f"No longer skipped: {listed(passed)}."
    for fact in undone.followed:
        if isinstance(fact, NewCharacterDrawn):
            yield f"{names[fact.seat]} puts the extra character back on top of its deck."
        elif isinstance(fact, EndingSettled) and fact.how not in ("chosen", "plain-crown"):
            yield "The game's ending is undecided again."
