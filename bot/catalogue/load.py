"""Loads the whole catalogue and checks what one file says about another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

from bot.catalogue.abilities import Abilities, TurnStep
from bot.catalogue.adventure import AdventureCard, CardType, EnemyType, OmenCard
from bot.catalogue.board import ANY_ENDING, UNKNOWN_SPACE, Board, read_board
from bot.catalogue.cards import BASE, Box, Cards, Character, Ending, Omen, Requirement, StartCard
from bot.catalogue.files import DATA, BrokenData, Known, Model, read_records, validated
from bot.catalogue.rulebook import Topic, read_synonyms, read_topics
from bot.catalogue.spells import Spell
from bot.catalogue.start_card_checks import check_start_cards

_CARDS_THE_RULES_NAME = ("talisman",)
_BOXES_THE_RULES_NAME = (BASE, *get_args(Requirement))


@dataclass(frozen=True)
class Catalogue:
    cards: Cards
    start_cards: dict[str, StartCard]
    topics: dict[str, Topic]
    # A game keeps the cards that it began with, but reads these as they are today.
    board: Board
    spells: dict[str, Spell]
    adventure_cards: dict[str, AdventureCard]
    omen_cards: dict[str, OmenCard]
    abilities: dict[str, Abilities]
    synonyms: dict[str, list[str]]

    def abilities_of(self, character: str) -> Abilities:
        """Those of a server's own character are unknown."""
        return self.abilities.get(character) or Abilities(id=character, known=False)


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
    if not boxes[BASE].always:
        raise BrokenData(folder / "boxes.toml", "always: it needs a first step that shuffles the decks", BASE)

    cards = Cards(boxes=boxes, characters=characters, endings=endings, omens=omens)
    loaded = Catalogue(
        cards,
        start_cards,
        read_topics(folder / "rules"),
        read_board(folder / "boards"),
        read_records(folder / "spells.toml", "spell", Spell),
        _read_cards(folder / "cards"),
        read_records(folder / "omen-cards.toml", "omen_card", OmenCard),
        read_records(folder / "abilities.toml", "character", Abilities),
        read_synonyms(folder / "synonyms.toml"),
    )
    check_start_cards(folder / "start-cards.toml", start_cards, cards, loaded.topics)
    _require(folder / "cards", loaded.adventure_cards, _CARDS_THE_RULES_NAME)
    _require(folder / "boards", loaded.board.spaces, (ANY_ENDING, UNKNOWN_SPACE))
    _check_names(folder, loaded)
    return loaded


def _read_cards(folder: Path) -> dict[str, AdventureCard]:
    cards: dict[str, AdventureCard] = {}
    for file in sorted(folder.glob("*.toml")):
        records = read_records(file, "card", AdventureCard)
        if twice := sorted(records.keys() & cards.keys()):
            raise BrokenData(file, "its id is used twice", twice[0])
        cards |= records
    return cards


def _check_names(folder: Path, loaded: Catalogue) -> None:
    """Validates every record once more, now that each name which its fields may give is known."""
    board, cards = loaded.board, loaded.adventure_cards
    main = [space for spaces in board.regions.values() for space in spaces]
    known: Known = {
        "box": loaded.cards.boxes,
        "card": cards,
        "card or kind of card": {*cards, *get_args(CardType), *get_args(EnemyType)},
        "character": loaded.cards.characters,
        "Enemy or kind of Enemy": {*get_args(EnemyType), *(one.name for one in cards.values() if one.type == "Enemy")},
        "Region or board": {*board.regions, *board.corners},
        "single space of the main board called": {space for space in main if main.count(space) == 1},
        "space": board.spaces,
        "space on a board": {*main, *(space for corner in board.corners.values() for space in corner.laid)},
        "space or board": {*board.spaces, *board.regions, *board.corners},
        "step or space": {*get_args(TurnStep), *board.spaces},
    }
    files: dict[str, Mapping[str, Model]] = {
        "characters.toml": loaded.cards.characters,
        "endings.toml": loaded.cards.endings,
        "spells.toml": loaded.spells,
        "abilities.toml": loaded.abilities,
        "cards": cards,
        "boards": {"": board.model_copy(update={"spaces": {}}), **board.spaces},
    }
    for file, records in files.items():
        for name, record in records.items():
            validated(folder / file, name, type(record), record.model_dump(exclude_unset=True), known)


def _require(file: Path, records: Mapping[str, object], ids: Iterable[str]) -> None:
    for wanted in ids:
        if wanted not in records:
            raise BrokenData(file, "it is missing, and the rules need it", wanted)
