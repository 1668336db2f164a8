"""The options panel."""

from collections.abc import Iterable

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
# Each contested ruling: the other way to play it, and what that changes.
_RULINGS = {
    "candidates": (
        Rulings(candidates_removable=False),
        "Default: a later player may remove an ending that was put forward.",
    ),
    "fae": (
        Rulings(both_fae_in_one_hand="neither"),
        "Default: one player holding both cards brings both rules.",
    ),
    "omen": (
        Rulings(omen_chooser="end-of-days"),
        "Default: The Lady chooses the Omen, even with both Harbinger cards drawn.",
    ),
}


def rulings_from(ticked: Iterable[str]) -> Rulings:
    chosen = set(ticked)
    return Rulings(
        candidates_removable="candidates" not in chosen,
        both_fae_in_one_hand="neither" if "fae" in chosen else "both",
        omen_chooser="end-of-days" if "omen" in chosen else "the-lady",
    )


def options_panel(view: PublicView, *, editable: bool) -> Message:
    options, topics = view.options, catalogue().topics
    rules, changed = [topics[rule] for rule in options.rules], words.changed_rulings(options.rulings)
    rulings = tuple(
        Option(label, key, label in changed, default)
        for key, (other, default) in _RULINGS.items()
        for label in words.changed_rulings(other)
    )
    bans = some_of((escape(ban.name) for ban in options.bans), 800) or "None."
    fields = (
        Field(
            "Contested rulings",
            "\n".join(f"- {r.label + '.' if r.chosen else r.description}" for r in rulings),
        ),
        Field("Optional and house rules", ", ".join(map(words.rule, options.rules)) or "None."),
        *section("Followed at the table", (f"- **{t.name}:** {t.at_the_table}" for t in rules if t.at_the_table)),
        *section("Where they collide", (f"⚠️ {line}" for line in collisions(topics, frozenset(options.rules)))),
        Field("Banned", bans + ("\nChange these with `/forever options ban:` or `unban:`." if editable else "")),
        *section("Played last time, so left out", [some_of((escape(ban.name) for ban in view.left_out), 400)]),
    )
    intro = "They can be changed until Begin, by the host, and are remembered with the boxes."
    if view.stage != "lobby":
        intro = "These were fixed at Begin."
    panel = Message(embeds=(Embed("Options", intro, fields, colour=PURPLE),))
    if not editable:
        return panel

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
    return Message(embeds=panel.embeds, rows=rows)
