"""Loads the whole catalogue and checks what one file says about another."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

from bot.catalogue.abilities import Abilities, TurnStep
from bot.catalogue.adventure import AdventureCard, CardType, EnemyType, OmenCard
from bot.catalogue.board import Board, read_board
from bot.catalogue.cards import BASE, Box, Cards, Character, Ending, Omen, Requirement, StartCard
from bot.catalogue.files import DATA, BrokenData, read_records
from bot.catalogue.offers import cards_named, effects_of
from bot.catalogue.rulebook import Topic, read_synonyms, read_topics
from bot.catalogue.spells import Spell
from bot.catalogue.start_card_checks import check_start_cards

_CARDS_THE_RULES_NAME = ("talisman",)
_BOXES_THE_RULES_NAME = (BASE, *get_args(Requirement))
_KEPT_ON_A_SHEET = ("Object", "Magic Object", "Follower", "Path", "Destiny", "Other")
# The rules read each of these fields only on these types of card.
_FIELDS_BY_TYPE = {
    ("Event", "Stranger", "Place", "Path"): ("offers",),
    ("Stranger", "Place"): ("uses",),
    ("Event",): ("rounds",),
    ("Path",): ("meeting",),
    ("Quest",): ("cost",),
    ("Terrain",): ("space",),
    _KEPT_ON_A_SHEET: ("gives", "bonuses", "in_battle", "in_psychic_combat", "barred_to", "only_for", "craft_dice"),
}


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
    _check_boxes(folder / "characters.toml", characters.values(), boxes)
    _check_boxes(folder / "endings.toml", endings.values(), boxes)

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
    _check_play(folder, loaded)
    return loaded


def _read_cards(folder: Path) -> dict[str, AdventureCard]:
    cards: dict[str, AdventureCard] = {}
    for file in sorted(folder.glob("*.toml")):
        records = read_records(file, "card", AdventureCard)
        if twice := sorted(records.keys() & cards.keys()):
            raise BrokenData(file, "its id is used twice", twice[0])
        cards |= records
    return cards


def _check_play(folder: Path, loaded: Catalogue) -> None:
    spaces, cards = loaded.board.spaces, loaded.adventure_cards
    _require(folder / "cards", cards, _CARDS_THE_RULES_NAME)
    _check_boxes(folder / "spells.toml", loaded.spells.values(), loaded.cards.boxes)
    _check_boxes(folder / "cards", cards.values(), loaded.cards.boxes)
    for space in spaces.values():
        _check_ids(folder / "boards", space.id, "card", cards_named(space.offers), cards)
    places = {*spaces, *loaded.board.regions, *loaded.board.corners}
    foes = {*get_args(EnemyType), *(card.name for card in cards.values() if card.type == "Enemy")}
    for card in cards.values():
        _check_ids(folder / "cards", card.id, "space", [*card.craft_dice, *filter(None, [card.space])], spaces)
        _check_ids(folder / "cards", card.id, "card", cards_named(card.offers), cards)
        for fight in (card.named, *card.bonuses):
            _check_ids(folder / "cards", card.id, "Enemy or kind of Enemy", fight.against, foes)
            _check_ids(folder / "cards", card.id, "space or board", fight.on, places)
        try:
            _check_nothing_is_ignored(card)
            loaded.board.check_places(effect for offer in card.offers for effect in effects_of(offer))
        except ValueError as error:
            raise BrokenData(folder / "cards", str(error), card.id) from None
    file = folder / "abilities.toml"
    for abilities in loaded.abilities.values():
        _check_ids(file, abilities.id, "character", [abilities.id], loaded.cards.characters)
        _check_ids(file, abilities.id, "space", abilities.craft_dice, spaces)
        kinds = {*cards, *get_args(CardType), *get_args(EnemyType)}
        _check_ids(file, abilities.id, "card or kind of card", abilities.remind_when.cards, kinds)
        _check_ids(file, abilities.id, "step or space", abilities.reminders, {*get_args(TurnStep), *spaces})


def _check_nothing_is_ignored(card: AdventureCard) -> None:
    for types, fields in _FIELDS_BY_TYPE.items():
        if card.type not in types and (ignored := card.model_fields_set.intersection(fields)):
            raise ValueError(f"{min(ignored)}: it has no effect on a card of the type {card.type}")
    if card.uses and not card.offers:
        raise ValueError("uses: it needs an offer to use")
    if "named" in card.model_fields_set and not (card.in_battle or card.in_psychic_combat):
        raise ValueError("named: it needs in_battle or in_psychic_combat")
    for offer in card.offers:
        if offer.kind not in ("roll", "dice", "apply", "shop", "heal", "fate", "fight") or offer.before_moving:
            raise ValueError(f"offers: only a space can make an offer such as '{offer.id}'")
        if offer.when_drawn and card.uses < 2:
            raise ValueError("when_drawn: it takes one of the card's uses, so the card needs 2 or more")


def _check_ids(file: Path, record: str, what: str, ids: Iterable[str], known: Collection[str]) -> None:
    for named in ids:
        if named not in known:
            raise BrokenData(file, f"there is no {what} '{named}'", record)


def _require(file: Path, records: Mapping[str, object], ids: Iterable[str]) -> None:
    for wanted in ids:
        if wanted not in records:
            raise BrokenData(file, "it is missing, and the rules need it", wanted)


def _check_boxes(
    file: Path, cards: Iterable[Character | Ending | Spell | AdventureCard], boxes: Mapping[str, Box]
) -> None:
    for card in cards:
        if card.box and card.box not in boxes:
            raise BrokenData(file, f"box: there is no box '{card.box}' in boxes.toml", card.id)
