"""Renders the rulebook's messages: an entry, a "Which do you mean?" question, and the list of rules in force."""

from collections.abc import Iterable

from bot.catalogue.cards import Character, Ending
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import STANDING
from bot.lookup.entries import Entry
from bot.render import words
from bot.render.actions.server import OpenRule, ShowRule
from bot.render.actions.setup import ShowOtherRules
from bot.render.cards import photo_of
from bot.render.message import GOLD, Button, Embed, Message, Row, button_rows, section
from bot.render.rulebook.card_status import status
from bot.render.rulebook.descriptions import describe
from bot.render.text import clip, escape
from bot.rules.game.views import PublicView
from bot.rules.names import one_line
from bot.rules.setup.collisions import collisions
from bot.rules.setup.in_force import other_rules


def answer(entry: Entry, view: PublicView | None) -> Embed:
    text, source = describe(entry.record)
    here = section("In this game", status(entry, view) if view else ())
    photo = photo_of(entry.record) if isinstance(entry.record, Character | Ending) else None
    return Embed(escape(entry.record.name), text, tuple(here), source, GOLD, photo)


def private_answer(entry: Entry, related: Iterable[Entry], view: PublicView | None) -> Message:
    show = Button("Show the table", ShowRule(entry.kind, entry.record.id), "primary")
    return Message(embeds=(answer(entry, view),), rows=((show,), *_buttons(related)))


def choices(typed: str, entries: Iterable[Entry]) -> Message:
    return Message(f"Which do you mean by “{escape(clip(one_line(typed), 100))}”?", rows=_buttons(entries))


def rules_list(view: PublicView | None, *, private: bool) -> Message:
    rules = view.rules_in_force if view else STANDING
    warnings = (f"⚠️ {line}" for line in collisions(rules))
    embed = Embed(
        "Rules in force" if view else "Rules in force in every Forever Talisman game",
        "Press **Other rules** for the rules of every game. `/talisman rule` explains any rule, space or card.",
        (*section("Rules", map(words.rule_line, rules)), *section("Where they collide", warnings)),
        colour=GOLD,
    )
    show = [Button("Show the table", ShowRule("", ""))] if private else []
    return Message(embeds=(embed,), rows=((*show, Button("Other rules", ShowOtherRules(view.id if view else 0))),))


def other_rules_list(view: PublicView | None) -> Message:
    owned = view.boxes if view else None
    rules = other_rules(catalogue().topics, owned or catalogue().cards.boxes)
    which = "Rules for boxes that you do not own are left out. " if owned else ""
    intro = f"These rules are in force in every Forever Talisman game. {which}`/talisman rule` explains each one.\n\n"
    return Message(embeds=(Embed("Other rules", intro + "\n".join(map(words.rule_line, rules)), colour=GOLD),))


def _buttons(entries: Iterable[Entry]) -> tuple[Row, ...]:
    return button_rows(Button(entry.label, OpenRule(entry.kind, entry.record.id)) for entry in entries)
