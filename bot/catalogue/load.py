"""Loads all of the game's data files, and checks that the references between them are valid."""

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


@dataclass(frozen=True)
class Catalogue:
    cards: Cards
    start_cards: dict[str, StartCard]
    topics: dict[str, Topic]
    board: Board
    spells: dict[str, Spell]
    adventure_cards: dict[str, AdventureCard]
    omen_cards: dict[str, OmenCard]
    abilities: dict[str, Abilities]
    synonyms: dict[str, list[str]]

    def abilities_of(self, character: str) -> Abilities:
        return self.abilities.get(character) or Abilities(id=character, known=False)


@cache
def catalogue() -> Catalogue:
    return load(DATA)


def load(folder: Path) -> Catalogue:
    boxes = read_records(folder / "boxes.toml", "box", Box)
    _require(folder / "boxes.toml", boxes, (BASE, *get_args(Requirement)))
    if not boxes[BASE].always:
        raise BrokenData(folder / "boxes.toml", "always: it needs a first step that shuffles the decks", BASE)

    characters = read_records(folder / "characters.toml", "character", Character)
    endings = read_records(folder / "endings.toml", "ending", Ending)
    omens = read_records(folder / "omens.toml", "omen", Omen)
    loaded = Catalogue(
        Cards(boxes=boxes, characters=characters, endings=endings, omens=omens),
        read_records(folder / "start-cards.toml", "start_card", StartCard),
        read_topics(folder / "rules"),
        read_board(folder / "boards"),
        read_records(folder / "spells.toml", "spell", Spell),
        read_records(folder / "cards", "card", AdventureCard),
        read_records(folder / "omen-cards.toml", "omen_card", OmenCard),
        read_records(folder / "abilities.toml", "character", Abilities),
        read_synonyms(folder / "synonyms.toml"),
    )
    check_start_cards(folder / "start-cards.toml", loaded.start_cards, loaded.cards, loaded.topics)
    _require(folder / "cards", loaded.adventure_cards, ("talisman",))
    _require(folder / "boards", loaded.board.spaces, (ANY_ENDING, UNKNOWN_SPACE))
    _check_names(folder, loaded)
    return loaded


def _check_names(folder: Path, loaded: Catalogue) -> None:
    """Validates every record again now that all files are read, to check references from one file to another."""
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
