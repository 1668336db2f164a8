"""The table: everyone's sheet at a glance, what lies on the boards, and the picture of it all."""

from collections.abc import Iterator

from bot.catalogue.load import catalogue
from bot.render.actions.play import FightNumbers, ListFoes, ShowPiles, ShowSheet, ShowTable
from bot.render.message import EMBEDS_IN_ALL, GREEN, ROWS, Button, Embed, Field, Menu, Message, Option, Row, section
from bot.render.play import words
from bot.render.play.labels import Labelled, of_meetings
from bot.render.play.menus import Controls, Label, as_rows, foe_menu, menus_of, option, the_place
from bot.render.play.scene import scene_of
from bot.render.text import bold, clip, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.board.places import Place
from bot.rules.play.choices import dice, kinds, table
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.party import Party
from bot.rules.play.state.scoreboard import TABLE

_SUPPLY = {"strength": "Strength", "craft": "Craft", "life": "life", "fate": "fate", "gold": "gold"}
_SWITCHES = {
    "night": ("Flip to Day", "Flip to Night"),
    "spells": ("Stop dealing Spells", "Deal Spells here"),
    "turns": ("Stop tracking", "Track turns"),
    "counters-on-table": ("Keep the counters here", "We keep our counters on the table"),
}
_SPARE_ROOM = 300  # For the fields' headings and the count of what is left out.


def overview(view: PublicView, party: Party) -> Message:
    glances = [_glance(view, party, seat) for seat in party.table.turn_order]
    embed = Embed(
        "The table", "\n".join(_conditions(party)), (*glances, Field("Shared supply", _supply(party))), colour=GREEN
    )
    lying = section("Lying on the board", _piles(party, EMBEDS_IN_ALL - _SPARE_ROOM - embed.size))
    embed = Embed(embed.title, embed.description, (*glances, *lying, embed.fields[-1]), colour=GREEN)
    return Message(embeds=(embed,), rows=_rows(view, party), picture=scene_of(party) if party.turn else None)


def switch_labels(party: Party) -> Iterator[Labelled]:
    for choice in (one.choice for one in table.switches(party) if not one.bar):
        if isinstance(choice, kinds.Switch):
            yield choice, Label(_SWITCHES[choice.what][choice.on], style="secondary")
        elif isinstance(choice, kinds.NextOmen):
            yield choice, Label("Next Omen", style="secondary")
        elif isinstance(choice, kinds.PutRoamer):
            yield choice, Label(f"The {words.roamer(choice.figure)}", "Put a figure right…")


def omen_line(party: Party) -> str:
    turned = party.scoreboard.omens_turned
    if not (party.omens and turned):
        return ""
    omen = party.omens[min(turned, len(party.omens)) - 1]
    return f"🔮 Omen {omen.number} of {len(party.omens)}, {bold(omen.name)}. {omen.in_force or ''}".strip()


def shut_line(party: Party) -> str:
    shut = [space.name for space in catalogue().board.spaces.values() if party.is_shut(space)]
    return f"🚪 Shut in the City: {listed(sorted(shut))}." if shut else ""


def pile_picker(view: PublicView, party: Party) -> Message:
    options = [
        Option(_pile_name(party, key), key, description=clip(words.pile_list(pile, 70, safe=False), 100))
        for key, pile in party.scoreboard.piles.items()
    ]
    menus = menus_of(lambda number: ShowPiles(view.id, number + 1), "Which place?", options)[: ROWS - 1]
    text = "Read, move or remove what lies somewhere." if menus else "Nothing lies on the board or the table."
    return Message(text, rows=(*menus, (Button("Back", ShowTable(view.id, False)),)))


def one_pile(view: PublicView, party: Party, key: str) -> Message:
    pile, controls = party.pile(key), Controls(view.id)
    names = {card.number: words.card_name(card) for card in pile.cards} | {0: f"{pile.gold} gold"}
    lines = [f"{bold(names[card.number])} {escape(card.facts.effect or '')}" for card in pile.cards]
    choices = [one.choice for one in table.listed(party)]
    clear = [option(names[c.card], c) for c in choices if isinstance(c, kinds.Clear) and c.pile == key]
    shift = [option(names[c.card], c) for c in choices if isinstance(c, kinds.Shift) and c.pile == key]
    menus = (*controls.menus("Remove…", clear)[:2], *controls.menus("Move elsewhere…", shift)[:2])
    embed = Embed(escape(_pile_name(party, key)), "\n".join([*lines, *[names[0]] * bool(pile.gold)]), colour=GREEN)
    return Message(embeds=(embed,), rows=(*menus, (Button("Back", ShowPiles(view.id, 0)),)))


