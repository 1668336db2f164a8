"""Loads the whole catalogue and checks what one file says about another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

from bot.catalogue.cards import BASE, Box, Cards, Character, Ending, Omen, Requirement, StartCard
from bot.catalogue.equipment import Gear
from bot.catalogue.files import DATA, BrokenData, read_records
from bot.catalogue.rulebook import Topic, read_topics

START_CARDS = (
    *("fight-or-flight", "dark-lord", "hostile-land", "frozen-bridge", "city-day", "city-night"),
    *("titanias-land", "oberons-land", "deep-realms", "open-war", "bloodbath", "grim-reaper"),
    *("revealed-endings", "dawn-of-dragons", "the-gauntlet", "the-lady", "doom-bringer", "end-of-days"),
)
_NO_YES_OR_NO = ("deep-realms", "the-lady")
_BOXES_THE_RULES_NAME = (BASE, "deep-realms", "dragon", "nether-realm", *get_args(Requirement))


@dataclass(frozen=True)
class Catalogue:
    cards: Cards
    start_cards: dict[str, StartCard]
    topics: dict[str, Topic]
    gear: dict[str, Gear]


@cache
def catalogue() -> Catalogue:
    """The catalogue that ships with the bot."""
    return load(DATA)


def load(folder: Path) -> Catalogue:
    boxes = read_records(folder / "boxes.toml", "box", Box)
    characters = read_records(folder / "characters.toml", "character", Character)
    endings = read_records(folder / "endings.toml", "ending", Ending)
    omens = read_records(folder / "omens.toml", "omen", Omen)
    start_cards = read_records(folder / "start-cards.toml", "start_card", StartCard)

    _require(folder / "boxes.toml", boxes, _BOXES_THE_RULES_NAME)
    _require(folder / "start-cards.toml", start_cards, START_CARDS)
    _check_boxes(folder / "characters.toml", characters.values(), boxes)
    _check_boxes(folder / "endings.toml", endings.values(), boxes)
    for card in start_cards.values():
        if card.id not in _NO_YES_OR_NO and not (card.ask and card.yes and card.no):
            raise BrokenData(folder / "start-cards.toml", "it needs ask, yes and no", card.id)

    cards = Cards(boxes=boxes, characters=characters, endings=endings, omens=omens)
    return Catalogue(
        cards, start_cards, read_topics(folder / "rules"), read_records(folder / "equipment.toml", "gear", Gear)
    )


def _require(file: Path, records: Mapping[str, object], ids: Iterable[str]) -> None:
    for wanted in ids:
        if wanted not in records:
            raise BrokenData(file, "it is missing, and the rules need it", wanted)


def _check_boxes(file: Path, cards: Iterable[Character | Ending], boxes: Mapping[str, Box]) -> None:
    for card in cards:
        if card.box not in boxes:
            raise BrokenData(file, f"box: there is no box '{card.box}' in boxes.toml", card.id)
