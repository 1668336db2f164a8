"""Builds the search entries. An entry is one rule, card or space, together with the words that find it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import blake2s
from itertools import chain
from typing import Literal, NamedTuple

from bot.catalogue.adventure import AdventureCard, OmenCard
from bot.catalogue.board import Space
from bot.catalogue.cards import Box, Cards, Character, Ending, Omen, StartCard
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic
from bot.catalogue.spells import Spell
from bot.lookup.terms import spelling, terms
from bot.rules.play.cards.names import card_named

# Buttons in posted messages contain these values, so do not rename one.
Kind = Literal["rule", "card", "ending", "character", "omen", "omen-card", "board", "space", "spell", "adventure"]
Subject = Topic | StartCard | Ending | Character | Omen | OmenCard | Box | Space | Spell | AdventureCard

_NAMED_WITH_TYPE = ("Quest", "Terrain")
_RULE_TAGS = {
    "forever": "Forever Talisman",
    "ruling": "ruling",
    "base": "base game",
    "expansion": "expansion rule",
    "hammock": "house rule",
    "bot": "this bot",
}


class _Wording(NamedTuple):
    kind: Kind
    tag: str  # This follows the name in a suggestion, as in “Teleport (Spell)”.
    nouns: tuple[str, ...]  # A player may put one of these after the name, as in “teleport spell”.
    common_words: str  # Searching for one of these words matches every entry of this kind.


_CHARACTER_WORDS = "character ability stats start strength craft life fate alignment good neutral evil play"
_WORDING = {
    Topic: _Wording("rule", "rule", (), ""),
    StartCard: _Wording("card", "start card", ("card", "startcard"), "start card"),
    Ending: _Wording("ending", "ending", ("card", "ending"), "ending card win"),
    Character: _Wording("character", "character", ("card", "character"), _CHARACTER_WORDS),
    Omen: _Wording("omen", "Omen set", ("omen",), "omen set"),
    OmenCard: _Wording("omen-card", "Omen", ("card",), "card effect"),
    Box: _Wording("board", "board", ("board", "expansion"), "board expansion"),
    Space: _Wording("space", "space", ("space",), "space land"),
    Spell: _Wording("spell", "Spell", ("card", "spell"), "spell card cast effect use play"),
    AdventureCard: _Wording("adventure", "card", ("card",), "card stats effect use give bonus"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    record: Subject
    key: str
    label: str
    called: str
    spellings: tuple[str, ...]  # These are the name and aliases without spaces, such as “teleport” and “teleportspell”.
    names: tuple[tuple[str, ...], ...]  # This holds one tuple of word stems for the name, and one for each alias.
    phrases: tuple[tuple[str, ...], ...]  # This holds one tuple of word stems for each multi-word keyword.
    texts: tuple[str, str, str]  # These are the names, the keywords and the body, which go into the index.

    def covers(self, other: "Entry") -> bool:
        return isinstance(self.record, Topic) and other.key in self.record.covers


@cache
def shipped() -> dict[str, Entry]:
    """Returns the built-in search entries by key. Their order breaks ties between equally good search results."""
    book = catalogue()
    records: list[Subject] = [*book.topics.values(), *book.start_cards.values(), *_spaces(), *_records_of(book.cards)]
    records += [*book.spells.values(), *book.adventure_cards.values(), *book.omen_cards.values()]
    return {entry.key: entry for entry in map(_entry, records)}


def own_entries(cards: Cards, described: Iterable[AdventureCard]) -> dict[str, Entry]:
    changed = (record for record in _records_of(cards) if not _is_as_shipped(record))
    taught = (card.model_copy(update={"id": described_id(card)}) for card in described if not _is_in_a_box(card))
    return {entry.key: entry for entry in map(_entry, chain(changed, taught))}


def _is_as_shipped(record: Subject) -> bool:
    entry = shipped().get(f"{_WORDING[type(record)].kind}:{record.id}")
    return entry is not None and entry.record == record


def _is_in_a_box(described: AdventureCard) -> bool:
    twin = card_named(described.name)
    return bool(twin and twin.box and twin.type not in _NAMED_WITH_TYPE)


def described_id(card: AdventureCard) -> str:
    """Makes a short id for a card that a player typed in. The card's name could be too long for a button's id."""
    return f"own-{blake2s(card.name.casefold().encode(), digest_size=8).hexdigest()}"


def board_of(space: str) -> str | None:
    """Returns "main" for a space, such as the Hills, that appears on both the main board and a corner board."""
    board = catalogue().board
    if any(space in spaces for spaces in board.regions.values()):
        return "main"
    return next((name for name, corner in board.corners.items() if space in corner.spaces), None)


def shops_with(card: str) -> list[Space]:
    return [space for space in catalogue().board.spaces.values() if card in _wares(space)]


def _spaces() -> Iterator[Space]:
    """Yields the board's spaces, and also figures such as the Reaper, whose rules are stored like a space's rules."""
    board = catalogue().board
    yield from (space for space in board.spaces.values() if board_of(space.id))
    yield from (board.spaces[figure.card].model_copy(update={"name": figure.name}) for figure in board.figures.values())


def _names(record: Subject) -> tuple[str, ...]:
    """Adds the card's type if the bare name could mean something else, so the Omen “Death” becomes “Death Omen”."""
    if isinstance(record, OmenCard) or (isinstance(record, AdventureCard) and record.type in _NAMED_WITH_TYPE):
        return (f"{record.name} {_tag(record)}",)
    return record.name, *record.aliases


