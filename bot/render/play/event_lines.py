"""The log's short line for each thing that happens in play."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from bot.catalogue.load import catalogue
from bot.catalogue.spells import Wording
from bot.layout import Entry
from bot.render import words
from bot.render.play.menus import the_place
from bot.render.play.throws import Telling
from bot.render.text import bold, counted, escape, some_of
from bot.rules.game.views import PublicView
from bot.rules.play import events
from bot.rules.play.state.events import PlayEvent, SheetChanged, TakenBack
from bot.rules.play.sheets.sheet import Trophy

_COUNTERS: dict[events.Counter, str] = {
    "strength": "Strength",
    "craft": "Craft",
    "lives": "lives",
    "light": "light fate",
    "dark": "dark fate",
    "gold": "gold",
    "spells": "Spells",
}
_CHANGES: dict[events.Change, str] = {
    "good": "turns good",
    "neutral": "turns neutral",
    "evil": "turns evil",
    "toad": "🐸 is a Toad for three turns",
    "toad-turn": "one Toad turn is over",
    "toad-over": "is a Toad no more",
    "values": "new starting values",
    "misses": "will miss a turn",
    "misses-less": "will miss one turn fewer",
    "quest": "takes a quest",
    "quest-over": "the quest is over",
}
_SWITCHES: dict[events.Switch, tuple[str, str]] = {
    "turns": (
        "stops tracking turns",
        "starts tracking turns. If a figure is not where I say, its **Sheet** corrects that",
    ),
    "spells": (
        "stops dealing Spells here. Each holder's list is still under **My Spells**",
        "has Spells dealt here. Leave the Spell deck in its box, and press **My Spells** to see yours",
    ),
    "night": ("flips to Day", "flips to Night"),
    "counters-on-table": ("has the sheets keep the counters again", "says that the counters are kept on the table"),
}
_MOVES: dict[events.How, str] = {
    "move": "moves to",
    "stay": "stays at",
    "raft": "crosses by Raft to",
    "other": "goes to",
    "sent": "comes to",
    "put": "is put on",
}


def condensed(entries: Iterable[Entry]) -> list[Entry]:
    """Without what was taken back, and with a run of changes to one sheet as one."""
    kept: list[Entry] = []
    for entry in entries:
        if isinstance(event := entry.event, TakenBack):
            first, count = event.events
            kept = [earlier for earlier in kept if not first <= earlier.number < first + count]
        kept.append(entry)
    merged: list[Entry] = []
    for entry in kept:
        last, event = merged[-1].event if merged else None, entry.event
        if isinstance(last, SheetChanged) and isinstance(event, SheetChanged) and _same_hand(last, event):
            merged[-1] = replace(entry, event=_both(last, event))
        elif isinstance(last, TakenBack) and isinstance(event, TakenBack) and last.by == event.by:
            both = replace(last, dice=last.dice or event.dice, ended_turn=last.ended_turn or event.ended_turn)
            merged[-1] = replace(entry, event=both)
        else:
            merged.append(entry)
    return merged


def play_line(view: PublicView, event: PlayEvent, players: Sequence[int]) -> str:
    """`players` are the people who had the seats at the time."""
    assert view.table is not None
    names = [view.people[player].name for player in players]

    def by(person: int | None) -> str:
        return "" if person is None else f" (by {escape(view.people[person].name)})"

    match event:
        case events.Switched(person, what, on):
            return f"⚙️ {bold(view.people[person].name)} {_SWITCHES[what][on]}."
        case events.TurnBegan(seat, character, round_, why):
            note = {"extra": " (an extra turn)", "handed-on": " (handed the turn)", "resumed": " (again)"}.get(why, "")
            name = view.table.cards.characters[character].name
            return f"**Round {round_} · {escape(names[seat])}, {words.the(name, escape)}**{note}"
        case events.TurnMissed(seat):
            return f"💤 {bold(names[seat])} misses a turn."
        case events.ExtraTurn(seat):
            return f"🔁 {bold(names[seat])} will have an extra turn."
        case events.Moved(seat, to, how, throw):
            if throw:
                telling = Telling(throw, names)
                return f"{telling.faces(throw.sides[0])}{telling.fate_note()} → {the_place(to)}"
            return f"👣 {bold(names[seat])} {_MOVES[how]} {the_place(to)}{by(event.by)}."
        case events.Thrown(throw):
            return Telling(throw, names).line()
        case events.Attacked(seat, defender):
            return f"⚔️ {bold(names[seat])} attacks {bold(names[defender])}."
        case events.FigureRolledFor():
            return _figure(event, names, with_reaper="reaper" in view.table.in_play)
        case events.SheetChanged(seat, person):
            changes = ", ".join(_sheet_changes(event))
            return f"📝 {bold(names[seat])}: {changes}{by(person)}." if changes else ""
        case events.NotApplied(seat, why):
            return f"📝 Not put on {bold(names[seat])}'s sheet. {escape(why)}"
        case events.SpellMoved():
            return _spell(event, names, view.options.rules)
        case events.TakenBack(person):
            undone = "the end of the last turn" if event.ended_turn else "what was pressed"
            dice = " The dice will come up the same." if event.dice else ""
            return f"↩️ {bold(view.people[person].name)} takes back {undone}.{dice}"
        case _:
            assert_never(event)


def spell_wording(spell_id: str, rules: Sequence[str]) -> Wording:
    spell = catalogue().spells[spell_id]
    return (
        spell.hammock if spell.hammock and "changed-spells" in rules else Wording(when=spell.when, effect=spell.effect)
    )


def trophy_list(trophies: Sequence[Trophy]) -> str:
    by_stat = {stat: [str(t.value) for t in trophies if t.stat == stat] for stat in ("strength", "craft")}
    return " and ".join(f"{stat.capitalize()} {' + '.join(values)}" for stat, values in by_stat.items() if values)


def _same_hand(one: SheetChanged, other: SheetChanged) -> bool:
    return (one.seat, one.by) == (other.seat, other.by)


def _both(first: SheetChanged, then: SheetChanged) -> SheetChanged:
    counters = dict(first.counters)
    for counter, (before, after) in then.counters.items():
        counters[counter] = counters.get(counter, (before, after))[0], after
    lists = ("gained", "lost", "trophies_gained", "trophies_lost", "changes")
    return replace(first, counters=counters, **{name: getattr(first, name) + getattr(then, name) for name in lists})


def _sheet_changes(changed: SheetChanged) -> Iterator[str]:
    yield from (_CHANGES[change] for change in dict.fromkeys(changed.changes))
    if changed.trophies_gained:
        yield f"a trophy of {trophy_list(changed.trophies_gained)}"
    if changed.trophies_lost:
        yield f"gives up trophies of {trophy_list(changed.trophies_lost)}"
    yield from (
        f"{_COUNTERS[name]} {before} → {after}" for name, (before, after) in changed.counters.items() if before != after
    )
    for verb, things in (("gains", changed.gained), ("loses", changed.lost)):
        if things:
            yield f"{verb} {some_of(map(escape, things), 200)}"


def _figure(rolled: events.FigureRolledFor, names: Sequence[str], *, with_reaper: bool) -> str:
    """The Werewolf is rolled for after the Reaper, whose line has said the rest."""
    icon, figure = ("💀", "Grim Reaper") if rolled.figure == "reaper" else ("🐺", "Werewolf")
    stops = ", stopping at the first character" if rolled.figure == "werewolf" and rolled.night else ""
    move = f"the {figure} **{counted(rolled.die, 'space')}**{stops}"
    if rolled.figure == "werewolf" and with_reaper:
        return f"{icon} Likewise {move}."
    return f"{icon} {bold(names[rolled.seat])} rolled a 1, so moves {move}. One character there rolls on his card."


def _spell(moved: events.SpellMoved, names: Sequence[str], rules: Sequence[str]) -> str:
    name, other = bold(names[moved.seat]), "" if moved.other is None else bold(names[moved.other])
    if moved.spell:
        spell = bold(catalogue().spells[moved.spell].name)
        if moved.how == "cast":
            return f"✨ {name} casts {spell}: {spell_wording(moved.spell, rules).effect}"
        return f"✨ {name} discards {spell}."
    did = {
        "drew": "draws a Spell",
        "gave": f"gives {other} a Spell",
        "took": f"takes a Spell from {other}, at random",
        "showed": f"shows Spells to {other} alone, under **My Spells**",
    }
    return f"✨ {name} {did[moved.how]}."
