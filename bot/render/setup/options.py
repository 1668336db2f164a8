"""Draws the Options message. There the host picks house rules, settles unclear rules and sees the banned cards."""

from collections.abc import Collection, Iterable

from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import BASE_OPTIONS, HAMMOCK_OPTIONS
from bot.render import words
from bot.render.actions.lobby import ChooseRules, ChooseRulings, LetBack, LiftBans, Preset, RuleSource, UsePreset
from bot.render.message import PURPLE, Button, Embed, Field, Menu, Message, Option, Row, section
from bot.render.text import escape, some_of
from bot.rules.game.views import PublicView
from bot.rules.setup.collisions import collisions
from bot.rules.setup.options import Rulings

_PRESETS: dict[Preset, str] = {"quick": "Quicker game", "hammock": "All of Hammock's", "none": "No extra rules"}


def rulings_from(ticked: Collection[str]) -> Rulings:
    return Rulings(**{field: ruling.other_value for field, ruling in words.RULINGS.items() if field in ticked})


def options_panel(view: PublicView, *, editable: bool) -> Message:
    options, topics = view.options, catalogue().topics
    rules, changed = [topics[rule] for rule in options.rules], words.changed_rulings(options.rulings)
    rulings = tuple(Option(r.label, field, r.label in changed, r.other_way) for field, r in words.RULINGS.items())
    settled = (f"- {r.other_way if r.label in changed else r.by_default}" for r in words.RULINGS.values())
    bans = some_of((escape(ban.name) for ban in options.bans), 800) or "None."
    fields = (
        Field("Contested rulings", "\n".join(["The rulebook leaves three points open. In this game:", *settled])),
        Field("Optional and house rules", ", ".join(map(words.rule, options.rules)) or "None."),
        *section("You apply these yourselves", (f"- **{t.name}:** {t.at_the_table}" for t in rules if t.at_the_table)),
        *section("Where they collide", (f"⚠️ {line}" for line in collisions(options.rules))),
        Field("Banned", bans + ("\nTo ban or unban a card, use `/forever options`." if editable else "")),
        *section("Played last time, so left out", [some_of((escape(ban.name) for ban in view.left_out), 400)]),
    )
    intro = "The host can change these options until the game begins. I remember them for the next game."
    if view.stage != "lobby":
        intro = "The game has begun, so the options can no longer be changed."
    embeds = (Embed("Options", intro, fields, colour=PURPLE),)
    if not editable:
        return Message(embeds=embeds)

    def rules_menu(source: RuleSource, prompt: str, ids: Iterable[str]) -> Menu:
        offered = tuple(Option(topics[rule].name, rule, rule in options.rules, topics[rule].line) for rule in ids)
        return Menu(ChooseRules(view.id, source), prompt, offered)

    rows: tuple[Row, ...] = (
        Menu(ChooseRulings(view.id), "Play a ruling the other way", rulings),
        rules_menu("base", "The base game's optional rules", BASE_OPTIONS),
        rules_menu("hammock", "Hammock's house rules", HAMMOCK_OPTIONS),
        (
            *(Button(label, UsePreset(view.id, preset)) for preset, label in _PRESETS.items()),
            *([Button("Lift all bans", LiftBans(view.id))] if options.bans else []),
            *([Button("Let last game's characters back", LetBack(view.id))] if view.left_out else []),
        ),
    )
    return Message(embeds=embeds, rows=rows)
