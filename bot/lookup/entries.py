"""Everything that can be looked up, and the words that each is found by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import blake2s
from typing import Literal

from bot.catalogue.adventure import AdventureCard, OmenCard
from bot.catalogue.board import Space
from bot.catalogue.cards import Box, Cards, Character, Ending, Omen, StartCard
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic
from bot.catalogue.spells import Spell
from bot.lookup.terms import spelling, terms, words
from bot.rules.play.cards.names import card_named

# Posted buttons hold these, so none is ever renamed.
Kind = Literal["rule", "card", "ending", "character", "omen", "omen-card", "board", "space", "spell", "adventure"]
Subject = Topic | StartCard | Ending | Character | Omen | OmenCard | Box | Space | Spell | AdventureCard

_WITH_KIND = ("Quest", "Terrain")
_CARD_TAGS = {
    StartCard: "start card",
    Ending: "ending",
    Character: "character",
    Omen: "Omen set",
    OmenCard: "Omen",
    Box: "board",
    Spell: "Spell",
}
_RULE_TAGS = {
    "forever": "Forever Talisman",
    "ruling": "ruling",
    "base": "base game",
    "expansion": "expansion rule",
    "hammock": "house rule",
    "bot": "this bot",
}
_KIND_NOUNS: dict[Kind, tuple[str, ...]] = {
    "rule": (),
    "card": ("card", "startcard"),
    "ending": ("card", "ending"),
    "character": ("card", "character"),
    "omen": ("omen",),
    "omen-card": ("card",),
    "board": ("board", "expansion"),
    "space": ("space",),
    "spell": ("card", "spell"),
    "adventure": ("card",),
}
# Words that a question about any entry of a kind may have.
_KIND_WORDS: dict[Kind, str] = {
    "rule": "",
    "card": "start card",
    "ending": "ending card win",
    "character": "character ability stats start strength craft life fate alignment good neutral evil play",
    "omen": "omen set",
    "omen-card": "card effect",
    "board": "board expansion",
    "space": "space land",
    "spell": "spell card cast effect use play",
    "adventure": "card stats effect use give bonus",
}


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    record: Subject
    label: str
    called: str  # The spelling of its name alone.
    spellings: tuple[str, ...]  # Of its name and aliases, with and without what it is: “the teleport spell”.
    names: tuple[tuple[str, ...], ...]  # The terms of each.
    phrases: tuple[tuple[str, ...], ...]  # The terms of each keyword that has several: “fight a player”.

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.record.id}"

    def covers(self, other: "Entry") -> bool:
        return isinstance(self.record, Topic) and other.key in self.record.covers


@cache
def shipped() -> dict[str, Entry]:
    """By key. Equally good matches are offered in this order."""
    book = catalogue()
    listed = (
        *(_entry("rule", topic) for topic in book.topics.values()),
        *(_entry("card", card) for card in book.start_cards.values()),
        *(_entry("space", space) for space in _spaces()),
        *(_entry(kind, record) for kind, record in _records_of(book.cards)),
        *(_entry("spell", spell) for spell in book.spells.values()),
        *(_entry("adventure", card) for card in book.adventure_cards.values()),
        *(_entry("omen-card", omen) for omen in book.omen_cards.values()),
    )
    return {entry.key: entry for entry in listed}


def own_entries(cards: Cards, described: Iterable[AdventureCard]) -> dict[str, Entry]:
    """By key, whatever a server or a game has that is not as shipped."""
    known = shipped()
    new = (card for card in described if not _gives_way(card))
    told = (_entry("adventure", card.model_copy(update={"id": described_id(card)})) for card in new)
    return {
        key: _entry(kind, record)
        for kind, record in _records_of(cards)
        if (key := f"{kind}:{record.id}") not in known or known[key].record != record
    } | {entry.key: entry for entry in told}


def _gives_way(taught: AdventureCard) -> bool:
    """Whether a box has a card of its name. Hammock's cards are in no box, and a real one may differ from his."""
    twin = card_named(taught.name)
    return bool(twin and twin.box and twin.type not in _WITH_KIND)


def described_id(card: AdventureCard) -> str:
    """Such a card has only its name, which may not fit in a button's id."""
    return f"own-{blake2s(card.name.casefold().encode(), digest_size=8).hexdigest()}"


def board_of(space: str) -> str | None:
    """Either "main" or a corner board's id. A space that is on both, as the Hills are, counts as the main board's."""
    board = catalogue().board
    if any(space in spaces for spaces in board.regions.values()):
        return "main"
    return next((name for name, corner in board.corners.items() if space in corner.spaces), None)


def shops_with(card: str) -> list[Space]:
    return [space for space in catalogue().board.spaces.values() if card in _wares(space)]


def texts(entry: Entry) -> tuple[str, str, str]:
    """Its names, its keywords and its body."""
    record = entry.record
    body = " ".join(filter(None, (_KIND_WORDS[entry.kind], *_body(record))))
    return " ".join(_names(record)), _keywords(record), body


def _spaces() -> Iterator[Space]:
    """Those on a board, and each figure's card. What an ending or Terrain makes is in that card's entry."""
    board = catalogue().board
    yield from (space for space in board.spaces.values() if board_of(space.id))
    yield from (board.spaces[figure.card].model_copy(update={"name": figure.name}) for figure in board.figures.values())


def _names(record: Subject) -> tuple[str, ...]:
    """Some names are everyday phrases, or a space's too, so they name the card only with its kind: “Death Omen”."""
    if isinstance(record, OmenCard) or (isinstance(record, AdventureCard) and record.type in _WITH_KIND):
        return (f"{record.name} {_tag(record)}",)
    return record.name, *record.aliases


def _records_of(cards: Cards) -> Iterator[tuple[Kind, Subject]]:
    yield from (("ending", ending) for ending in cards.endings.values())
    yield from (("character", character) for character in cards.characters.values())
    yield from (("omen", omen) for omen in cards.omens.values())
    yield from (("board", box) for box in cards.boxes.values() if box.corner)


def _entry(kind: Kind, record: Subject) -> Entry:
    names = _names(record)
    whose = ", described here" if isinstance(record, AdventureCard) and record.basis == "own-card" else ""
    return Entry(
        kind,
        record,
        f"{record.name} ({_tag(record)}{whose})",
        spelling(record.name),
        tuple(spelling(name) + noun for name in names for noun in ("", *_KIND_NOUNS[kind])),
        tuple(named for name in names if (named := tuple(terms(words(name))))),
        tuple(phrase for keyword in _keywords(record).split(",") if len(phrase := tuple(terms(words(keyword)))) > 1),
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
        case AdventureCard():
            return record.type if record.type != "Other" else "card"
        case Space():
            return "space" if board_of(record.id) else "figure"
        case _:
            return _CARD_TAGS[type(record)]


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
            # Such a card's own text says how to be rid of it, and the rule on ditching would mislead.
            shed = "ditch discard" if (record.effect or "").startswith("Compulsory") else None
            bought = "buy price" if shops_with(record.id) else None
            return record.type, record.subtype, fights_with, record.effect, record.meeting, shed, bought


def _wares(space: Space) -> list[str]:
    return [card for offer in space.offers if offer.kind == "shop" for card in (*offer.prices, *offer.unpriced)]