def _records_of(cards: Cards) -> Iterable[Subject]:
    boards = (box for box in cards.boxes.values() if box.corner)
    return *cards.endings.values(), *cards.characters.values(), *cards.omens.values(), *boards


def _entry(record: Subject) -> Entry:
    wording, names, keywords = _WORDING[type(record)], _names(record), _keywords(record)
    whose = ", described here" if isinstance(record, AdventureCard) and record.basis == "own-card" else ""
    return Entry(
        wording.kind,
        record,
        key=f"{wording.kind}:{record.id}",
        label=f"{record.name} ({_tag(record)}{whose})",
        called=spelling(record.name),
        spellings=tuple(spelling(name) + noun for name in names for noun in ("", *wording.nouns)),
        names=tuple(filter(None, map(terms, names))),
        phrases=tuple(phrase for phrase in map(terms, keywords.split(",")) if len(phrase) > 1),
        texts=(" ".join(names), keywords, " ".join(filter(None, (wording.common_words, *_body(record))))),
    )


def _keywords(record: Subject) -> str:
    match record:
        case Topic(kind="option"):
            return f"{record.keywords}, {'house, Hammock' if record.source == 'hammock' else 'optional'}"
        case Topic():
            return record.keywords
        case Space():
            return ", ".join(f"{offer.label}, {offer.kind}" for offer in record.offers)
        case _:
            return ""


def _tag(record: Subject) -> str:
    match record:
        case Topic(kind="card"):
            return "special rule"
        case Topic(kind="option", source="base"):
            return "optional rule"
        case Topic():
            return _RULE_TAGS[record.source]
        case AdventureCard() if record.type != "Other":
            return record.type
        case Space() if not board_of(record.id):
            return "figure"
        case _:
            return _WORDING[type(record)].tag


def _body(record: Subject) -> tuple[str | None, ...]:
    match record:
        case Topic():
            return record.line, record.text
        case StartCard():
            return (record.text,)
        case Ending():
            return record.gist, *record.setup
        case Character():
            return record.start, record.setup, *record.takes, *record.abilities
        case Omen():
            return (record.gist,)
        case OmenCard():
            return record.at_once, record.in_force
        case Box():
            return ()
        case Space():
            rows = (row.text for offer in record.offers if offer.kind == "roll" for row in offer.rows)
            wares = f"price {' '.join(_wares(record))}" if _wares(record) else None
            rolls = "roll table result" if record.effects else None
            draws = "draw cards" if record.draw or record.draw_new else None
            return record.text, rolls, draws, *record.by_alignment, *record.by_alignment.values(), *rows, wares
        case Spell():
            return record.when, record.effect
        case AdventureCard():
            fights_with = "strength" if record.strength else "craft" if record.craft else None
            # Players ask how to get rid of a compulsory card, so these words are added to its searchable text.
            shed = "ditch discard" if (record.effect or "").startswith("Compulsory") else None
            bought = "buy price" if shops_with(record.id) else None
            return record.type, record.subtype, fights_with, record.effect, record.meeting, shed, bought


def _wares(space: Space) -> list[str]:
    return [card for offer in space.offers if offer.kind == "shop" for card in (*offer.prices, *offer.unpriced)]
