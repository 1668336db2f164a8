"""The live message during play: the turn card, or with no turns tracked the buttons under the board."""

from collections.abc import Sequence

from bot.layout import Layout
from bot.render import words
from bot.render.actions.dice import OpenDice
from bot.render.actions.sheets import ShowSheet, ShowTable
from bot.render.actions.spells import DealSpells, ShowSpells
from bot.render.actions.turns import TrackTurns
from bot.render.message import GREEN, Button, Embed, Message, Row, button_rows
from bot.render.play.sheet import counters_line
from bot.render.play.throw_buttons import attacked
from bot.render.play.turn.buttons import TurnButtons, death_buttons
from bot.render.play.turn.panels import opened
from bot.render.play.turn.rows import turn_rows
from bot.render.play.turn.situation import situation
from bot.render.text import bold, escape, mentions
from bot.rules.game.views import PublicView
from bot.rules.play.party import Party
from bot.rules.play.turns.turn import Turn

LINES_SHOWN = 5  # Of the turn so far, so that the card fits a phone's screen.


def turn_card(
    view: PublicView, party: Party, turn: Turn, layout: Layout, so_far: Sequence[str], for_cards: Sequence[Button]
) -> Message:
    seat, buttons = turn.seat, TurnButtons(view, party, turn, tuple(for_cards))
    panel = layout.panel if layout.panel and layout.panel.step == turn.step else None
    if panel and (choice := opened(buttons, panel)):
        now, rows = [choice[0]], choice[1]
    else:
        now = list(situation(view, party, turn))
        rows = turn_rows(buttons, after_skip=layout.after_skip, after_back=panel is not None)
    earlier = ["…"] if len(so_far) > LINES_SHOWN else []
    counters = [] if party.scoreboard.counters_on_table else [counters_line(party, seat)]
    title = f"Round {turn.round} · {escape(view.name(seat))}, {words.the(party.character(seat).name, escape)}"
    embed = Embed(title, "\n".join(filter(None, [*counters, *earlier, *so_far[-LINES_SHOWN:], *now])), colour=GREEN)

    guest = f", for {bold(view.name(seat))}" if view.is_guest(seat) else ""
    time = "" if party.night is None else f" It is {'Night' if party.night else 'Day'}."
    content = f"{mentions(view.users([seat]))}, your turn{guest}.{time}"
    defender = turn.throw.sides[1].seat if turn.throw and turn.throw.between_characters else None
    if defender is None:
        return Message(content, (embed,), rows, view.users([seat]))
    content += f" {mentions(view.users([defender]))}, {attacked(view, defender)}."
    return Message(content, (embed,), rows, view.users([seat, defender]))


def board_invitation(party: Party) -> str:
    """What the Playing board offers."""
    if not party.table.characters:
        return "Everyone is out. `/forever finish` records the result."
    spells = "" if party.scoreboard.dealing_spells else "**Deal Spells here** keeps each hand secret.\n"
    return (
        f"**Track turns** and I keep whose turn it is, the figures, dice and sheets, with no typing.\n{spells}"
        "Or play on your own, and tell me with `/forever crown`, `/forever died` and `/forever finish`."
    )


def board_rows(view: PublicView, party: Party, for_cards: Sequence[Button]) -> tuple[Row, ...]:
    dealing = party.scoreboard.dealing_spells
    switches = (
        Button("Track turns", TrackTurns(view.id, True), "primary"),
        *([Button("My Spells", ShowSpells(view.id), "primary")] if view.has_spells else []),
        *([] if dealing else [Button("Deal Spells here", DealSpells(view.id, True), "primary")]),
    )
    tools = (
        Button("Sheet", ShowSheet(view.id)),
        Button("Table", ShowTable(view.id, False)),
        Button("Dice…", OpenDice(view.id)),
    )
    return (*button_rows(death_buttons(view, party)), switches, *button_rows((*tools, *for_cards)))