def dice_picker(view: PublicView, party: Party, seat: int, *, several: bool) -> Message:
    """A roll or a fight with no typing, away from the turn card."""
    controls = Controls(view.id, seat=seat)
    foes = (foe_menu(FightNumbers(view.id, seat, stat), stat, several=several) for stat in STATS)
    attacks = (one for one in dice.listed(party, seat) if isinstance(one.choice, kinds.Attack))
    rivals = [option(label.text, choice) for choice, label in of_meetings(party, attacks)]
    buttons = (
        *(controls.button(f"Roll {counted(n, 'die', 'dice')}", kinds.RollDice(n), "primary") for n in (1, 2, 3)),
        Button("Only one foe…" if several else "Several foes…", ListFoes(view.id, seat, not several)),
    )
    rows: tuple[Row, ...] = (buttons, *foes, *controls.menus("Attack another character", rivals))
    return Message(f"Roll for {bold(view.name(seat))}, or choose what to fight.", rows=rows)


def _conditions(party: Party) -> Iterator[str]:
    if party.night is not None:
        yield "It is **Night**." if party.night else "It is **Day**."
    yield from filter(None, (shut_line(party), omen_line(party)))
    for figure, place in party.roamers.items() if party.turn else ():
        yield f"{words.ICONS[figure]} The {words.roamer(figure)} is at {escape(the_place(party, place))}."
    if Rule.SUDDEN_DEATH_TIMED in party.rules:
        yield f"Leading on points: {listed(escape(party.names[seat]) for seat in party.leaders())}."
    yield "💪 Strength · 🧠 Craft · ❤️ lives · ☀️ 🌑 fate · 💰 gold · ✨ Spells"


def _piles(party: Party, room: int) -> Iterator[str]:
    piles = party.scoreboard.piles
    for shown, (key, pile) in enumerate(piles.items()):
        line = f"{bold(_pile_name(party, key))}: {words.pile_list(pile, 300)}"
        if (room := room - len(line) - 1) < 0:
            yield f"And {counted(len(piles) - shown, 'more place')}, under **Cards on the board…**."
            return
        yield line


def _pile_name(party: Party, key: str) -> str:
    if not key.startswith(TABLE):
        return Place.parse(key).exact_name
    owner = party.table.cards.characters.get(key.partition(".")[2])
    return f"On the table, from the {owner.name}" if owner else "On the table"


def _rows(view: PublicView, party: Party) -> tuple[Row, ...]:
    players = tuple(Option(view.name(seat), str(seat)) for seat in party.table.characters)
    piles = [Button("Cards on the board…", ShowPiles(view.id, 0))] if party.scoreboard.piles else []
    tools = (Button("Refresh", ShowTable(view.id, False)), Button("Show the table", ShowTable(view.id, True)), *piles)
    elsewhere = (kinds.Switch("turns", True), kinds.Switch("turns", False), kinds.Switch("spells", True))
    switches = Controls(view.id).of(pair for pair in switch_labels(party) if pair[0] not in elsewhere)
    return (*([Menu(ShowSheet(view.id), "Open a sheet…", players, 1, 1)] if players else []), tools, *as_rows(switches))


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
    notes = [f"At {escape(the_place(party, place))}"] if place else []
    notes += [f"🐸 a Toad for {counted(sheet.toad_turns, 'more turn')}"] if sheet.toad_turns else []
    notes += [f"💤 misses {counted(sheet.figure.misses, 'turn')}"] if sheet.figure.misses else []
    notes += [f"Score **{party.score(seat)}**"] if Rule.SUDDEN_DEATH_TIMED in party.rules else []
    held = some_of((escape(card.text) for card in sheet.cards if not card.trophy), 250)
    alignment = f" ({sheet.alignment})" if sheet.alignment else ""
    name = f"{escape(view.name(seat))} · {escape(party.character(seat).name)}{alignment}"
    return Field(name, "\n".join(filter(None, [words.counters_line(party, seat), " · ".join(notes), held])))
