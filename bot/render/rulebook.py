"""Answers from the rulebook, as they apply to the game at hand."""

from collections.abc import Iterator

from bot.catalogue.cards import Box, Character, Ending, Omen, StartCard
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import STANDING, Topic
from bot.lookup.search import Entry
from bot.render import words
from bot.render.cards import describe_character, describe_ending
from bot.render.message import GOLD, Embed, section
from bot.render.text import bold, escape
from bot.rules.game.views import PublicView
from bot.rules.setup.collisions import collisions, standing
from bot.rules.setup.facts import CrownReached
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.table import VOID, Table

_SOURCES = {
    "forever": "A rule of Forever Talisman, by Uvatha",
    "ruling": "This bot's ruling on Forever Talisman",
    "base": "A rule of the base game",
    "hammock": "A house rule by Christopher Hammock",
}


def answer(entry: Entry, view: PublicView | None) -> Embed:
    record = entry.record
    match record:
        case Topic():
            text, source = record.text, _SOURCES[record.source]
        case StartCard():
            text, source = record.text, "A start card of Forever Talisman, by Uvatha"
        case Character():
            text, source = describe_character(record), "A summary: the card has the last word"
        case Ending():
            text, source = describe_ending(record), "A summary: the card has the last word"
        case Omen():
            text, source = record.gist, "An Omen set from The Harbinger"
        case Box():
            text = (
                f"An extra board, at the {record.corner} corner of the main one. Either of two start cards can add it."
            )
            source = "An expansion: its own rulesheet says how it plays"
    if view and isinstance(record, Topic):
        here = _topic_here(record, view)
    else:
        here = [_card_here(entry, view, view.table)] if view and view.table else []
    return Embed(escape(record.name), text, tuple(section("In this game", filter(None, here))), source, GOLD)


def rules_list(view: PublicView | None) -> Embed:
    topics, in_force = catalogue().topics, _in_force(view) if view else STANDING
    lines = [words.rule_line(rule) for rule in in_force]
    warnings = (f"⚠️ {line}" for line in collisions(topics, frozenset(in_force)))
    return Embed(
        "Rules in force" if view else "Rules in force in every Forever Talisman game",
        "For more, or for any other rule or card, use `/talisman rule topic:`.",
        (*section("Rules", lines), *section("Where they collide", warnings)),
        colour=GOLD,
    )


def _in_force(view: PublicView) -> tuple[str, ...]:
    return rules_in_force(view.table) if view.table else (*STANDING, *view.options.rules)


def _topic_here(topic: Topic, view: PublicView) -> list[str]:
    rulings = view.options.rulings
    settings = {
        "candidates-removable": f"Candidates {'can' if rulings.candidates_removable else 'cannot'} be removed.",
        "both-fae-in-one-hand": "In one hand, "
        + ("both rules apply." if rulings.both_fae_in_one_hand == "both" else "neither rule applies."),
        "omen-chooser": f"{words.card(rulings.omen_chooser)} chooses.",
    }
    if topic.id in settings:
        return [settings[topic.id]]
    in_play = view.table.in_play if view.table else frozenset()
    applies, notes = standing(
        topic, catalogue().topics, frozenset(_in_force(view)), frozenset(view.boxes or ()), in_play
    )
    if not applies:
        return ["❌ Not in force" + (" so far." if view.stage in ("lobby", "setup") else ".")]
    if view.table and view.table.settled:
        # Once the ending is known, what any ending may do gives way to what this one does.
        in_general = catalogue().topics["endings"].overrides.get(topic.id)
        notes = (*_as_it_stands(topic, view.table), *(note for note in notes if note != in_general))
    return ["✅ In force, with changes:" if notes else "✅ In force.", *(f"- {note}" for note in notes)]


def _as_it_stands(topic: Topic, table: Table) -> Iterator[str]:
    if topic.id in ("winning", "crown", "command-spell"):
        if table.ending:
            gist = escape(table.cards.endings[table.ending].gist or "")
            yield f"The ending is {words.endings(table, [table.ending])}, and its card comes first. {gist}".strip()
        elif table.face_down:
            yield "A hidden ending lies on the Crown. Once it is turned over, its card comes first."
    if topic.id in ("replacement-characters", "lives") and table.facts(CrownReached):
        yield "The Crown has been reached, so a player whose character dies is out."


def _card_here(entry: Entry, view: PublicView, table: Table) -> str:
    """Only what lies face up: a hand or the hidden ending makes no difference to this."""
    card = entry.record.id
    if entry.kind == "card":
        return f"Dealt to {bold(view.name(table.holders[card]))}." if card in table.holders else "Not dealt."
    if entry.kind == "omen":
        return "This is the Omen." if card == table.omen else "Not in use."
    if entry.kind == "board":
        return "In play." if card in table.in_play else "Not in play." if card in table.owned else "Not owned."
    if entry.kind == "ending":
        if card == VOID and any(arrival.turned_over == VOID for arrival in table.facts(CrownReached)):
            return "It was turned over, and has left the game."
        if card in table.removed or card not in table.endings:
            return "Removed." if card in table.removed else "Not in the deck."
        return "This is the ending." if card == table.ending else ""
    if card in table.options.banned("character"):
        return "Banned." if card in view.options.banned("character") else "Played last time, so left out."
    seat = next((seat for seat, character in table.characters.items() if character == card), None)
    return f"Played by {bold(view.name(seat))}." if seat is not None else "Dead." if card in table.played else ""
