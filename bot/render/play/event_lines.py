"""Writes the log's short line for each thing that happens in play."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from bot.catalogue.load import catalogue
from bot.render import words
from bot.render.play.menus import the
from bot.render.play.throws import ThrowText
from bot.render.play.words import ICONS, roamer, spell_name, spell_wording, trophy_list, what_is_owed
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.cards.names import card_named
from bot.rules.play.sheets.sheet import Counter
from bot.rules.play.state import events
from bot.rules.play.state.events import PlayEvent, SheetChanged
from bot.rules.play.state.owed import LastLife
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, in_words
from bot.rules.play.visits.sources import Source

_NAMELESS_ENEMY = re.compile(r"(Strength|Craft) \d+")
_COUNTERS: dict[Counter, str] = {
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
        "stops the dealing of Spells. Those already dealt are still under **My Spells**",
        "asks me to deal the Spells. Leave the Spell deck in its box, and press **My Spells** to see yours",
    ),
    "night": ("flips to Day", "flips to Night"),
    "counters-on-table": ("asks me to track the counters again", "says that the counters are kept on the table"),
}
_MOVES: dict[events.How, str] = {
    "move": "moves to",
    "stay": "stays at",
    "raft": "crosses by Raft to",
    "teleport": "teleports to",
    "other": "goes to",
    "sent": "comes to",
    "put": "is put on",
}
_HANDLING: dict[events.Handling, str] = {
    "drew": "{who} draws {cards}",
    "laid": "{who} lays {cards} on {where}",
    "ditched": "{who} ditches {cards} on {where}",
    "left": "{who} leaves {cards} on {where}",
    "took": "{who} takes {cards}",
    "equipped": "{who} equips {cards}",
    "removed": "{who} removes {cards} from {where}",
    "moved": "{who} moves {cards} to {where}",
    "ended": "No longer in force: {cards}",
}
_UNDONE: dict[events.Undone | None, str] = {
    "spell": "what was done with a Spell",
    "omen": "turning the Omens",
    "attack": "the attack",
    "move": "the move",
    "cards": "what was done with a card",
    "result": "accepting the result",
    "skip": "the skip",
    "sheet": "the change to a sheet",
    "roll": "the roll",
    "bribe": "the bribe. Its gold is not spent, and the Follower stays where it was",
    "quest": "the finished quest. It must be done again, and its Talisman is returned",
    "draw": "the draw. Say again what was drawn",
    "spell-draw": "the draw of a Spell",
    "cast": "the cast. Everyone has seen the Spell, but it is back in its holder's hand",
    None: "what was pressed",
}
_STAGES: dict[events.Stage, str] = {
    "character": "the encounter with another character",
    "sentinel": "the fight with the Sentinel",
    "portal": "the try at the Portal",
    "draw": "the draw",
}
_OTHER_RULES: dict[events.OtherRule, str] = {
    "no-interrupting": "A Spell cannot interrupt an action unless it says so. The current player acts first.",
    "feral-hunger": "Against a creature that rolls two dice, Feral Hunger turns both dice into sixes.",
    "valkyrie-resurrect": "The Valkyrie claims a Follower only if the effect that removes it says “killed”.",
    "lycanthropes-battle-royale": "In Battle Royale, Lycanthrope cards do nothing in a fight on the Crown.",
    "passing-cards": "A card given to a Toad is treated as if the character had held it on becoming a Toad.",
    "missed-turns": "Effects that happen at the start or end of a turn do not happen in a missed turn.",
    "total-law": "Total Law: you may not evade the City Watch by Day, or the Night Guard by Night.",
}


def play_line(view: PublicView, event: PlayEvent, players: Sequence[int]) -> str:
    """`players` lists who was in each seat at the time of the event, because a seat can change hands later."""
    assert view.table is not None
    names = [view.people[player].name for player in players]
    by = partial(_by, view)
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
            place = escape(the(event.name or to.name))
            if throw:
                wording = ThrowText(throw, names)
                return f"{wording.faces(throw.sides[0])}{wording.fate_note()} → {place}"
            return f"👣 {bold(names[seat])} {_MOVES[how]} {place}{by(event.by)}."
        case events.Thrown(throw):
            return ThrowText(throw, names).line()
        case events.Attacked(seat, defender):
            return f"⚔️ {bold(names[seat])} attacks {bold(names[defender])}."
        case events.RoamerMoved(seat, figure, name, roll):
            where = escape(the(name))
            if seat is None:
                return f"{ICONS[figure]} The {roamer(figure)} comes to {where}."
            arrival = f", to {where}" if name else ""
            distance = counted(roll, "space") if roll else "in one jump"
            return f"{ICONS[figure]} {bold(names[seat])} moves the {roamer(figure)} {distance}{arrival}."
        case events.CardsMoved(int(seat)):
            return _cards(event, bold(names[seat]), by(event.by))
        case events.CardsMoved():
            return _cards(event, "" if event.by is None else bold(view.people[event.by].name), "")
        case events.BossWounded(name, lives):
            return f"👑 By my count the {name} has {counted(lives, 'life', 'lives')} left."
        case events.OmenTurned(person, turned):
            assert view.play_state is not None
            return f"🔮 {bold(view.people[person].name)} turns the Omens. {_omen(view.play_state, turned)}"
        case events.Recalled(rule):
            return f"📖 {_OTHER_RULES[rule]}"
        case events.Hinted(character, after):
            whose = f"For the {catalogue().cards.characters[character].name}: " if after == "card" else ""
            return f"💡 {whose}{catalogue().abilities_of(character).reminders[after]}"
        case events.Skipped(item, person):
            did = "is saved by a card" if isinstance(item, LastLife) else f"skips {what_is_owed(item)}"
            return f"⏭️ {bold(names[item.seat])} {did}{by(person)}."
        case events.OfferApplied(source, offer):
            return f"📍 {Source.parse(source).offer(offer).label}."
        case events.LeftUndone(seat):
            return f"⏭️ {bold(names[seat])} skips {listed(_left_undone(event))}."
        case events.Overruled(person, reasons):
            broken = escape(in_words(reasons, names))
            return f"⚠️ {bold(view.people[person].name)} goes ahead all the same. {broken}".strip()
        case events.Revived(seat, cards, gold):
            missing = [counted(cards, "card")] * bool(cards) + [f"{gold} gold"] * bool(gold)
            since = f" I could not give back {listed(missing)}, so correct the sheet yourself." if missing else ""
            return f"↩️ {bold(names[seat])} is back, with at least one life and what they left behind.{since}"
        case events.SheetChanged():
            return sheets_line(view, [event], players)
        case events.NotApplied(seat, (reason,)) if reason.code in (Because.MISSED_NOW, Because.DEFEAT_BY_HAND):
            return f"📝 {bold(names[seat])}: {in_words((reason,))}"
        case events.NotApplied(seat, reasons):
            return f"📝 Not put on {bold(names[seat])}'s sheet. {escape(in_words(reasons, names))}".strip()
        case events.SpellMoved():
            return _spell(event, names, view.options.rules)
        case events.TakenBack(person):
            undone = "the end of the last turn" if event.ended_turn else _UNDONE[event.what]
            faces = f" ({', '.join(map(str, event.faces))})" if event.faces else ""
            dice = f" Rolling again will give the same dice{faces}." if event.dice else ""
            spell = " I cannot take back a Spell once it is seen. Discard it if it was a mistake." * event.spell_stays
            return f"↩️ {bold(view.people[person].name)} takes back {undone}.{dice}{spell}"


def sheets_line(view: PublicView, changes: Sequence[SheetChanged], players: Sequence[int]) -> str:
    names: dict[str, list[str]] = {}
    for changed in changes:
        names.setdefault(", ".join(_sheet_changes(changed)), []).append(bold(view.people[players[changed.seat]].name))
    said = " · ".join(f"{listed(who)}: {what}" for what, who in names.items() if what)
    return said and f"📝 {said}{_by(view, changes[0].by)}."


def _by(view: PublicView, person: int | None) -> str:
    return "" if person is None else f" (by {escape(view.people[person].name)})"


def _cards(moved: events.CardsMoved, who: str, by: str) -> str:
    cards = some_of([*map(escape, moved.cards), *[f"{moved.gold} gold"] * bool(moved.gold)], 200)
    if moved.how == "drew" and _NAMELESS_ENEMY.fullmatch(cards):
        cards = f"an Enemy, {cards}"
    where = escape(the(moved.where or "table"))
    event = card_named(moved.cards[0]) if moved.how == "drew" and moved.cards and not moved.where else None
    # If an Event card lasts for several rounds, its effect is left out, because each turn's message shows it.
    effect = f" {event.effect}" if event and event.effect and not event.rounds else ""
    return f"🃏 {_HANDLING[moved.how].format(who=who, cards=cards, where=where)}{by}.{effect}"


def _left_undone(left: events.LeftUndone) -> Iterator[str]:
    yield from (_STAGES[stage] for stage in left.stages)
    for deed, cards in (("the fight with", left.enemies), ("taking", left.cards)):
        if cards:
            yield f"{deed} {some_of(map(escape, cards), 100)}"
    yield from (f"“{label}”" for label in dict.fromkeys(left.offers))


def _omen(state: PlayState, turned: int) -> str:
    if turned > len(state.omens):
        return "**No Omens are left, so everybody loses.**"
    omen = state.omens[turned - 1]
    return " ".join(filter(None, [f"**{omen.number}. {omen.name}.**", omen.at_once, omen.in_force]))


def _sheet_changes(changed: SheetChanged) -> Iterator[str]:
    for change in dict.fromkeys(changed.changes):
        turns = changed.changes.count(change) if change in ("misses", "misses-less") else 1
        yield f"will miss {turns} turns{' fewer' * (change == 'misses-less')}" if turns > 1 else _CHANGES[change]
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


def _spell(moved: events.SpellMoved, names: Sequence[str], rules: Sequence[str]) -> str:
    name, other = bold(names[moved.seat]), "" if moved.other is None else bold(names[moved.other])
    if moved.spell:
        spell = bold(spell_name(moved.spell))
        if moved.how == "cast":
            return f"✨ {name} casts {spell}{other and f' at {other}'}: {spell_wording(moved.spell, rules).effect}"
        return f"✨ {name} discards {spell}."
    did = {
        "drew": "draws a Spell",
        "gave": f"gives {other} a Spell",
        "took": f"takes a Spell from {other}, at random",
        "showed": f"shows Spells to {other} alone, under **My Spells**",
    }
    return f"✨ {name} {did[moved.how]}."
