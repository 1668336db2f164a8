"""Renders the game's status message at the bottom of the channel, and the finished log messages above it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.layout import Entry, Layout, Pages
from bot.render.actions.answer_ahead import OpenAhead
from bot.render.actions.game import Undo
from bot.render.actions.lobby import Rematch
from bot.render.actions.setup import ShowHand
from bot.render.cards import illustrated
from bot.render.channel.log import cards_turned_up, log_lines
from bot.render.message import DESCRIPTION, EMBEDS_IN_ALL, PURPLE, Button, Embed, Message, joined_within, length
from bot.render.play.condensing import condensed
from bot.render.play.summary import summary_lines
from bot.render.play.turn.card import LINES_SHOWN, board_invitation, playing_board, turn_card, with_targets
from bot.render.setup.board import board
from bot.render.setup.checklist import checklist
from bot.render.setup.lobby import lobby
from bot.render.setup.question import Asking
from bot.render.setup.typing_in import card_buttons
from bot.render.text import bold, clip, listed, mentions
from bot.rules.game.views import PublicView
from bot.rules.play.state.events import TurnBegan
from bot.rules.setup.rewind import undoable_answers
from bot.rules.setup.table import Table

_FOOTER_ROOM, _LONGEST_CHANGE = 60, 250
_HOW_TO_PICK = (
    "Pick in your DMs, or press **My characters**. Nobody else sees your hand. "
    "You can change your mind until everyone has picked."
)


def mark(view: PublicView, page: int, part: int = 0) -> str:
    return f"Game {view.id} · page {page + 1}" + (f", part {part + 1}" if part else "")


def is_mark(footer: str) -> bool:
    return footer.startswith("Game ") and " · page " in footer


def sealed(view: PublicView, pages: Pages, number: int) -> list[Message]:
    """Renders log page `number`, which will not change again. A page with no events gives no message."""
    if view.table and (reveal := pages.reveal_before(number)):
        first, *rest = checklist(view, view.table, reveal.players)
        pings = view.users(view.table.turn_order)
        parts = [replace(first, content=f"{mentions(pings)}, you are ready to play.", pings=pings), *rest]
    else:
        texts = joined_within(log_lines(view, pages.on(number)), DESCRIPTION)
        parts = [Message(embeds=(Embed(description=text),)) for text in texts[:-1]]
        parts += [Message(embeds=_log_embeds(text, view, pages.on(number))) for text in texts[-1:]]
    return [message.marked(mark(view, number, part)) for part, message in enumerate(parts)]


def live(view: PublicView, pages: Pages, closed_dms: Collection[int] = ()) -> Message:
    layout, state, entries = pages.layout, view.play_state, pages.on(pages.layout.page)
    if state and state.turn and not view.closed:
        so_far = log_lines(view, [entry for entry in entries if not isinstance(entry.event, TurnBegan)])
        message = turn_card(view, state, state.turn, layout, so_far, card_buttons(view, state.table))
        if turned_up := [card for card in cards_turned_up(view, entries) if card.photo]:
            message = replace(message, embeds=illustrated(message.embeds[0], turned_up))
    else:
        message = _under_log(_board(view, pages, closed_dms), view, entries)
    message = with_targets(message, view, entries)
    return replace(message, pings=message.pings if layout.pings else ()).marked(mark(view, layout.page))


def waiting_for(view: PublicView) -> str:
    """Markdown in the players' names is not escaped here, because the caller escapes its whole message."""
    if view.stage != "setup" or view.table is None:
        return ""
    return f"The table is waiting for {listed(map(view.name, view.table.waiting_for))}."


def _board(view: PublicView, pages: Pages, closed_dms: Collection[int]) -> Message:
    table, state = view.table, view.play_state
    if view.stage == "lobby":
        return lobby(view, [entry.event for entry in pages.on(pages.layout.page)])
    if table and view.stage == "setup":
        return _setup(view, table, pages.layout, closed_dms)
    if state is None:
        return Message()
    if view.closed:
        summary = board(view, state.table, "\n".join(summary_lines(view, state)))
        rematch = Button("Rematch", Rematch(view.id, False), "primary")
        with_new = Button("Rematch with new characters", Rematch(view.id, True))
        return Message(embeds=(summary,), rows=((rematch, with_new),))
    changes = [entry for entry in condensed(pages.lately()) if entry.page is None]
    lately = "\n".join(clip(line, _LONGEST_CHANGE) for line in log_lines(view, changes)[-LINES_SHOWN:])
    embeds = (board(view, state.table, board_invitation(state)), *([Embed("Lately", lately)] if lately else []))
    return playing_board(view, state, embeds, (_my_characters(view), *card_buttons(view, state.table)))


def _log_embeds(text: str, view: PublicView, entries: Iterable[Entry]) -> tuple[Embed, ...]:
    return illustrated(Embed(description=text), cards_turned_up(view, entries))


def _under_log(message: Message, view: PublicView, entries: Sequence[Entry]) -> Message:
    lines, others = log_lines(view, entries), (*_log_embeds("", view, entries), *message.embeds)
    room = min(DESCRIPTION, EMBEDS_IN_ALL - _FOOTER_ROOM - sum(embed.size for embed in others))
    while len(lines) > 1 and length("\n".join(lines)) > room:
        del lines[0]  # Hide the oldest line. It reappears once the game's status has moved to a new message.
    log = _log_embeds("\n".join(lines), view, entries) if lines else ()
    return replace(message, embeds=(*log, *message.embeds))


def _setup(view: PublicView, table: Table, layout: Layout, closed_dms: Collection[int]) -> Message:
    pings = view.users(table.waiting_for)
    undo = (Button("Undo", Undo(view.id, view.moment)),) if undoable_answers(table) else ()
    type_in = card_buttons(view, table)
    if question := table.question:
        asking = Asking(view, table, question, layout)
        guest = f", for {bold(view.name(question.seat))}" if view.is_guest(question.seat) else ""
        content, asked = f"{mentions(pings)}, it's your turn{guest}.", asking.embeds()
        rows = asking.rows((_my_characters(view), Button("Answer ahead", OpenAhead(view.id)), *undo, *type_in))
    else:
        content, rows = _call_to_pick(view, table), ((_my_characters(view), *undo, *type_in),)
        asked = (Embed("Pick your character", _HOW_TO_PICK, colour=PURPLE),)
    holders = dict.fromkeys(view.holder(seat) for seat in table.turn_order)
    if unreached := [bold(holder.name) for holder in holders if holder.id in closed_dms]:
        content += f"\n{listed(unreached)}: I can't DM you, so press **My characters** to see your hand."
    if table.picking and (unwritten := [bold(holder.name) for holder in holders if not holder.present]):
        content += f"\n{listed(unwritten)}: I have not sent you a DM, so press **My characters** to pick."
    return Message(content, (board(view, table), *asked), rows, pings)


def _call_to_pick(view: PublicView, table: Table) -> str:
    own = [seat for seat in table.waiting_for if not view.is_guest(seat)]
    lines = [f"{mentions(view.users(own))}, pick your character."] if own else []
    for seat in table.waiting_for:
        if view.is_guest(seat):
            lines.append(f"{mentions(view.users([seat]))}, pick a character for your guest, {bold(view.name(seat))}.")
    return "\n".join(lines)


def _my_characters(view: PublicView) -> Button:
    picking = view.table is not None and view.table.picking
    return Button("My characters", ShowHand(view.id), "primary" if picking else "secondary")
