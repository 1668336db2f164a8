"""An answer from the rulebook, a choice between entries, and the rules in force."""

from collections.abc import Iterable

from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import STANDING
from bot.lookup.entries import Entry
from bot.render import words
from bot.render.actions.server import OpenRule, ShowRule
from bot.render.message import GOLD, Button, Embed, Message, Row, button_rows, section
from bot.render.rulebook.card_status import status
from bot.render.rulebook.descriptions import describe
from bot.render.rulebook.rule_status import in_force
from bot.render.text import clip, escape
from bot.rules.game.views import PublicView
from bot.rules.names import one_line
from bot.rules.setup.collisions import collisions

_LABEL = 80


def answer(entry: Entry, view: PublicView | None) -> Embed:
    text, source = describe(entry.record)
    here = section("In this game", status(entry, view) if view else ())
    return Embed(escape(entry.record.name), text, tuple(here), source, GOLD)


def private_answer(entry: Entry, related: Iterable[Entry], view: PublicView | None) -> Message:
    show = Button("Show the table", ShowRule(entry.kind, entry.record.id), "primary")
    return Message(embeds=(answer(entry, view),), rows=((show,), *_buttons(related)))


def choices(typed: str, entries: Iterable[Entry]) -> Message:
    return Message(f"Which do you mean by “{escape(clip(one_line(typed), 100))}”?", rows=_buttons(entries))


def rules_list(view: PublicView | None) -> Embed:
    topics, rules = catalogue().topics, in_force(view) if view else STANDING
    lines = [words.rule_line(rule) for rule in rules]
    warnings = (f"⚠️ {line}" for line in collisions(topics, frozenset(rules)))
    return Embed(
        "Rules in force" if view else "Rules in force in every Forever Talisman game",
        "For more, or for any other rule, space or card, use `/talisman rule topic:`.",
        (*section("Rules", lines), *section("Where they collide", warnings)),
        colour=GOLD,
    )


def private_rules_list(view: PublicView | None) -> Message:
    return Message(embeds=(rules_list(view),), rows=((Button("Show the table", ShowRule("", "")),),))


def _buttons(entries: Iterable[Entry]) -> tuple[Row, ...]:
    return button_rows(Button(clip(entry.label, _LABEL), OpenRule(entry.kind, entry.record.id)) for entry in entries)
