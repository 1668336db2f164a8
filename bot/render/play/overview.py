"""Renders the overview behind the Table button: every character's counters, and the cards on the boards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.catalogue.load import catalogue
from bot.render.actions.play import ShowPiles, ShowSheet, ShowTable
from bot.render.message import EMBEDS_IN_ALL, GREEN, Button, Embed, Field, Message, Option, Row, Style, section
from bot.render.play import words
from bot.render.play.menus import Controls, as_rows, menus_of, offered, the_place
from bot.render.play.piles import pile_lines
from bot.render.play.scene import scene_of
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.choices import kinds, table
from bot.rules.play.house_rules import Rule
from bot.rules.play.state.play_state import PlayState

_SUPPLY = {"strength": "Strength", "craft": "Craft", "life": "life", "fate": "fate", "gold": "gold"}
_SWITCHES = {
    "night": ("Flip to Day", "Flip to Night"),
    "spells": ("Stop dealing Spells", "Deal Spells here"),
    "turns": ("Stop tracking", "Track turns"),
    "counters-on-table": ("Keep the counters here", words.COUNTERS_ON_TABLE),
}
_SPARE_ROOM = 300  # This much text is reserved for headings, and for a count of the spaces that did not fit.


def overview(view: PublicView, state: PlayState) -> Message:
    glances = [_glance(view, state, seat) for seat in state.table.turn_order]
    supply = Field("Shared supply", _supply(state))
    embed = Embed("The table", "\n".join(_conditions(state)), (*glances, supply), colour=GREEN)
    lying = section("Lying on the board", pile_lines(state, EMBEDS_IN_ALL - _SPARE_ROOM - embed.size))
    embed = replace(embed, fields=(*glances, *lying, supply))
    return Message(embeds=(embed,), rows=_rows(view, state), picture=scene_of(state) if state.turn else None)


def switch_buttons(controls: Controls, *wanted: str, style: Style = "secondary") -> list[Button]:
    listing = list(table.switches(controls.state))
    omens = offered(listing, kinds.NextOmen) if "omen" in wanted else []
    switches = (switch for switch in offered(listing, kinds.Switch) if switch.what in wanted)
    buttons = [controls.button("Next Omen", omen, style) for omen in omens]
    return buttons + [controls.button(_SWITCHES[switch.what][switch.on], switch, style) for switch in switches]


def omen_line(state: PlayState) -> str:
    if (omen := state.omen) is None:
        return "🔮 The Omens have run out." if state.omens_ran_out else ""
    return f"🔮 Omen {omen.number} of {len(state.omens)}, {bold(omen.name)}. {omen.in_force or ''}".strip()


def shut_line(state: PlayState) -> str:
    shut = [space.name for space in catalogue().board.spaces.values() if state.is_shut(space)]
    return f"🚪 Closed in the City: {listed(sorted(shut))}." if shut else ""


def _conditions(state: PlayState) -> Iterator[str]:
    if state.night is not None:
        yield "It is **Night**." if state.night else "It is **Day**."
    yield from filter(None, (shut_line(state), omen_line(state)))
    for figure, place in state.roamers.items() if state.turn else ():
        yield f"{words.ICONS[figure]} The {words.roamer(figure)} is at {escape(the_place(state, place))}."
    if Rule.SUDDEN_DEATH_TIMED in state.rules:
        yield f"Leading on points: {listed(escape(state.names[seat]) for seat in state.leaders())}."
    yield "💪 Strength · 🧠 Craft · ❤️ lives · ☀️ 🌑 fate · 💰 gold · ✨ Spells"


def _rows(view: PublicView, state: PlayState) -> tuple[Row, ...]:
    players = tuple(Option(view.name(seat), str(seat)) for seat in state.table.characters)
    piles = [Button("Cards on the board…", ShowPiles(view.id, 0))] if state.scoreboard.piles else []
    tools = (Button("Refresh", ShowTable(view.id, False)), Button("Show the table", ShowTable(view.id, True)), *piles)
    controls, stop_dealing = Controls(view.id, state), ["spells"] if state.scoreboard.dealing_spells else []
    switches = switch_buttons(controls, "omen", "night", *stop_dealing, "counters-on-table")
    puts = offered(table.switches(state), kinds.PutRoamer)
    figures = controls.menus("Put a figure right…", [controls.option(f"The {words.roamer(p.figure)}", p) for p in puts])
    sheets = menus_of(lambda _: ShowSheet(view.id), "Open a sheet…", players)
    return (*sheets, tools, *as_rows(switches), *figures)


def _supply(state: PlayState) -> str:
    def left(count: int | None) -> str:
        if count is None:
            return "no limit"
        return f"⚠️ overdrawn by {-count}" if count < 0 else str(count or "empty")

    if state.scoreboard.counters_on_table:
        return "This game is set to use physical counters, so I do not keep track of them."
    return " · ".join(f"{_SUPPLY[kind]} {left(count)}" for kind, count in state.supply_left().items())


def _glance(view: PublicView, state: PlayState, seat: int) -> Field:
    if seat not in state.table.characters:
        return Field(escape(view.name(seat)), "Out of the game.")
    sheet, place = state.sheet(seat), state.place(seat) if state.turn else None
    notes = [f"At {escape(the_place(state, place))}"] if place else []
    notes += ["Off the board until their turn"] if state.is_away(seat) else []
    notes += [f"🐸 a Toad for {counted(sheet.toad_turns, 'more turn')}"] if sheet.toad_turns else []
    notes += [f"💤 misses {counted(sheet.figure.misses, 'turn')}"] if sheet.figure.misses else []
    notes += [f"Score **{state.score(seat)}**"] if Rule.SUDDEN_DEATH_TIMED in state.rules else []
    held = some_of((escape(card.text) for card in sheet.cards if not card.trophy), 250)
    alignment = f" ({sheet.alignment})" if sheet.alignment else ""
    name = f"{escape(view.name(seat))} · {escape(state.character(seat).name)}{alignment}"
    return Field(name, "\n".join(filter(None, [words.counters_line(state, seat), " · ".join(notes), held])))
