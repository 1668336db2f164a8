"""The live message during play: the turn card, or with no turns tracked the buttons under the board."""

from collections.abc import Sequence
from dataclasses import replace

from bot.layout import Entry, Layout
from bot.render import words
from bot.render.actions.game import ChooseWinners
from bot.render.actions.play import OpenDice, ShowSheet, ShowSpells, ShowTable
from bot.render.cards import photo_of
from bot.render.message import GOLD, GREEN, ROWS, Button, Embed, Message, button_rows
from bot.render.play.menus import Controls, as_rows
from bot.render.play.overview import switch_labels
from bot.render.play.throw_message import throw_title
from bot.render.play.turn.controls import CardControls, has_spells
from bot.render.play.turn.panels import opened
from bot.render.play.turn.situation import in_force, situation
from bot.render.play.words import counters_line
from bot.render.text import bold, escape, mentions
from bot.rules.game.views import PublicView
from bot.rules.play.choices.kinds import Switch
from bot.rules.play.moves.places import CROWN
from bot.rules.play.state.events import Attacked, SpellMoved, TakenBack
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.turn import Turn

# Of the turn so far, so that the card fits a phone's screen.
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
    """What the Playing board offers."""
    if not state.table.characters:
        return "Everyone is out. **Finish the game…** records the result."
    spells = "" if state.scoreboard.dealing_spells else "**Deal Spells here** keeps each hand secret.\n"
    return (
        f"**Track turns** and I keep whose turn it is, the figures, dice and sheets, with no typing.\n{spells}"
        "Or play on your own, and tell me with `/forever crown`, `/forever died` and `/forever finish`."
    )


def playing_board(
    view: PublicView, state: PlayState, embeds: tuple[Embed, ...], for_cards: Sequence[Button]
) -> Message:
    """The board also shows the open throws and whatever else is owed, since there is no turn card."""
    card, finish = CardControls(view, state), Button("Finish the game…", ChooseWinners(view.id), "primary")
    starts = (Switch("turns", True), Switch("spells", True))
    made = {c: Controls(view.id, state).button(label.text, c, "primary") for c, label in switch_labels(state)}
    switches = [made[choice] for choice in starts if choice in made]
    switches[1:1] = [Button("My Spells", ShowSpells(view.id), "primary")] if has_spells(state) else []
    tools = (
        Button("Sheet", ShowSheet(view.id)),
        Button("Table", ShowTable(view.id, False)),
        Button("Dice…", OpenDice(view.id)),
    )
    first, rest = tuple(switches) if state.table.characters else (finish,), (*tools, *for_cards, *card.undo())
    if not state.scoreboard.owed:
        return Message(embeds=embeds, rows=(first, *button_rows(rest)))
    if card.throw:
        title, answers = throw_title(card.throw.throw), [*card.for_anyone(card.throw.onwards()), *card.fate(4)]
    else:
        title, answers = "", [*card.leading, *card.onward()]
    below, above = button_rows((*first, *rest)), (*as_rows(answers), *as_rows(card.corrections))
    if card.other_throws or len(above) + len(below) > ROWS:
        below = button_rows((*first, card.open_rolls(), *rest))
    owed = Embed(title, "\n".join(filter(None, situation(card))), colour=GOLD)
    message = Message(embeds=(*embeds, owed), rows=(*above[: ROWS - len(below)], *below))
    if state.waiting is None:
        return message
    return replace(message, content=_awaited(view, card.seat), pings=view.users([card.seat]))


def with_targets(message: Message, view: PublicView, entries: Sequence[Entry]) -> Message:
    """Pings whoever has been attacked or had a Spell cast at them, for which a new page is begun."""
    undone = {entry.event.events[0] for entry in entries if isinstance(entry.event, TakenBack)}
    for entry in (
        entries[:2] if entries and entries[0].number not in undone else ()
    ):  # The host's acting may come first.
        match entry.event:
            case Attacked(defender=target):
                why = (
                    f"your guest {bold(view.name(target))} is attacked" if view.is_guest(target) else "you are attacked"
                )
            case SpellMoved(how="cast", other=int(target)):
                why = f"a Spell is cast at {bold(view.name(target)) if view.is_guest(target) else 'you'}"
            case _:
                continue
        pings = tuple(dict.fromkeys((*message.pings, *view.users([target]))))
        return replace(
            message, content=f"{message.content} {mentions(view.users([target]))}, {why}.".strip(), pings=pings
        )
    return message


def _awaited(view: PublicView, seat: int) -> str:
    return f"{mentions(view.users([seat]))}, the table is waiting for you{_for_guest(view, seat)}."


def _for_guest(view: PublicView, seat: int) -> str:
    return f", for {bold(view.name(seat))}" if view.is_guest(seat) else ""
