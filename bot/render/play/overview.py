"""Everyone's sheet at a glance, and the picture of where they stand."""

from bot.render.actions.dice import AttackApart, FightApart, ListFoes, RollApart
from bot.render.actions.sheets import KeepCounters, SetTime, ShowSheet, ShowTable
from bot.render.actions.spells import DealSpells
from bot.render.message import GREEN, Button, Embed, Field, Menu, Message, Option, Row
from bot.render.picture.scene import Figure, Scene
from bot.render.play.menus import STATS, foe_menu, the_place
from bot.render.play.sheet import counters_line
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.party import Party

_SUPPLY = {"strength": "Strength", "craft": "Craft", "life": "life", "fate": "fate", "gold": "gold"}


def overview(view: PublicView, party: Party) -> Message:
    lines = [] if party.night is None else ["It is **Night**." if party.night else "It is **Day**."]
    lines += [f"Shut in the City: {listed(party.shut_shops())}."] if party.shut_shops() else []
    if "sudden-death-timed" in party.rules:
        lines.append(f"Leading on points: {listed(escape(view.name(seat)) for seat in party.leaders())}.")
    lines.append("💪 Strength · 🧠 Craft · ❤️ lives · ☀️ 🌑 fate · 💰 gold · ✨ Spells")
    fields = (*(_glance(view, party, seat) for seat in party.table.turn_order), Field("Shared supply", _supply(party)))
    embed = Embed("The table", "\n".join(lines), fields, colour=GREEN)
    return Message(embeds=(embed,), rows=_rows(view, party), picture=_scene(view, party) if party.turn else None)


def dice_picker(view: PublicView, party: Party, seat: int, *, several: bool) -> Message:
    """A roll or a fight with no typing, away from the turn card."""
    foes = (foe_menu(FightApart(view.id, seat, stat), stat, several=several) for stat in STATS)
    rivals = tuple(
        Option(f"{view.name(other)}{how}", f"{other}:{int(bool(how))}")
        for other in party.table.characters
        if other != seat
        for how in ("", ", in psychic combat")
    )
    buttons = (
        *(Button(f"Roll {counted(n, 'die', 'dice')}", RollApart(view.id, seat, n), "primary") for n in (1, 2, 3)),
        Button("Only one foe…" if several else "Several foes…", ListFoes(view.id, seat, not several)),
    )
    attack = (Menu(AttackApart(view.id, seat), "Attack another character", rivals, 1, 1),) if rivals else ()
    return Message(f"Roll for {bold(view.name(seat))}, or choose what to fight.", rows=(buttons, *foes, *attack))


def _rows(view: PublicView, party: Party) -> tuple[Row, ...]:
    board = party.scoreboard
    players = tuple(Option(view.name(seat), str(seat)) for seat in party.table.characters)
    tools = (
        Button("Refresh", ShowTable(view.id, False)),
        Button("Show the table", ShowTable(view.id, True)),
        *(
            []
            if party.night is None
            else [Button(f"Flip to {'Day' if party.night else 'Night'}", SetTime(view.id, not party.night))]
        ),
    )
    counters = "Keep the counters here" if board.counters_on_table else "We keep our counters on the table"
    switches = (
        Button(counters, KeepCounters(view.id, not board.counters_on_table)),
        *([Button("Stop dealing Spells", DealSpells(view.id, False))] if board.dealing_spells else []),
    )
    return (*([Menu(ShowSheet(view.id), "Open a sheet…", players, 1, 1)] if players else []), tools, switches)


def _supply(party: Party) -> str:
    def left(count: int | None) -> str:
        if count is None:
            return "no limit"
        return f"⚠️ overdrawn by {-count}" if count < 0 else str(count or "empty")

    if party.scoreboard.counters_on_table:
        return "It is kept on the table."
    return " · ".join(f"{_SUPPLY[kind]} {left(count)}" for kind, count in party.supply_left().items())


def _glance(view: PublicView, party: Party, seat: int) -> Field:
    if seat not in party.table.characters:
        return Field(escape(view.name(seat)), "Out of the game.")
    sheet, place = party.sheet(seat), party.place(seat) if party.turn else None
    notes = [f"At {the_place(place)}"] if place else []
    notes += [f"🐸 a Toad for {counted(sheet.toad_turns, 'more turn')}"] if sheet.toad_turns else []
    notes += [f"💤 misses {counted(sheet.figure.misses, 'turn')}"] if sheet.figure.misses else []
    notes += [f"Score **{party.score(seat)}**"] if "sudden-death-timed" in party.rules else []
    lines = [counters_line(party, seat), " · ".join(notes), some_of(map(escape, sheet.things), 300)]
    alignment = f" ({sheet.alignment})" if sheet.alignment else ""
    name = f"{escape(view.name(seat))} · {escape(party.character(seat).name)}{alignment}"
    return Field(name, "\n".join(filter(None, lines)))


def _scene(view: PublicView, party: Party) -> Scene:
    table, players, figures = party.table, [], []
    for seat in table.turn_order:
        if seat not in table.characters:
            players.append((view.name(seat), ""))
            figures.append(Figure(None, out=True))
            continue
        place, has_turn = party.place(seat), party.turn is not None and party.turn.seat == seat
        players.append((view.name(seat), party.character(seat).name))
        figures.append(
            Figure(
                place.region if place else None, place.index if place else 0, party.sheet(seat).toad_turns > 0, has_turn
            )
        )
    return Scene(table.in_play, None, None, tuple(players), tuple(figures))
