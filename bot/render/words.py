"""Gives the names that players see for boards, cards, rules and rulings."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from bot.catalogue.cards import BASE, Cards, Character, Ending
from bot.catalogue.load import catalogue
from bot.render.text import bold, listed
from bot.rules.own_cards import is_added
from bot.rules.setup.options import Rulings
from bot.rules.setup.table import Table

_PIECES = {
    "dungeon": "Dungeon",
    "highland": "Highland",
    "city": "City",
    "woodland": "Woodland",
    "deep-realms": "Deep Realms",
    "harbinger": "Harbinger",
    "reaper": "Grim Reaper",
}
NO_TERRAIN = "it changes nothing in this game, as no box with Terrain cards is owned"


class Ruling(NamedTuple):
    """Describes a rule that has a default reading and an alternative. `label` names the alternative in a menu."""

    other_value: Any
    label: str
    by_default: str
    other_way: str


RULINGS = {
    "candidates_removable": Ruling(
        False,
        "Proposed endings cannot be removed",
        "After a player proposes an ending, it can still be removed later in the setup.",
        "After a player proposes an ending, nobody can remove it.",
    ),
    "both_fae_in_one_hand": Ruling(
        "neither",
        "Titania's Land and Oberon's Land always cancel out",
        "If one player holds Titania's Land and Oberon's Land, both cards' rules apply.",
        "If one player holds Titania's Land and Oberon's Land, neither card's rule applies.",
    ),
    "omen_chooser": Ruling(
        "end-of-days",
        "End of Days chooses the Omen, not The Lady",
        "If The Lady, End of Days and The Doom Bringer are all drawn, whoever has The Lady chooses the Omen.",
        "If The Lady, End of Days and The Doom Bringer are all drawn, whoever has End of Days chooses the Omen.",
    ),
}


def piece(what: str) -> str:
    return _PIECES[what]


def pieces(in_play: Iterable[str]) -> list[str]:
    return [name for what, name in _PIECES.items() if what in in_play]


def in_play_line(table: Table) -> str:
    return f"**In play:** {', '.join(['Main board', *pieces(table.in_play)])}"


def the(name: str, style: Callable[[str], str] = bold) -> str:
    return style(name) if name.casefold().startswith("the ") else f"the {style(name)}"


def card(card_id: str) -> str:
    return catalogue().start_cards[card_id].name


def rule(rule_id: str) -> str:
    return catalogue().topics[rule_id].name


def rule_line(rule_id: str) -> str:
    return f"- **{rule(rule_id)}:** {catalogue().topics[rule_id].line}"


def endings(table: Table, ids: Iterable[str]) -> str:
    return listed(bold(table.cards.endings[ending].name) for ending in ids)


def the_character(table: Table, character_id: str) -> str:
    return the(table.cards.characters[character_id].name)


def own_card(card: Character | Ending) -> str:
    if card.basis != "own-card":
        return ""
    return f"✏️ This card was {'added' if is_added(card) else 'changed or filled in'} on this server."


def changed_rulings(rulings: Rulings) -> list[str]:
    return [ruling.label for field, ruling in RULINGS.items() if getattr(rulings, field) == ruling.other_value]


def channel_url(server: int, channel: int) -> str:
    return f"https://discord.com/channels/{server}/{channel}"


def boxes(cards: Cards, owned: Collection[str]) -> str:
    if set(owned) >= cards.boxes.keys():
        return "every box"
    expansions = [box.name for box in cards.boxes.values() if box.id in owned and box.id != BASE]
    return listed(["the base game", *expansions]) if expansions else "the base game alone"
