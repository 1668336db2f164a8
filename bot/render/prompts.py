"""Renders the private messages that ask for confirmation before something is done."""

from collections.abc import Collection, Sequence

from bot.layout import Layout
from bot.render import words
from bot.render.actions.action import Action
from bot.render.actions.game import Cancel, Dismiss, MoveHere, ReportDeath
from bot.render.actions.lobby import ReplaceGame
from bot.render.actions.server import ConfirmEraseMe, ConfirmEraseServer
from bot.render.actions.setup import ConfirmAnswer, PickBlind
from bot.render.message import Button, Link, Message, Row, button_rows
from bot.render.setup.question import Asking
from bot.render.setup.typing_in import card_buttons
from bot.render.text import bold
from bot.rules.game.views import PublicView
from bot.rules.setup.facts import Died
from bot.rules.setup.table import Table

RECORDED = "I have recorded that. The host can take it back with `/forever undo`."
_LINKS = 4


def ask(text: str, *choices: Button) -> Message:
    return Message(text, rows=((*choices, Button("Never mind", Dismiss())),))


def confirm(action: Action) -> Button:
    return Button("Confirm", action, "danger")


def cancel(view: PublicView) -> Message:
    played = " To record a result instead, use `/forever finish`." if view.stage == "playing" else ""
    return ask(f"Cancel this game for everyone? It cannot be resumed.{played}", confirm(Cancel(view.id)))


def replace_game(view: PublicView, rematch_of: int, new_characters: bool) -> Message:
    stage = {"lobby": "in the lobby", "setup": "in setup"}.get(view.stage, "being played")
    return ask(
        f"This channel has a game {stage}, hosted by {bold(view.people[view.host].name)}. "
        "`/forever status` shows it. Close it and open a new one?",
        Button("Close it and start anew", ReplaceGame(view.id, rematch_of, new_characters), "danger"),
    )


def elsewhere(games: Sequence[PublicView], movable: Collection[int]) -> Message:
    lines = ["There is no game in this channel. Yours may be here:"]
    rows: list[Row] = []
    for view in games[:_LINKS]:
        lines.append(f"- Game {view.id}, hosted by {bold(view.people[view.host].name)}, in <#{view.channel}>")
        move = [Button(f"Move game {view.id} here", MoveHere(view.id))] if view.id in movable else []
        rows.append((Link(f"Go to game {view.id}", words.channel_url(view.server, view.channel)), *move))
    return Message("\n".join(lines), rows=tuple(rows))


def act(view: PublicView, table: Table, layout: Layout) -> Message:
    if table.question:
        asking = Asking(view, table, table.question, layout, acting=True)
        text = f"You are answering for {bold(view.name(table.question.seat))}. The log will say so."
        return Message(text, asking.embeds(), asking.rows(card_buttons(view, table)))
    last = len(table.yet_to_pick) == 1
    buttons = (
        Button(f"Pick for {view.name(seat)}", PickBlind(view.id, seat), "danger" if last else "secondary")
        for seat in table.yet_to_pick
    )
    text = "The absent player gets the pick that they saved, or else a random character. It stays secret for now."
    warning = " This is the last pick, so it reveals everyone's character, which cannot be undone." if last else ""
    return Message(text + warning, rows=button_rows(buttons))


def reveal(game_id: int, key: str, choices: Sequence[str], *, acting: bool) -> Message:
    return ask(
        "This is the last answer needed, so it reveals everyone's character. That cannot be undone.",
        confirm(ConfirmAnswer(game_id, key, acting, ",".join(choices))),
    )


def crown(view: PublicView, table: Table, seat: int, action: Action, warning: str = "") -> Message:
    effect = "This turns over the hidden ending for everyone, and from" if table.face_down else "From"
    return ask(
        f"{warning and warning + ' '}Has {bold(view.name(seat))} reached the Crown of Command? "
        f"{effect} then on a player whose character dies is out.{' It cannot be undone.' if table.face_down else ''}",
        confirm(action),
    )


def died_again(view: PublicView, table: Table, death: Died) -> Message:
    assert death.heir is not None
    return ask(
        f"I have just recorded that {bold(view.name(death.seat))} died as "
        f"{words.the_character(table, death.character)}. Has {words.the_character(table, death.heir)} died as well?",
        confirm(ReportDeath(view.id, death.seat, death.heir)),
    )


def erase_me() -> Message:
    return ask(
        "Erase your name and id from every finished game, on every server, along with your wins and your "
        "saved list of boxes? I will erase you from a running game when it ends. This cannot be undone.",
        confirm(ConfirmEraseMe()),
    )


def erase_server() -> Message:
    return ask(
        "Erase everything stored for this server: its games, even those in progress, its history, its boxes, "
        "its own cards and its photos? It cannot be undone.",
        confirm(ConfirmEraseServer()),
    )
