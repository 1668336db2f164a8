"""Finds the Adventure card that a typed name means."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.load import catalogue
from bot.rules.names import fold, likeness
from bot.rules.play.cards.card import LONGEST_NAME
from bot.rules.short_cache import cached_up_to

MOST_WORDS = 6  # In the name of a card that is carried or fought.
_NEAR = 80  # Out of 100: a slip in a name.
_OF = re.compile("( of )", re.I)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "ff"), ("men", "man"))


def card_named(name: str) -> AdventureCard | None:
    return _cards().get(_key(name))


def card_in_plural(name: str) -> AdventureCard | None:
    """The card of which this names several, as in "Potions of Strength"."""
    return None if card_named(name) else next(filter(None, map(card_named, singulars(name))), None)


def family_of(name: str) -> AdventureCard | None:
    """The plain card that an unknown one is a kind of: a Broadsword or a Sword of Light, but not a Shield Maiden."""
    words = fold(name).partition(" of ")[0].split()
    last_word, joined = words[-1] if words else "", "".join(words)
    kin = [key for key in _families() if joined.endswith(key)]
    kin = [key for key in kin if key == last_word or _families()[key].hammock.family == "ending"]
    return _cards()[max(kin, key=len)] if kin else None


def misspelt(name: str) -> AdventureCard | None:
    """The card that is one slip away, or two in a long name."""
    typed = _key(name)
    nearest = process.extractOne(typed, list(_cards()), scorer=OSA.distance, score_cutoff=1 if len(typed) < 9 else 2)
    return _cards()[nearest[0]] if nearest and len(typed) > 3 and nearest[1] else None


def cards_meant(typed: str, owned: tuple[str, ...], described: Iterable[AdventureCard]) -> list[AdventureCard]:
    """From a few letters: those that match equally well, a server's own and the owned boxes' before any other."""
    own = [(likeness(typed, card), card) for card in described]
    shipped = [(likeness(typed, card), card) for card in catalogue().adventure_cards.values()]
    at_hand = [(score, card) for score, card in shipped if card.is_in(owned)]
    for least, among in (
        (200, own),
        (200, shipped),
        (150, own + at_hand),
        (110, own + shipped),
        (_NEAR, own + shipped),
    ):
        if found := [(score, card) for score, card in among if score >= least]:
            return [card for _, card in sorted(found, key=lambda pair: (-pair[0], pair[1].name))]
    return []


def singulars(name: str) -> Iterator[str]:
    """Each way that the name could be a plural. That is in its last word, or else the one before "of"."""
    head, *rest = _OF.split(name.strip(), maxsplit=1)
    for plural, singular in _PLURALS:
        if head.lower().endswith(plural):
            yield "".join([head[: -len(plural)], singular, *rest])


@cached_up_to(LONGEST_NAME)
def _key(name: str) -> str:
    return fold(name.replace("&", " and ")).replace(" ", "")


@cache
def _cards() -> dict[str, AdventureCard]:
    """Where two share a name, the one that can be carried or fought."""
    cards = sorted(catalogue().adventure_cards.values(), key=lambda card: card.is_carried or card.type == "Enemy")
    return {_key(name): card for card in cards for name in (card.name, *card.aliases)}


@cache
def _families() -> dict[str, AdventureCard]:
    return {key: card for key, card in _cards().items() if card.hammock.family}
