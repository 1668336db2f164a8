"""Renders the game's newest message during play. It shows the turn, or a summary if turns are not tracked."""

from collections.abc import Sequence
from dataclasses import replace

from bot.layout import Entry, Layout
from bot.render import words
from bot.render.actions.game import ChooseWinners
from bot.render.actions.play import OpenDice, ShowSheet, ShowTable, ShowThrows
from bot.render.cards import photo_of
from bot.render.message import GOLD, GREEN, ROWS, Button, Embed, Message, button_rows
from bot.render.play.menus import Controls, as_rows
from bot.render.play.overview import switch_buttons
from bot.render.play.turn.controls import CardControls, my_spells, undo
from bot.render.play.turn.panels import opened
from bot.render.play.turn.situation import in_force, situation
from bot.render.play.words import counters_line
from bot.render.text import bold, escape, mentions
from bot.rules.game.views import PublicView
from bot.rules.play.moves.places import CROWN
from bot.rules.play.state.events import Attacked, SpellMoved, TakenBack
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.turn import Turn

# Only the last few lines of a turn's log are shown, so that the message fits a phone's screen.
LINES_SHOWN = 4
LINES_WHILE_OWED = 2


def turn_card(
    view: PublicView, state: PlayState, turn: Turn, layout: Layout, so_far: Sequence[str], for_cards: Sequence[Button]
) -> Message:
    card = CardControls(view, state)
    text, rows = (layout.panel and opened(card, layout.panel, for_cards)) or ("", card.rows())
    shown = LINES_WHILE_OWED if state.waiting else LINES_SHOWN
    earlier = ["…"] if len(so_far) > shown else []
    counters = [] if state.scoreboard.counters_on_table else [counters_line(state, card.seat)]
    now = [text] if text else situation(card, just_said=so_far[-1] if so_far else "")
    lines = [*counters, *in_force(state), *earlier, *so_far[-shown:], *now]
    title = f"Round {turn.round} · {escape(view.name(card.seat))}, {words.the(state.character(card.seat).name, escape)}"
    ending = state.table.cards.endings[state.table.ending] if state.table.ending else None
    photo = photo_of(ending, small=True) if ending and state.place(card.seat) == CROWN else None
    embed = Embed(title, "\n".join(filter(None, lines)), colour=GREEN, photo=photo)
    if card.seat == turn.seat:
        time = "" if state.night is None else f" It is {'Night' if state.night else 'Day'}."
        content = f"{mentions(view.users([turn.seat]))}, your turn{_for_guest(view, turn.seat)}.{time}"
    else:
        whose = bold(view.name(turn.seat)) if view.is_guest(turn.seat) else mentions(view.users([turn.seat]))
        content = f"{_awaited(view, card.seat)} It is still the turn of {whose}."
    pings = tuple(user for person in view.awaited if (user := view.people[person].id))
    if view.awaited[1:]:
        content += f" {mentions(pings[-1:])}, what does {bold(view.name(card.seat))} find?"
    return Message(content, (embed,), rows, pings)


def board_invitation(state: PlayState) -> str:
    if not state.table.characters:
        return "Everyone is out. Press **Finish the game…** to record the result."
    spells = (
        "" if state.scoreboard.dealing_spells else "Press **Deal Spells here**, and I will deal the Spells in secret.\n"
    )
    return (
        f"Press **Track turns**, and I will keep track of the turns, figures, dice and sheets.\n{spells}"
        "Or play without me, and report what happens with `/forever crown`, `/forever died` and `/forever finish`."
    )


def playing_board(
    view: PublicView, state: PlayState, embeds: tuple[Embed, ...], for_cards: Sequence[Button]
) -> Message:
    controls, game = Controls(view.id, state), view.id
    turns = [] if state.scoreboard.tracking else switch_buttons(controls, "turns", style="primary")
    spells = [] if state.scoreboard.dealing_spells else switch_buttons(controls, "spells", style="primary")
    finish = Button("Finish the game…", ChooseWinners(game), "primary")
    first = (*turns, *my_spells(view, state, "primary"), *spells) if state.table.characters else (finish,)
    tools = Button("Sheet", ShowSheet(game)), Button("Table", ShowTable(game, False)), Button("Dice…", OpenDice(game))
    rest = (*tools, *for_cards, *undo(view, state))
    if not state.scoreboard.owed:
        return Message(embeds=embeds, rows=(first, *button_rows(rest)))
    card = CardControls(view, state)
    if card.throw:
        title, answers = card.throw.wording.title(), [*card.for_anyone.of(card.throw.onwards()), *card.fate(4)]
    else:
        title, answers = "", [*card.leading, *card.onward()]
    below, above = button_rows((*first, *rest)), (*as_rows(answers), *as_rows(card.corrections))
    if card.other_throws or len(above) + len(below) > ROWS:
        below = button_rows((*first, Button("Open rolls…", ShowThrows(game)), *rest))
    owed = Embed(title, "\n".join(filter(None, situation(card))), colour=GOLD)
    message = Message(embeds=(*embeds, owed), rows=(*above[: ROWS - len(below)], *below))
    if state.waiting is None:
        return message
    return replace(message, content=_awaited(view, card.seat), pings=view.users([card.seat]))


def with_targets(message: Message, view: PublicView, entries: Sequence[Entry]) -> Message:
    undone = {entry.event.events[0] for entry in entries if isinstance(entry.event, TakenBack)}
    # The second entry is checked too, because the first may just say that the host acted for a player.
    for entry in entries[:2] if entries and entries[0].number not in undone else ():
        match entry.event:
            case Attacked(defender=target):
                who = f"your guest {bold(view.name(target))} is" if view.is_guest(target) else "you are"
                why = f"{who} attacked"
            case SpellMoved(how="cast", other=int(target)):
                why = f"a Spell is cast at {bold(view.name(target)) if view.is_guest(target) else 'you'}"
            case _:
                continue
        content = f"{message.content} {mentions(view.users([target]))}, {why}.".strip()
        return replace(message, content=content, pings=tuple(dict.fromkeys((*message.pings, *view.users([target])))))
    return message


def _awaited(view: PublicView, seat: int) -> str:
    return f"{mentions(view.users([seat]))}, the table is waiting for you{_for_guest(view, seat)}."


def _for_guest(view: PublicView, seat: int) -> str:
    return f", for {bold(view.name(seat))}" if view.is_guest(seat) else ""
